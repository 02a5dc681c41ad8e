"""Sheets thrown by a player who accepts every suggestion of the badge."""

from functools import cache
from random import Random

from badge.games.sword.duel import advice, dice, state, turns
from badge.games.sword.duel.types import Duel, Sheet
from badge.games.sword.types import SwordSettings
from larpbadge.games.sword.odds.turn import Hand

_OpenRows = tuple[bool, ...]


class Thrower:
    """Gives the answers of `advice.suggest`, but weighs each keep only once."""

    def __init__(self, settings: SwordSettings, floor: int = 0) -> None:
        @cache
        def rows(still_open: _OpenRows) -> list[tuple[int, int, int]]:
            return advice.prospects([None if row else 0 for row in still_open], settings, floor)

        @cache
        def worth(kept: Hand, throws_left: int, still_open: _OpenRows) -> int:
            return advice.keep_worth(kept, throws_left, rows(still_open))

        self._settings = settings
        self._rows, self._worth, self._keeps = rows, worth, cache(advice.keeps)

    def suggest(self, hand: Hand, throws_used: int, sheet: Sheet) -> tuple[int | None, int]:
        still_open = tuple([points is None for points in sheet])
        now, row = advice.best_stop(hand, throws_used == 1, self._rows(still_open), self._settings)
        left = dice.THROWS - throws_used
        if left:
            keeps = self._keeps(hand).items()
            later, keep = max([(self._worth(kept, left, still_open), bits) for kept, bits in keeps])
            if later > now:
                return None, keep
        return row, dice.KEEP_ALL

    def play_turns(self, duel: Duel, random: Random) -> None:
        """Play all of this duellist's turns."""
        while state.stage(duel) == state.TURN:
            row, keep = None, dice.KEEP_NONE
            while row is None:
                before, throws = turns.hand(duel)
                thrown = random.choices(dice.FACES, k=dice.COUNT)
                faces = [(before if keep >> die & 1 else thrown)[die] for die in range(dice.COUNT)]
                duel.update(turns.throw(duel, sorted(faces)))
                row, keep = self.suggest(tuple(sorted(faces)), throws + 1, duel["sheet"])
            fits = turns.points(duel, row, self._settings)
            duel.update(turns.fill(duel, row, self._settings, strike=not fits))

    def sheet(self, gold: bool, random: Random) -> list[int]:
        """The finished sheet of a duellist with no feints."""
        duel = state.new_duel("gold" if gold else "steel", {}, state.TERMS[0], first=True)
        self.play_turns(duel, random)
        return [points or 0 for points in duel["sheet"]]
