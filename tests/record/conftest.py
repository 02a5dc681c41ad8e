import pytest

from tests.gate import conftest as gate
from tests.record.bench import Bench

game = gate.game


@pytest.fixture
def bench(tmp_path, monkeypatch):
    return Bench(tmp_path / "chips", monkeypatch)
