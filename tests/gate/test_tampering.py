"""Each careless edit over USB is reported, and stays on record."""

import random

import pytest

from larpbadge.gate import readback
from larpbadge.record import archive, register
from tests.gate.badges import check_in, look, play, rewrite, run, signs
from tests.gate.games import ROSTER, resealed, with_events, with_reveals, write_roster


@pytest.fixture
def played(game, badge):
    check_in(game, "Rook", badge)
    play(badge, 14)
    assert not look(badge, game).signs
    return badge


def stronger(load):
    load["characters"][0]["fighter"] = True


def forged_update(state):
    stronger(state["load"])
    yield {"event": "update", "set": {"load": state["load"]}}


def spoil_moves(files):
    name = next(name for name in files if name.startswith("moves-"))
    return resealed(files, name, 1, lambda move: move.update(uses=9))


EDITS = {
    "a value": (lambda f: {**f, "journal": f["journal"].replace(b'e":1', b'e":4')}, "edited"),
    "a resealed value": (
        lambda f: resealed(f, "journal", 2, lambda e: e.update(value=4)),
        "edited",
    ),
    "the journal cut": (lambda f: {**f, "journal": f["journal"][:-300]}, "shorter"),
    "the card": (lambda f: resealed(f, "snapshot", 0, lambda s: s[0].update(code=9)), "snapshot"),
    "the character": (
        lambda f: resealed(f, "snapshot", 0, lambda s: stronger(s[0]["load"])),
        "character",
    ),
    "a forged update": (lambda f: with_events(f, forged_update), "character"),
    "the moves": (spoil_moves, "character"),
}


@pytest.mark.parametrize("what", EDITS)
def test_an_edit_of_the_game_is_a_sign(game, played, what):
    edit, sign = EDITS[what]
    rewrite(played, edit)
    assert sign in signs(readback.pull(game, played.direct_port))
    assert sign in signs(check_in(game, "Rook", played))
    assert look(played).reading.character == game.cast().find("Rook")


@pytest.mark.parametrize("path", ["/fw1/extra.py", "/main.py"])
def test_changed_firmware_is_a_sign_that_outlives_its_repair(game, played, path):
    run(played, f"with open({path!r}, 'a') as file: file.write('#')")
    assert signs(look(played)) == {"firmware"}
    assert signs(check_in(game, "Rook", played)) == {"firmware"}
    assert (look(played).firmware, look(played).signs) == ("current", [])
    assert signs(look(played, game)) == {"firmware"}


def test_a_game_rolled_back_is_a_sign_and_the_earlier_read_is_kept(game, played, make_badge):
    saved = played.snapshot()
    play(played, 2)
    look(played, game)
    played.restore(saved)
    assert not look(played).signs
    assert signs(look(played, game)) == {"shorter"}
    record = archive.records(game)[0]
    assert (record.earlier[0].left["armed"], record.reading.left["armed"]) == (26, 28)
    assert signs(check_in(game, "Rook", make_badge(), "replace")) == {"shorter"}


def test_a_game_rolled_back_and_played_on_is_a_sign(game, played):
    saved = played.snapshot()
    play(played, 2)
    look(played, game)
    played.restore(saved)
    play(played, 1)
    play(played, 3)
    assert signs(look(played, game)) == {"edited"}


def test_a_ruined_game_is_read_as_far_as_it_goes_and_can_be_restored(game, played):
    rewrite(played, lambda files: {"journal": b"x" + files["journal"][1:]})
    found = look(played, game)
    assert found.reading.character is None and "journal" in found.reading.damage
    assert sum(event["event"] == "reveal" for event in found.reading.journal) == 14
    check_in(game, "Rook", played, "overwrite")
    assert look(played).reading.left["armed"] == 28
    assert register.holdings(game)[-1].signs


def test_a_long_journal_is_read_whole_once_and_then_only_what_is_new(game, played):
    rewrite(played, lambda files: with_reveals(files, 5000))
    before = played.usb.bytes_out
    whole = look(played, game).reading
    first = played.usb.bytes_out - before
    assert len(whole.journal) >= 5015 and not whole.flaws
    assert first < len(whole.files["journal"]) * 0.7
    play(played, 1)
    before = played.usb.bytes_out
    assert len(look(played, game).reading.journal) > len(whole.journal)
    assert played.usb.bytes_out - before < first / 50


def test_play_by_buttons_with_restarts_and_updates_shows_no_sign(game, badge):
    chance = random.Random(1)
    for line in ("+1", "+2", "+3"):
        write_roster(game, [{**ROSTER[0], "line": line}])
        assert not check_in(game, "Rook", badge).signs
        for _ in range(150):
            badge.press(chance.choice("abb"), chance.choice((0.1, 0.1, 1.0)))
        badge.reset()
    found = look(badge, game)
    assert len(found.reading.journal) > 24 and not found.signs and not found.reading.damage
