"""A log of the board's power states, and the charge that they would have drawn."""

from collections import Counter
from typing import NamedTuple

from larpbadge.boards import Board
from larpbadge.virtual.parts.units import SECOND


class Spell(NamedTuple):
    start: int
    state: str  # off, dark, lit, radio, light_sleep or deep_sleep
    panel_left_awake: bool


class Charge:
    def __init__(self, board: Board, now: int) -> None:
        self._current: dict[str, float] = board.get("current", {})
        self.log = [Spell(now, "off", False)]
        self.now = now

    def note(self, now: int, state: str, panel_left_awake: bool) -> None:
        self.now = now
        last = self.log[-1]
        if state != last.state or panel_left_awake != last.panel_left_awake:
            self.log.append(Spell(now, state, panel_left_awake))

    def clear(self) -> None:
        self.log = [self.log[-1]._replace(start=self.now)]

    def seconds(self) -> dict[str, float]:
        """By state. `panel_awake` is the part of the two sleeps in which the panel was not."""
        spent: Counter[str] = Counter()
        ends = [*(spell.start for spell in self.log[1:]), self.now]
        for spell, end in zip(self.log, ends, strict=True):
            spent[spell.state] += end - spell.start
            spent["panel_awake"] += (end - spell.start) * spell.panel_left_awake
        return {state: time / SECOND for state, time in spent.items() if time}

    def mah(self) -> float:
        """Modelled from the profile's `[current]`, which it must have."""
        spent = self.seconds()
        return sum(self._current[state] * spent[state] for state in spent if state != "off") / 3600
