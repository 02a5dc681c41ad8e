"""Cuts the power at the writes and erases of one game.

The game is played once, and every flash operation is noted with what the panel showed at that
instant. Each cut is then a second badge that starts on the flash as it was, with that operation
torn. So a cut costs a boot and not a game.
"""

import re
from dataclasses import dataclass, field
from random import Random

from badge.screen.style import DIE, TEXT
from badge.store import records
from badge.store.fresh import empty
from badge.store.state import fold
from larpbadge.virtual.chip.states import State
from larpbadge.virtual.parts.flash import BLOCK
from larpbadge.virtual.reading import Look
from tests.firmware.faults.hands import inside, read, state

_TICKING = re.compile(r"\d:\d\d|\d (s|min|h)\b")
_RECOVERY = {"interrupt", "deadline"}


@dataclass
class Step:
    """A press or a wait that wrote to flash."""

    is_press: bool
    before: Look
    old: int  # the journal's events before it
    after: Look = Look()
    new: int = 0
    operations: list = field(default_factory=list)  # offset, data or None for an erase, the look


@dataclass
class Tape:
    image: bytes
    steps: list
    lines: list  # the whole game's journal

    @property
    def length(self):
        return sum(len(step.operations) for step in self.steps)


def journal(image):
    return read(image, "game/journal").splitlines(keepends=True)


def record(player, play):
    badge, steps, noted = player.badge, [], []
    flash, core, image = badge.flash, badge.core, badge.snapshot()
    count, program, erase = len(journal(image)), flash.program, flash.erase

    def note(offset, data):
        core.state = State.ERASING  # as at a cut: the chip waits, and its RAM can be read
        noted.append((offset, data, core.runner.look(judge=False)))

    def watched(action, is_press):
        def run(*args, **options):
            nonlocal count
            step = Step(is_press, badge.look(), count)
            action(*args, **options)
            if noted:
                count = step.new = len(journal(badge.snapshot()))
                step.after, step.operations = badge.look(), noted[:]
                steps.append(step)
                noted.clear()

        return run

    # With the fuse at 1 the chip hands each operation to the host. This one never blows.
    flash.fuse, flash.count = 1, lambda erase: False
    flash.program = lambda offset, data, _: (note(offset, data), program(offset, data, None))
    flash.erase = lambda block, _: (note(block * BLOCK, None), erase(block, None))
    badge.press, badge.wait = watched(badge.press, True), watched(badge.wait, False)
    play(player)
    tape = Tape(image, steps, journal(badge.snapshot()))
    final = badge.snapshot()
    badge.power(False)
    del flash.program, flash.erase, flash.count
    flash.memory[:] = image
    for step in steps:
        for offset, data, _ in step.operations:
            _apply(flash, offset, data, None)
    assert flash.memory[:] == final, "an operation was not noted"
    return tape


def _apply(flash, offset, data, torn):
    if data is None:
        flash.erase(offset // BLOCK, torn)
    else:
        flash.program(offset, data, torn)


def _dice(look):
    return [op[6] for op in look.ops if op[0] == DIE]


def _content(look):
    return {op for op in look.ops if op[0] != TEXT or not _TICKING.search(op[8])}


def shows_news(step, look):
    """Whether the panel held any of what the step was to bring."""
    if step.is_press:
        return bool(_content(look) & _content(step.after) - _content(step.before))
    return step.new > step.old and step.before.title != look.title == step.after.title is not None


def check_recovery(player, lines, step, look):
    """The badge has started after a cut inside `step`. Returns how many events it kept."""
    found, shown = journal(player.badge.snapshot()), player.look()
    kept = next((n for n, pair in enumerate(zip(found, lines)) if pair[0] != pair[1]), None)  # noqa: B905
    kept = min(step.new, len(found) if kept is None else kept)
    events = [records.unseal(line) for line in found]
    assert all(events), "a torn event"
    assert {event["event"] for event in events[kept:]} <= _RECOVERY
    assert kept in ((step.old, step.new) if step.is_press else range(step.old, step.new + 1))
    stamps = [int(n) for text in look.texts for n in re.findall(r"#(\d+)", text)]
    assert max(stamps, default=0) <= kept, f"shown and not saved: {look.texts}"
    assert kept > step.old or step.new == step.old or not shows_news(step, look), (
        f"shown and not saved: {look.texts}"
    )

    folded = empty()
    for event in events:
        fold(folded, event)
    assert state(player) == folded | {"crc": found[-1][:8].decode()}
    assert shown.texts
    if kept == step.new > step.old and _dice(step.after) and len(events) == kept:
        assert _dice(shown) == _dice(step.after), "a second roll"

    # The next save works. The way to the pause differs with the state, so it is skipped.
    inside(player, "app.session.jump('body.status.pause'); app.ui.build()")
    player.badge.hold("b")
    grown = journal(player.badge.snapshot())
    added = {records.unseal(line)["event"] for line in grown[len(found) :]}
    assert grown[: len(found)] == found and added & {"pause", "resume"}
    return kept


def sweep(tape, player, chosen, seed):
    """Cut at each chosen operation, counted from 0, then in the recovery. Returns both counts."""
    badge, chance = player.badge, Random(seed)
    image, number, first, second, least = tape.image, -1, 0, 0, 0
    badge.restore(image, on=False)
    for step in tape.steps:
        for offset, data, look in step.operations:
            number += 1
            if number in chosen:
                image = badge.snapshot()
                _apply(badge.flash, offset, data, chance)
                if badge.clock_chip:
                    badge.clock_chip.valid = False  # it has not counted that game's time
                # Every start writes the mark. One with a countdown writes an event as well.
                counting = (
                    "worsen" in (tail := tape.lines[step.old - 1].decode()) or "bleed" in tail
                )
                badge.cut(chance.randint(1, 24) if counting else 1)
                badge.power(True)
                first, second = first + 1, second + (not badge.powered)
                badge.cut(0)
                badge.power(True)
                try:
                    kept = check_recovery(player, tape.lines, step, look)
                    assert kept >= least, "an event that an earlier cut kept is gone"
                except AssertionError as error:
                    error.add_note(f"operation {number}, after {step.before.texts}")
                    raise
                least = kept
                badge.restore(image, on=False)
            _apply(badge.flash, offset, data, None)
    return first, second
