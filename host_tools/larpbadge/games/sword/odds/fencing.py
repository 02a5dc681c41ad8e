"""The dice duel, simulated: suggestions accepted, the Penta floor, then Silver feints."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from badge.body import wounds
from badge.games.sword.rules import dice, duel
from larpbadge.games.sword.odds.feints import Duellist, exchange
from larpbadge.games.sword.odds.sheets import Thrower
from larpbadge.games.sword.roster import SwordCharacter
from larpbadge.odds.outcome import Outcome

HARMS = ("unhurt", "light", "heavy")

Sheets = tuple[list[int], list[int]]


class Fencer(NamedTuple):
    """All that a played-out duel depends on, so that like characters are simulated once."""

    gold: bool
    floor: int
    feints: tuple[int, ...]

    @classmethod
    def of(cls, who: SwordCharacter, settings: dict[str, Any]) -> "Fencer":
        floor = duel.with_floor([0] * len(dice.ROWS), who["feints"], settings)[dice.PENTA]
        feints = tuple(who["feints"].get(feint, 0) for feint in duel.SILVER_FEINTS)
        return cls(who["level"] == "gold", floor, feints)


def error(duels: int) -> float:
    """Half the widest 95% confidence interval of a chance measured over so many duels."""
    return float(1.96 * 0.5 / duels**0.5)


class Piste:
    """Fights duels. Every match replays the same throws, so matches differ by their fencers."""

    def __init__(self, settings: dict[str, Any], seed: int) -> None:
        self._settings = settings
        self._seed = seed
        self._throwers: dict[int, Thrower] = {}
        self._thrown: dict[tuple[int, bool, int], tuple[Random, list[list[int]]]] = {}

    def _duellist(self, seat: int, who: Fencer, used: Counter[object]) -> Duellist:
        kind = seat, who.gold, who.floor
        if kind not in self._thrown:
            self._thrown[kind] = Random(f"{self._seed} {kind}"), []
            self._throwers.setdefault(who.floor, Thrower(self._settings, who.floor))
        random, sheets = self._thrown[kind]
        if used[kind] == len(sheets):
            sheet = self._throwers[who.floor].sheet(who.gold, random)
            owned = dict.fromkeys(duel.GOLD_FEINTS, 1) if who.floor else {}
            sheets.append(duel.with_floor(sheet, owned, self._settings))
        used[kind] += 1
        feints = {feint: n for feint, n in zip(duel.SILVER_FEINTS, who.feints, strict=True) if n}
        return Duellist(sheets[used[kind] - 1], who.gold, feints)

    def fight(self, who: Fencer, opponents: Sequence[Fencer], duels: int) -> Iterator[Sheets]:
        """Final sheets of independent duels, each against one of `opponents` taken at random."""
        used: Counter[object] = Counter()
        for number, opponent in enumerate(Random(self._seed).choices(opponents, k=duels)):
            me, them = self._duellist(0, who, used), self._duellist(1, opponent, used)
            exchange(*((them, me) if number % 2 else (me, them)), self._settings)
            yield me.sheet, them.sheet


def outcome(fought: Iterable[Sheets], settings: dict[str, Any]) -> Outcome:
    ends = Counter(duel.compare(own, other, settings)[0] for own, other in fought)
    return Outcome(*(ends[end] / ends.total() for end in ("won", "draw", "lost")))


def costs(fought: Sequence[Sheets], settings: dict[str, Any]) -> dict[str, Any]:
    """For the first sheet's owner: mean total, limb rows lost, and the worst wound by terms."""
    ends = [duel.compare(own, other, settings) for own, other in fought]

    def harm(terms: str) -> dict[str, float]:
        worst = Counter(
            max((HARMS.index(bad) for bad, _ in duel.wounds(terms, *end, settings)), default=0)
            for end in ends
        )
        return {name: worst[place] / len(ends) for place, name in enumerate(HARMS)}

    return {
        "points": sum(dice.total(own) for own, _ in fought) / len(ends),
        "loses_limb": {
            limb: sum(limb in lost for _, lost in ends) / len(ends) for limb in wounds.LIMBS
        },
        "wounds": {terms: harm(terms) for terms in duel.TERMS},
    }
