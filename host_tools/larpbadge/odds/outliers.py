"""Who stands far from the rest of the cast, and what on their card explains it."""

from collections.abc import Sequence
from statistics import median_low, quantiles
from typing import Any

from badge.games.house import card
from badge.games.house import rules as house
from badge.games.sword.rules import duel
from larpbadge.game.cast import Character
from larpbadge.game.vocabulary import LEVELS, ROSTER_COLUMNS, label
from larpbadge.language import _
from larpbadge.odds.standings import Shares

FEWEST = 4  # characters in a contest before any can be called unusual
GAP = 0.2  # the least distance from the median: in a uniform cast any difference passes the fences
LOPSIDED = 0.1  # in a varied cast the fences lie outside 0..1, so they are held this far inside

# What decides each contest. More of a trait is always better.
_TRAITS = {
    "armed": ("mean_cell", "fighter", "adult"),
    "unarmed": ("ones", "fighter", "adult"),
    "death_duel": ("fours", "threes", "fighter", "adult"),
    "dice_duel": ("level", *duel.SILVER_FEINTS, *duel.GOLD_FEINTS),
    "line": ("line",),
}


def _trait(who: Character, trait: str) -> Any:
    if trait == "mean_cell":
        return round(sum(cell * count for cell, count in enumerate(who["armed"])) / card.CELLS, 1)
    if trait == "level":
        return list(LEVELS).index(who["level"])
    if trait == "ones":
        return who["unarmed"][1]
    if trait == "fours":
        return who["armed"][house.COMA]
    if trait == "threes":
        return who["armed"][house.COMA - 1] * who["fighter"]
    return who[trait] if trait in who else who["feints"].get(trait, 0)


def _reason(trait: str, value: Any, usual: Any) -> str:
    if trait == "fighter":
        return _("Fighter") if value else _("not a Fighter")
    if trait == "adult":
        if value:
            return _("an adult among children")
        return _("a child among adults")
    if trait == "level":
        value, usual = (label(LEVELS, list(LEVELS)[each]) for each in (value, usual))
    elif trait == "line":
        value, usual = (f"{each:+}" if each else "0" for each in (value, usual))
    name = {
        "mean_cell": _("mean armed cell"),
        "ones": _("unarmed 1s"),
        "fours": _("4s on the card"),
        "threes": _("3s that Fighter makes 4s"),
        "line": _("Line modifier"),
    }.get(trait) or label(ROSTER_COLUMNS, trait).replace("_", " ").lower()
    said = _("{name}: {value} (usually {usual})").format(name=name, value=value, usual=usual)
    return said.replace(".", _("."))


def find(
    cast: Sequence[Character], shares: Sequence[Shares], contest: str, error: float
) -> list[dict[str, Any]]:
    """Those beyond Tukey's fences and far from the median by more than the simulation's error."""
    rated = [
        (who, share)
        for who, row in zip(cast, shares, strict=True)
        if (share := row[contest]) is not None
    ]
    if len(rated) < FEWEST:
        return []
    low, middle, high = quantiles([share for _, share in rated], method="inclusive")
    reach = 1.5 * (high - low)
    floor = min(max(low - reach, LOPSIDED), middle - GAP)
    ceiling = max(min(high + reach, 1 - LOPSIDED), middle + GAP)
    usual = {
        trait: median_low([_trait(who, trait) for who, _ in rated]) for trait in _TRAITS[contest]
    }
    return [
        {
            "name": who["name"],
            "contest": contest,
            "share": share,
            "median": middle,
            "why": [
                _reason(trait, _trait(who, trait), value)
                for trait, value in usual.items()
                if (_trait(who, trait) - value) * (share - middle) > 0
            ],
        }
        for who, share in sorted(rated, key=lambda each: -each[1])
        if not floor - error <= share <= ceiling + error
    ]
