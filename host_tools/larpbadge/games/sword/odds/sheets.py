"""Sheets thrown by a player who accepts every suggestion of the badge."""

from functools import cache, partial
from random import Random

from badge.games.sword.duel import advice, dice, opening, state, turns
from badge.games.sword.duel.types import Duel, Sheet
from badge.games.sword.types import SwordSettings
from larpbadge.games.sword.odds.turn import Hand


class _OpenRows:
    def __init__(self, prospects: list[tuple[int, int, int]]) -> None:
        self.prospects = prospects
        self.worth = cache(partial(advice.keep_worth, rows=prospects))


class Thrower:
    """Gives the answers of `advice.suggest`, but weighs each keep only once."""

    def __init__(self, settings: SwordSettings) -> None:
        self._settings = settings
        self._keeps = cache(advice.keeps)
        self._rows = cache(self._find_rows)

    def _find_rows(self, still_open: tuple[bool, ...], floor: int) -> _OpenRows:
        sheet = [None if is_open else 0 for is_open in still_open]
        return _OpenRows(advice.prospects(sheet, self._settings, floor))

    def suggest(
        self, hand: Hand, throws_used: int, sheet: Sheet, floor: int = 0
    ) -> tuple[int | None, int]:
        still_open = tuple([points is None for points in sheet])
        rows = self._rows(still_open, floor if still_open[dice.PENTA] else 0)
        now, row = advice.best_stop(hand, throws_used == 1, rows.prospects, self._settings)
        left = dice.THROWS - throws_used
        if left:
            keeps = self._keeps(hand).items()
            later, keep = max([(rows.worth(kept, left), bits) for kept, bits in keeps])
            if later > now:
                return None, keep
        return row, dice.KEEP_ALL

    def play_turns(self, duel: Duel, random: Random) -> None:
        """Play all of this duellist's turns."""
        floor = turns.penta_floor(duel, self._settings)
        while state.stage(duel) == state.TURN:
            row, keep = None, dice.KEEP_NONE
            while row is None:
                before, throws = turns.hand(duel)
                thrown = random.choices(dice.FACES, k=dice.COUNT)
                faces = [(before if keep >> die & 1 else thrown)[die] for die in range(dice.COUNT)]
                duel.update(turns.throw(duel, sorted(faces)))
                row, keep = self.suggest(tuple(sorted(faces)), throws + 1, duel["sheet"], floor)
            fits = turns.points(duel, row, self._settings)
            duel.update(turns.fill(duel, row, self._settings, strike=not fits))

    def sheet(self, gold: bool, random: Random) -> list[int]:
        """The finished sheet of a duellist with no feints."""
        duel = opening.new_duel("gold" if gold else "steel", {}, opening.TERMS[0], first=True)
        self.play_turns(duel, random)
        return [points or 0 for points in duel["sheet"]]
