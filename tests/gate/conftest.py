import itertools
from contextlib import ExitStack

import pytest

from larpbadge import language
from larpbadge.game.folder import create_game
from larpbadge.usb import install, link, ports
from larpbadge.virtual.device import VirtualBadge
from tests.gate.games import ROSTER, write_roster


@pytest.fixture(autouse=True)
def no_real_badges(monkeypatch):
    """`--all` and `auto` must never reach a device that is plugged into this computer."""
    monkeypatch.setattr(ports.list_ports, "comports", list)
    monkeypatch.setattr(link, "REOPEN", 0)


@pytest.fixture
def game(tmp_path):
    made = create_game(tmp_path / "Осенняя игра 2", "both", "en")
    write_roster(made, ROSTER)
    yield made
    language.use(None)


@pytest.fixture(scope="session")
def flash_with_firmware(tmp_path_factory):
    with VirtualBadge(tmp_path_factory.mktemp("prepared")) as badge:
        install.prepare(badge.direct_port)
        return badge.snapshot()


@pytest.fixture
def make_badge(tmp_path, flash_with_firmware):
    """A T-Display with the firmware, or a blank board of the kind that is named."""
    numbers = itertools.count()
    with ExitStack() as stack:

        def make(board=None, **options):
            folder = tmp_path / f"badge {next(numbers)}"
            made = stack.enter_context(VirtualBadge(folder, board, **options))
            if board is None:
                made.restore(flash_with_firmware)
            return made

        yield make


@pytest.fixture
def badge(make_badge):
    return make_badge()
