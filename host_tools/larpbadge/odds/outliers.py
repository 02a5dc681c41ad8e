"""Who stands far from the rest of the cast, and what on their card explains it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from statistics import median_low, quantiles
from typing import TypedDict

from larpbadge.game.cast import Character
from larpbadge.language import _
from larpbadge.odds.part import Contest
from larpbadge.odds.tables import Chance, Table

_FEWEST = 4  # characters in a contest before any can be called unusual
_GAP = 0.2  # the least distance from the median: in a uniform cast any difference passes the fences
_LOPSIDED = 0.1  # in a varied cast the fences lie outside 0..1, so they are held this far inside
_MOST_NAMES = 6


class Outlier(TypedDict):
    name: str
    contest: str
    share: float
    median: float
    why: list[str]


def find(contest: Contest[Character], rated: Sequence[tuple[Character, float]]) -> list[Outlier]:
    """Those beyond Tukey's fences and far from the median by more than the simulation's error.

    `rated` is everyone who takes part in the contest, with their share.
    """
    if len(rated) < _FEWEST:
        return []
    low, median, high = quantiles([share for who, share in rated], method="inclusive")
    reach = 1.5 * (high - low)
    error = contest.simulation.error if contest.simulation else 0
    floor = min(max(low - reach, _LOPSIDED), median - _GAP) - error
    ceiling = max(min(high + reach, 1 - _LOPSIDED), median + _GAP) + error
    usuals = [median_low(trait.of(who) for who, share in rated) for trait in contest.traits]

    def reasons(who: Character, share: float) -> list[str]:
        """The traits that differ from the usual in the same direction as the share does."""
        return [
            trait.reason(trait.of(who), usual)
            for trait, usual in zip(contest.traits, usuals, strict=True)
            if (trait.of(who) - usual) * (share - median) > 0
        ]

    unusual = [
        Outlier(
            name=who["name"],
            contest=contest.key,
            share=share,
            median=median,
            why=reasons(who, share),
        )
        for who, share in rated
        if not floor <= share <= ceiling
    ]
    return sorted(unusual, key=lambda outlier: -outlier["share"])


def _some(names: list[str]) -> str:
    """The cast's table marks every outlier, so a long list is cut short."""
    listed, more = ", ".join(names[:_MOST_NAMES]), len(names) - _MOST_NAMES
    return listed + _(" and {more} more").format(more=more) if more > 0 else listed


def table(found: Sequence[Outlier], contest_names: Mapping[str, str], cast_size: int) -> Table:
    title = _("Outliers")
    if cast_size < _FEWEST:
        return Table(title, _("The cast is too small to tell."))
    if not found:
        return Table(title, _("Nobody is far from the rest."))
    alike: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for outlier in found:
        way = _("stronger") if outlier["share"] > outlier["median"] else _("weaker")
        wins = f"{way}: {Chance(outlier['share'])}"
        usual = str(Chance(outlier["median"]))
        why = "; ".join(outlier["why"]) or _("the card as a whole")
        alike[contest_names[outlier["contest"]], wins, usual, why].append(outlier["name"])
    return Table(
        title,
        _("Far from the rest of the cast. That is no mistake if you meant it."),
        [_("Who"), _("Where"), _("Wins"), _("Median"), _("Why")],
        [[_some(names), *cells] for cells, names in alike.items()],
    )
