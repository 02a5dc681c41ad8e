"""Each character against the rest of the cast, or one against each: a share for every contest."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from badge.games.house import rules as house
from larpbadge.game.cast import Character
from larpbadge.games.sword.odds import fencing
from larpbadge.games.sword.odds.fencing import Fencer
from larpbadge.odds import exact

CONTESTS = {"house": ("armed", "unarmed", "death_duel"), "sword": ("dice_duel", "line")}
CONTESTS["both"] = CONTESTS["house"] + CONTESTS["sword"]

# By default all kinds of fencer share so many duels, so that a varied cast is not slow.
_ALL_DUELS, _FEWEST_DUELS, _MOST_DUELS = 40_000, 400, 1000

Shares = dict[str, float | None]


class _Field:
    """Opponents counted by what matters in each exact contest: a cast costs linear time."""

    def __init__(self, people: Sequence[Character], settings: dict[str, Any]) -> None:
        self._settings = settings
        self._counts: dict[tuple[str, bool], Counter[tuple[bool, int]]] = {
            (contest, adult): Counter()
            for contest in CONTESTS[settings["rules"]]
            for adult in (False, True)
            if contest != "dice_duel"
        }
        for person in people:
            for (contest, adult), counts in self._counts.items():
                counts.update(self._marks(person, contest, adult))

    def _marks(self, who: Character, contest: str, to_adult: bool) -> dict[tuple[bool, int], int]:
        """What a character brings to a contest, with weights, beside whether they are adult."""
        if contest == "line":
            return {(who["adult"], who["line"]): 1}
        if contest == "death_duel":
            cells = exact.cells_dealing(who, "armed", to_adult, self._settings, to_death=True)
            return {(who["adult"], cells[house.COMA]): 1}
        cells = exact.cells_dealing(who, contest, to_adult, self._settings)
        return {(who["adult"], result): count for result, count in enumerate(cells)}

    def share(self, who: Character, contest: str, is_member: bool) -> float | None:
        others = self._counts[contest, who["adult"]]
        if is_member:
            others = others - Counter(self._marks(who, contest, who["adult"]))
        ours = {adult: self._marks(who, contest, adult) for adult in (False, True)}
        won = weight = 0.0
        for (adult, theirs), count in others.items():
            for (_, mark), times in ours[adult].items():
                won += count * times * _share(contest, mark, theirs)
                weight += count * times
        return won / weight if weight else None


def _share(contest: str, ours: int, theirs: int) -> float:
    if contest == "line":
        return exact.the_line(ours, theirs).share
    if contest == "death_duel":
        return exact.death_duel(ours, theirs).share
    return exact.blow(ours, theirs).share


class Standings:
    def __init__(
        self, cast: Sequence[Character], settings: dict[str, Any], duels: int | None, seed: int
    ) -> None:
        self.contests = CONTESTS[settings["rules"]]
        self._settings = settings
        self._piste = fencing.Piste(settings, seed)
        self._fencers = {who["name"]: Fencer.of(who, settings) for who in cast if who["level"]}
        kinds = len(set(self._fencers.values())) or 1
        self.duels = duels or max(_FEWEST_DUELS, min(_MOST_DUELS, _ALL_DUELS // kinds))
        self._field = _Field(cast, settings)
        self._fenced: dict[tuple[Fencer, Fencer | None], float | None] = {}

    def _fence(self, who: Character, opponent: Character | None) -> float | None:
        if not who["level"] or opponent and not opponent["level"]:
            return None
        us = self._fencers[who["name"]]
        them = self._fencers[opponent["name"]] if opponent else None
        if (us, them) not in self._fenced:
            others = [them] if them else sorted(self._fencers.values())
            if not them:
                others.remove(us)
            fought = self._piste.fight(us, others, self.duels)
            self._fenced[us, them] = (
                fencing.outcome(fought, self._settings).share if others else None
            )
        return self._fenced[us, them]

    def shares(self, who: Character, opponent: Character | None = None) -> Shares:
        """Against one opponent, or else one taken at random from the rest of the cast."""
        field = _Field([opponent], self._settings) if opponent else self._field
        return {
            contest: self._fence(who, opponent)
            if contest == "dice_duel"
            else field.share(who, contest, is_member=not opponent)
            for contest in self.contests
        }
