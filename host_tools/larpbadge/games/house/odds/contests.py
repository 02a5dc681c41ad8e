"""House's columns in the cast's table, and what explains an outlier in each."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Sequence
from typing import Generic, TypeVar

from badge.games.house.rules import COMA
from badge.games.house.types import Settings
from larpbadge.games.house.odds.exact import Lethal, blow, cells_dealing, death_duel
from larpbadge.games.house.roster import HouseCharacter, Side
from larpbadge.language import _
from larpbadge.odds.part import Contest, Trait, quantity

Strike = TypeVar("Strike")


def _fighter(value: float, usual: float) -> str:
    return _("Fighter") if value else _("not a Fighter")


def _age(value: float, usual: float) -> str:
    return _("an adult among children") if value else _("a child among adults")


_PERSON: list[Trait[HouseCharacter]] = [
    Trait(lambda who: who["fighter"], _fighter),
    Trait(lambda who: who["adult"], _age),
]


def _mean_armed_cell(who: HouseCharacter) -> float:
    cells: list[int] = who["armed"]
    return round(sum(value * count for value, count in enumerate(cells)) / sum(cells), 1)


def brawl_name(side: Side) -> str:
    return _("Armed brawl") if side == "armed" else _("Unarmed brawl")


class _CardContest(Contest[HouseCharacter], Generic[Strike]):
    """Opponents are counted by their age and how they can strike, so a cast takes linear time."""

    def __init__(self, cast: Sequence[HouseCharacter], settings: Settings) -> None:
        self._settings = settings
        self._facing: dict[bool, Counter[tuple[bool, Strike]]] = {False: Counter(), True: Counter()}
        for who in cast:
            for adult, field in self._facing.items():
                field.update(self._entries(who, adult))

    @abstractmethod
    def _strikes(self, who: HouseCharacter, to_adult: bool) -> dict[Strike, int]:
        """The ways in which they can strike, each with its weight."""

    @abstractmethod
    def _share(self, ours: Strike, theirs: Strike) -> float: ...

    def _entries(self, who: HouseCharacter, to_adult: bool) -> Counter[tuple[bool, Strike]]:
        strikes = self._strikes(who, to_adult)
        return Counter({(who["adult"], strike): weight for strike, weight in strikes.items()})

    def share(self, who: HouseCharacter, opponent: HouseCharacter | None) -> float | None:
        if opponent:
            field = self._entries(opponent, who["adult"])
        else:
            field = self._facing[who["adult"]] - self._entries(who, who["adult"])
        own = {adult: self._strikes(who, adult) for adult in (False, True)}
        won = total = 0.0
        for (adult, theirs), count in field.items():
            for ours, weight in own[adult].items():
                won += count * weight * self._share(ours, theirs)
                total += count * weight
        return won / total if total else None


class Brawl(_CardContest[int]):
    def __init__(self, cast: Sequence[HouseCharacter], settings: Settings, side: Side) -> None:
        self.key, self.name = side, brawl_name(side)
        self._side = side
        if side == "armed":
            card = quantity(_("mean armed cell"), _mean_armed_cell)
        else:
            card = quantity(_("unarmed 1s"), lambda who: who["unarmed"][1])
        self.traits = [card, *_PERSON]
        super().__init__(cast, settings)

    def _strikes(self, who: HouseCharacter, to_adult: bool) -> dict[int, int]:
        return dict(enumerate(cells_dealing(who, self._side, to_adult, self._settings)))

    def _share(self, ours: int, theirs: int) -> float:
        return blow(ours, theirs).share


def _raised_to_coma(who: HouseCharacter) -> int:
    return int(who["armed"][COMA - 1]) if who["fighter"] else 0


class DeathDuel(_CardContest[Lethal]):
    key = "death_duel"

    def __init__(self, cast: Sequence[HouseCharacter], settings: Settings) -> None:
        self.name = _("Death duel")
        self.traits = [
            quantity(_("4s on the card"), lambda who: who["armed"][COMA]),
            quantity(_("3s that Fighter makes 4s"), _raised_to_coma),
            *_PERSON,
        ]
        super().__init__(cast, settings)

    def _strikes(self, who: HouseCharacter, to_adult: bool) -> dict[Lethal, int]:
        dealing = cells_dealing(who, "armed", to_adult, self._settings, to_death=True)
        return {Lethal.among(dealing): 1}

    def _share(self, ours: Lethal, theirs: Lethal) -> float:
        return death_duel(ours, theirs).share
