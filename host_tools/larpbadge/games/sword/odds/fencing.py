"""The dice duel, simulated on the badge's state machine: every suggestion, then Silver feints."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from random import Random
from typing import NamedTuple, TypedDict

from badge.body.state import LIMBS
from badge.games.sword.duel import dice, opening, turns
from badge.games.sword.duel.outcome import DRAW, LOST, WON, compare, wounds
from badge.games.sword.duel.types import Duel, Sheet
from badge.games.sword.levels import GOLD_FEINTS, SILVER_FEINTS
from badge.games.sword.types import SwordSettings
from larpbadge.games.sword.odds.feints import Tactician
from larpbadge.games.sword.odds.sheets import Thrower
from larpbadge.games.sword.roster import SwordCharacter
from larpbadge.odds.outcome import Outcome

HARMS = ("unhurt", "light", "heavy")
_NO_FEINTS = (0,) * len(SILVER_FEINTS)

Bout = tuple[Duel, Duel]  # a finished duel, as each of the two sees it


class Costs(TypedDict):
    points: float  # the mean total
    loses_limb: dict[str, float]
    wounds: dict[str, dict[str, float]]  # by terms, the chance that each of HARMS is the worst


class Fencer(NamedTuple):
    """All that a played-out duel depends on, so that like characters are simulated once."""

    gold: bool
    floor: int
    feints: tuple[int, ...]  # how many of each of SILVER_FEINTS

    @classmethod
    def of(cls, who: SwordCharacter, settings: SwordSettings) -> "Fencer":
        rank = opening.rank(who["level"], who["feints"])
        feints = tuple(who["feints"].get(feint, 0) for feint in SILVER_FEINTS)
        return cls(rank["penta"], turns.penta_floor(rank, settings), feints)

    def new_duel(self, first: bool) -> Duel:
        feints = dict(zip(SILVER_FEINTS, self.feints, strict=True))
        if self.floor:
            feints[GOLD_FEINTS[0]] = 1  # it is never declared, so any will do
        return opening.new_duel("gold" if self.gold else "silver", feints, opening.TERMS[0], first)


def error(duels: int) -> float:
    """Half the widest 95% confidence interval of a chance measured over so many duels."""
    return float(1.96 * 0.5 / duels**0.5)


class Piste:
    """Fights duels. Every match replays the same throws, so matches differ by their fencers."""

    def __init__(self, settings: SwordSettings, seed: int) -> None:
        self._seed = seed
        self._thrower, self._tactician = Thrower(settings), Tactician(settings)
        self._sheet = cache(self._throw_sheet)
        self._new_duel = cache(Fencer.new_duel)

    def _throw_sheet(self, gold: bool, floor: int, number: int) -> Sheet:
        duel = Fencer(gold, floor, _NO_FEINTS).new_duel(first=True)
        self._thrower.play_turns(duel, Random(f"{self._seed} {gold} {floor} {number}"))
        return duel["sheet"]

    def _after_turns(self, who: Fencer, first: bool, sheet: int) -> Duel:
        duel = self._new_duel(who, first).copy()
        duel["sheet"] = self._sheet(who.gold, who.floor, sheet)
        return duel

    def fight(
        self, who: Fencer, opponents: Sequence[Fencer], duels: int, only_winner: bool = False
    ) -> Iterator[Bout]:
        """The duels are spread evenly over the opponents, and go in twos: in the second, the
        fencers change dice and the other starts. Both cancel luck, so fewer duels are needed."""
        for number in range(duels):
            couple, starts = number // 2, number % 2 == 0
            opponent = opponents[2 * couple * len(opponents) // duels]
            ours = self._after_turns(who, starts, number)
            theirs = self._after_turns(opponent, not starts, number + 1 if starts else number - 1)
            self._tactician.exchange(ours, theirs, only_winner)
            yield ours, theirs


def outcome(fought: Iterable[Bout], settings: SwordSettings) -> Outcome:
    ends = Counter(result for result, _ in (compare(ours, settings) for ours, _ in fought))
    return Outcome(*(ends[end] / ends.total() for end in (WON, DRAW, LOST)))


def costs(fought: Sequence[Bout], settings: SwordSettings) -> Costs:
    """For the first of the two duellists."""
    ends = [compare(ours, settings) for ours, _ in fought]

    def harm(terms: str) -> dict[str, float]:
        worst = Counter(
            max((HARMS.index(bad) for bad, _ in wounds(terms, *end, settings)), default=0)
            for end in ends
        )
        return {name: worst[place] / len(ends) for place, name in enumerate(HARMS)}

    return {
        "points": sum(dice.total(ours["sheet"]) for ours, _ in fought) / len(ends),
        "loses_limb": {limb: sum(limb in lost for _, lost in ends) / len(ends) for limb in LIMBS},
        "wounds": {terms: harm(terms) for terms in opening.TERMS},
    }
