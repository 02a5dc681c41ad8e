"""Sheets thrown by a player who accepts every suggestion of the badge."""

from random import Random
from typing import Any

from badge.rules import advice, dice

_FACES = (1, 2, 3, 4, 5, 6)


class Thrower:
    """Gives the answers of `advice.suggest`, but solves each set of open rows only once."""

    def __init__(self, settings: dict[str, Any], floor: int = 0) -> None:
        self._settings = settings
        self._floor = floor
        self._steps = advice.lattice()
        self._outlooks: dict[tuple[object, ...], list[int]] = {}

    def suggest(
        self, hand: list[int], throws_used: int, sheet: list[int | None]
    ) -> tuple[int | None, int]:
        now, row = advice.best_stop(hand, throws_used == 1, sheet, self._settings, self._floor)
        left = dice.THROWS - throws_used
        if left:
            key = (left, *[points is None for points in sheet])
            if key not in self._outlooks:
                self._outlooks[key] = advice.outlook(
                    self._steps, left, sheet, self._settings, self._floor
                )
            later, keep = advice.best_keep(self._steps, self._outlooks[key], hand)
            if later > now:
                return None, keep
        return row, 31

    def sheet(self, gold: bool, random: Random) -> list[int]:
        """A finished sheet, before the Penta floor is written in."""
        sheet = dice.new_sheet(gold)
        while None in sheet:
            hand, keep, throws, row = [0] * 5, 0, 0, None
            while row is None:
                thrown = random.choices(_FACES, k=5)
                hand = [hand[die] if keep >> die & 1 else thrown[die] for die in range(5)]
                throws += 1
                row, keep = self.suggest(hand, throws, sheet)
            sheet[row] = dice.score(hand, row, throws == 1, self._settings) or 0
        return [points or 0 for points in sheet]
