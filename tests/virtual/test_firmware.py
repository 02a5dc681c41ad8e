"""The emulator with the real firmware on it, loaded by the desk."""

import pytest

from larpbadge.game.folder import create_game
from larpbadge.gate.checkin import check_in
from larpbadge.gate.readback import look
from tests.virtual.programs import put, raw_repl


@pytest.fixture
def loaded(blank, tmp_path):
    def make(seed=1):
        badge = blank(seed=seed)
        game = create_game(tmp_path / badge.chip_id, "both", "en")
        check_in(game, "Rook", badge.direct_port, board="t-display")
        return badge

    return make


def throw_dice(badge):
    badge.choose("Dice duel", "First blood", "I start")
    for _ in range(5):
        badge.press("b")
        badge.hold("b")
    events = look(badge.direct_port).as_json()["journal"]
    return [event["dice"] for event in events if event["event"] == "throw"]


def test_a_seed_gives_the_same_dice_whatever_the_port_did(loaded):
    first, again, other = loaded(seed=7), loaded(seed=7), loaded(seed=8)
    with raw_repl(again) as repl:
        again.wait(12.3456)
        repl.serial.dtr = False
        repl.serial.rts = False
    dice = throw_dice(first)
    assert len(dice) >= 3
    assert throw_dice(again) == dice != throw_dice(other)


def test_a_cut_keeps_what_the_panel_showed_at_that_instant(loaded):
    badge = loaded()
    badge.choose("Fight")
    badge.cut(1)
    badge.hold("b")
    assert not badge.powered
    assert "Armed" in badge.last_look.texts


def test_a_wrong_offset_in_the_profile_leaves_nothing_readable(loaded):
    badge = loaded()
    assert "Rook" in badge.look().texts
    assert not badge.faults
    profile = badge.evaluate("result = open('/board.json').read()")
    badge.evaluate("import os; os.remove('/spare/board')")  # as the desk does for a new profile
    put(badge, "/board.json", profile.replace("53", "52").encode())
    badge.power(False)
    badge.power(True)
    assert badge.look().texts == []
    assert badge.faults
