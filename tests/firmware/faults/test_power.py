"""The power fails inside a write or an erase of a game, and again in recovery."""

from random import Random

import pytest

from badge.store import records
from larpbadge.build import firmware
from tests.firmware.faults import full_game, sweep
from tests.firmware.faults.hands import built_from, written

# Shows the new state, and only then saves it.
_DRAW_FIRST = b"""
        from badge.system.start import app
        if app and app.ui and "act" in event:
            kept, stack = dict(self.state), self.stack
            fold(self.state, dict(event, n=self.state["n"] + 1))
            self.resume()
            app.ui.show()
            self.state.update(kept)
            self.stack = stack
        assert self.journal
"""


def anna(stage, board="t-display", seed=1):
    return stage.player("Anna", board, seed, **full_game.CLOCKS)


def test_a_sample_of_cuts_in_a_full_game(stage):
    tape = sweep.record(anna(stage), full_game.play)
    events = [records.unseal(line) for line in tape.lines]
    assert {event["event"] for event in events} >= {
        *("reveal", "refill", "shift", "fight", "duel_start", "throw", "row", "feint", "parry"),
        *("duel", "line", "line_end", "wound", "deadline", "pocket", "pause", "resume"),
        *("unlock", "wrong_code", "master"),
    }
    assert {event["action"] for event in events if "action" in event} == {
        *("void", "heal", "revive", "clock", "stop", "grant", "refill", "spare")
    }
    chosen = set(Random(1).sample(range(tape.length), 40))
    first, second = sweep.sweep(tape, anna(stage, seed=2), chosen, 1)
    assert first == 40 and second > 30


@pytest.mark.soak
@pytest.mark.parametrize("board", ["t-display", "m5stickc-plus2", "c3-supermini", "devkit-oled"])
def test_a_cut_at_every_write_and_erase_of_a_full_game(stage, board):
    tape = sweep.record(anna(stage, board, len(board)), full_game.play)
    first, second = sweep.sweep(tape, anna(stage, board), range(tape.length), board)
    print(f"{board}: {len(tape.lines)} events, {first} cuts, {second} more in recovery")
    assert first == tape.length and first + second >= 2500  # 10,000 on the four boards


def throw_on_the_line(player):
    player.choose("The Line", "Throw")


def cut_for_real(stage, player, image):
    """The emulator's own fuse at each operation of one throw, and not the tape of it."""
    player.badge.restore(image)
    tape = sweep.record(player, throw_on_the_line)
    other, outcomes = anna(stage), set()
    for operation in range(1, tape.length + 1):
        other.badge.restore(image)
        other.choose("The Line")
        other.badge.cut(operation)
        other.badge.press("b")
        assert not other.badge.powered
        look = other.badge.last_look
        other.badge.power(True)
        thrown = other.events("line")
        outcomes.add(len(thrown))
        assert other.dice == [event["die"] for event in thrown]
        assert thrown or not any("#" in text for text in look.texts), "shown and not saved"
    return outcomes


def test_a_throw_cut_short_has_happened_whole_or_not_at_all(stage):
    player = anna(stage)
    assert cut_for_real(stage, player, player.badge.snapshot()) == {0, 1}


def test_the_sweep_fails_on_a_firmware_that_draws_before_it_saves(stage):
    sources = firmware.sources()
    honest = sources["/session.py"]
    sources["/session.py"] = honest.replace(b"\n        assert self.journal\n", _DRAW_FIRST)
    assert sources["/session.py"] != honest
    player = anna(stage)
    player.badge.restore(written(player.badge.snapshot(), built_from(sources)))
    image = player.badge.snapshot()
    tape = sweep.record(player, throw_on_the_line)
    with pytest.raises(AssertionError, match="shown and not saved"):
        sweep.sweep(tape, anna(stage), range(tape.length), 1)
    with pytest.raises(AssertionError, match="shown and not saved"):
        cut_for_real(stage, anna(stage), image)
