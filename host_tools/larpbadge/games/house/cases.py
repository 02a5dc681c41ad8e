"""The form of House's rule cases. `onchip/house_cases.py` answers them."""

from typing import Any

from badge.games.house.rules import COMA
from larpbadge.cases.checks import (
    FLAG,
    MOST,
    Check,
    list_of,
    need,
    number,
    object_of,
    one_of,
    text,
    tuple_of,
)
from larpbadge.language import _

_CELL = number(0, COMA)
_SHIFT = number(-MOST)
_PERSON = object_of(
    {
        "name": text,
        "side": one_of("a", "b"),
        "adult": FLAG,
        "armed": FLAG,
        "cell": _CELL,
        "shift": _SHIFT,
        "opening": FLAG,
        "targets": list_of(text),
    }
)


def _each_once(names: list[str], where: str) -> None:
    need(len(set(names)) == len(names), where, _("write each name once"))


def _people(people: list[dict[str, Any]], where: str) -> None:
    list_of(_PERSON, 2, 100)(people, where)
    names = [person["name"] for person in people]
    _each_once(names, where)
    for place, person in enumerate(people):
        at = f"{where}[{place}].targets"
        list_of(one_of(*names))(person["targets"], at)
        _each_once(person["targets"], at)


FORMS: dict[str, Check] = {
    "death_duel": object_of({"rounds": list_of(list_of(tuple_of(_CELL, _SHIFT), 2, 2))}),
    "brawl": object_of({"people": _people}),
}
SETTINGS: dict[str, Check] = {}
