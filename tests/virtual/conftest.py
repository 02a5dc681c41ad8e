from contextlib import ExitStack
from itertools import count

import pytest

from larpbadge import language
from larpbadge.virtual.device import VirtualBadge


@pytest.fixture(autouse=True)
def english(monkeypatch):
    monkeypatch.setenv("LARPBADGE_LANGUAGE", "en")
    language.use(None)


@pytest.fixture
def blank(tmp_path):
    """Makes badges that hold MicroPython and nothing else."""
    numbers = count(1)
    with ExitStack() as stack:

        def make(board="t-display", seed=1, **options):
            folder = tmp_path / f"badge{next(numbers)}"
            return stack.enter_context(VirtualBadge(folder, board, seed, **options))

        yield make
