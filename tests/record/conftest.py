import pytest

from tests.gate import conftest as gate
from tests.record.bench import Bench, pull

game = gate.game


@pytest.fixture
def bench(tmp_path, monkeypatch):
    return Bench(tmp_path / "chips", monkeypatch)


@pytest.fixture
def dead_rook(game, bench):
    """Badge 1, read after Rook has fought once and died."""
    chip = bench.issue(game, "Rook")
    chip.fight()
    chip.die()
    pull(game, chip)
    return chip
