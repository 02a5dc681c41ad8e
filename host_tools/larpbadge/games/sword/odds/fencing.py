"""The dice duel, simulated on the badge's state machine: every suggestion, then Silver feints."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple, TypedDict

from badge.body.state import LIMBS
from badge.games.sword.duel import dice, state, turns
from badge.games.sword.duel.outcome import DRAW, LOST, WON, compare, wounds
from badge.games.sword.duel.types import Duel, Sheet
from badge.games.sword.levels import GOLD_FEINTS, SILVER_FEINTS
from badge.games.sword.types import SwordSettings
from larpbadge.games.sword.odds.feints import exchange
from larpbadge.games.sword.odds.sheets import Thrower
from larpbadge.games.sword.roster import SwordCharacter
from larpbadge.odds.outcome import Outcome

HARMS = ("unhurt", "light", "heavy")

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
        rank = state.rank(who["level"], who["feints"])
        feints = tuple(who["feints"].get(feint, 0) for feint in SILVER_FEINTS)
        return cls(rank["penta"], turns.penta_floor(rank, settings), feints)

    def new_duel(self, first: bool) -> Duel:
        feints = dict(zip(SILVER_FEINTS, self.feints, strict=True))
        if self.floor:
            feints[GOLD_FEINTS[0]] = 1  # it is never declared, so any will do
        return state.new_duel("gold" if self.gold else "silver", feints, state.TERMS[0], first)


def error(duels: int) -> float:
    """Half the widest 95% confidence interval of a chance measured over so many duels."""
    return float(1.96 * 0.5 / duels**0.5)


class Piste:
    """Fights duels. Every match replays the same throws, so matches differ by their fencers."""

    def __init__(self, settings: SwordSettings, seed: int) -> None:
        self._settings = settings
        self._seed = seed
        self._throwers: dict[int, Thrower] = {}
        self._thrown: dict[tuple[int, bool, int], tuple[Random, list[Sheet]]] = {}

    def _after_turns(self, seat: int, who: Fencer, first: bool, used: Counter[object]) -> Duel:
        kind, duel = (seat, who.gold, who.floor), who.new_duel(first)
        if kind not in self._thrown:
            self._thrown[kind] = Random(f"{self._seed} {kind}"), []
            self._throwers.setdefault(who.floor, Thrower(self._settings, who.floor))
        random, sheets = self._thrown[kind]
        if used[kind] == len(sheets):
            self._throwers[who.floor].play_turns(duel, random)
            sheets.append(duel["sheet"])
        duel["sheet"] = sheets[used[kind]]
        used[kind] += 1
        return duel

    def fight(self, who: Fencer, opponents: Sequence[Fencer], duels: int) -> Iterator[Bout]:
        """Independent duels, each against one of `opponents` taken at random."""
        used: Counter[object] = Counter()
        for number, opponent in enumerate(Random(self._seed).choices(opponents, k=duels)):
            starts = number % 2 == 0
            ours = self._after_turns(0, who, starts, used)
            theirs = self._after_turns(1, opponent, not starts, used)
            exchange(ours, theirs, self._settings)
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
        "wounds": {terms: harm(terms) for terms in state.TERMS},
    }
