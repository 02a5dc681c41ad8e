"""Sheets thrown by a player who accepts every suggestion of the badge."""

from functools import cache
from random import Random
from typing import Any

from badge.games.sword.rules import advice, dice
from larpbadge.games.sword.odds.turn import Hand

_FACES = (1, 2, 3, 4, 5, 6)
_Rows = tuple[bool, ...]


class Thrower:
    """Gives the answers of `advice.suggest`, but weighs each keep only once."""

    def __init__(self, settings: dict[str, Any], floor: int = 0) -> None:
        @cache
        def rows(still_open: _Rows) -> list[tuple[int, int, int]]:
            return advice.prospects([None if row else 0 for row in still_open], settings, floor)

        @cache
        def worth(kept: Hand, throws_left: int, still_open: _Rows) -> int:
            return advice.keep_worth(kept, throws_left, rows(still_open))

        self._settings = settings
        self._rows, self._worth, self._keeps = rows, worth, cache(advice.keeps)

    def suggest(
        self, hand: Hand, throws_used: int, sheet: list[int | None]
    ) -> tuple[int | None, int]:
        still_open = tuple([points is None for points in sheet])
        now, row = advice.best_stop(hand, throws_used == 1, self._rows(still_open), self._settings)
        left = dice.THROWS - throws_used
        if left:
            keeps = self._keeps(hand).items()
            later, keep = max([(self._worth(kept, left, still_open), bits) for kept, bits in keeps])
            if later > now:
                return None, keep
        return row, 31

    def sheet(self, gold: bool, random: Random) -> list[int]:
        """A finished sheet, before the Penta floor is written in."""
        sheet = dice.new_sheet(gold)
        while None in sheet:
            hand: Hand = ()
            keep, throws, row = 0, 0, None
            while row is None:
                thrown = random.choices(_FACES, k=5)
                hand = tuple(
                    sorted([(hand if keep >> die & 1 else thrown)[die] for die in range(5)])
                )
                throws += 1
                row, keep = self.suggest(hand, throws, sheet)
            sheet[row] = dice.score(hand, row, throws == 1, self._settings) or 0
        return [points or 0 for points in sheet]
