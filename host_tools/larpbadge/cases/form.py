"""The form of a case. It is checked first, so that a typing mistake never passes as "refused"."""

import json
from collections.abc import Callable, Sequence
from typing import Any

from badge.body import wounds
from badge.games.house import rules as house
from badge.games.sword.rules import dice, duel
from badge.settings import defaults
from larpbadge.errors import Refusal
from larpbadge.language import _, tr

Check = Callable[[Any, str], None]

_RULES = ("house", "sword", "both")
_MOST = 1_000_000_000


def _need(holds: object, where: str, english: str, russian: str) -> None:
    if not holds:
        raise Refusal(f"{where}: " + tr(f"write {english}", f"нужно {russian}"))


def _number(low: int = 0, high: int = _MOST) -> Check:
    return lambda value, where: _need(
        type(value) is int and low <= value <= high,
        where,
        f"a whole number from {low} to {high}",
        f"целое число от {low} до {high}",
    )


def _one_of(*options: object) -> Check:
    listed = ", ".join(map(json.dumps, options))
    return lambda value, where: _need(
        any(type(value) is type(option) and value == option for option in options),
        where,
        f"one of {listed}",
        f"одно из: {listed}",
    )


def _text(value: Any, where: str) -> None:
    _need(isinstance(value, str) and value.isprintable(), where, "a name", "имя")


def _anything(value: Any, where: str) -> None:
    """An answer of the wrong form is a mismatch like any other."""


def _list(item: Check, fewest: int = 0, most: int = 10_000) -> Check:
    def check(value: Any, where: str) -> None:
        size = str(most) if fewest == most else f"{fewest}-{most}"
        fits = isinstance(value, list) and fewest <= len(value) <= most
        _need(fits, where, f"a list of {size}", f"перечислить в списке значений: {size}")
        for place, each in enumerate(value):
            item(each, f"{where}[{place}]")

    return check


def _tuple(*items: Check) -> Check:
    def check(value: Any, where: str) -> None:
        _list(_anything, len(items), len(items))(value, where)
        for place, item in enumerate(items):
            item(value[place], f"{where}[{place}]")

    return check


def _object(fields: dict[str, Check], optional: Sequence[str] = ()) -> Check:
    def check(value: Any, where: str) -> None:
        _need(isinstance(value, dict), where, "an object, {...}", "записать объект, {...}")
        known = ", ".join(fields)
        for key in value:
            _need(key in fields, f"{where}.{key}", f"only {known}", f"оставить только {known}")
        for key, field in fields.items():
            if key in value:
                field(value[key], f"{where}.{key}")
            else:
                _need(key in optional, where, f'the key "{key}"', f'добавить ключ "{key}"')

    return check


_FLAG = _one_of(True, False)
_DIE = _number(1, 6)
_CELL = _number(0, house.COMA)
_SHIFT = _number(-_MOST)
_ROW = _one_of(*dice.ROWS)
_SHEET = _object(dict.fromkeys(dice.ROWS, _number()), optional=["penta"])
_RANK = _one_of("military", "civilian")
_DETAILS: dict[str, Check] = {
    "scratch": _number(),
    "light": _one_of(*wounds.LIMBS, None),
    "duel": _list(_one_of(*wounds.LIMBS)),
    "heavy": _one_of(*wounds.LIMBS, "torso", None),
} | dict.fromkeys(
    ("concussion", "coma", "finish", "bandage", "medic", "heal", "pause", "resume"), _one_of(None)
)
_PERSON = _object(
    {
        "name": _text,
        "side": _one_of("a", "b"),
        "adult": _FLAG,
        "armed": _FLAG,
        "cell": _CELL,
        "shift": _SHIFT,
        "opening": _FLAG,
        "targets": _list(_text),
    }
)


def _feint(given: Any, where: str) -> None:
    feint = _one_of(*duel.SILVER_FEINTS)
    _object({"feint": feint, "rows": _anything, "own": _SHEET, "other": _SHEET})(given, where)
    count = 2 if given["feint"] == "false_attack" else 1
    _list(_ROW, count, count)(given["rows"], f"{where}.rows")


def _people(people: Any, where: str) -> None:
    _list(_PERSON, 2, 100)(people, where)
    names = [person["name"] for person in people]
    _need(len(set(names)) == len(names), where, "each name once", "дать всем разные имена")
    for place, person in enumerate(people):
        targets, at = person["targets"], f"{where}[{place}].targets"
        _list(_one_of(*names))(targets, at)
        _need(len(set(targets)) == len(targets), at, "each name once", "убрать повтор")


def _events(events: Any, where: str) -> None:
    _list(_list(_anything, 2, 3))(events, where)
    before = 0
    for place, event in enumerate(events):
        at = f"{where}[{place}]"
        _tuple(_number(before), _one_of(*_DETAILS))(event[:2], at)
        _DETAILS[event[1]]((*event, None)[2], f"{at}[2]")
        before = event[0]


_GIVEN: dict[str, Check] = {
    "score": _object({"dice": _list(_DIE, 5, 5), "row": _ROW, "first_throw": _FLAG}),
    "feint": _feint,
    "duel": _object({"terms": _one_of(*duel.TERMS), "a": _SHEET, "b": _SHEET}),
    "line": _object({"dice": _list(_DIE, 2, 2), "modifiers": _list(_SHIFT, 2, 2)}),
    "knockdown": _object({"attacker": _RANK, "target": _RANK, "weak": _FLAG}),
    "death_duel": _object({"rounds": _list(_list(_tuple(_CELL, _SHIFT), 2, 2))}),
    "brawl": _object({"people": _people}),
    "wounds": _object({"rules": _one_of(*_RULES), "events": _events, "at": _number()}),
}
_SETTINGS: dict[str, Check] = {
    key: _FLAG if isinstance(value, bool) else _number() for key, value in defaults().items()
} | {
    "rules": _one_of(*_RULES),
    "language": _one_of("en", "ru"),
    "two_plus_two": _one_of("pair", "two_pairs"),
    "second_limb_hit": _one_of("any_limb", "same_limb"),
    "scratches_per_wound": _number(1),
}


def parse(text: str) -> dict[str, Any]:
    """One line as a case. Keys beside the four, such as a note, are left out."""
    try:
        line = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise Refusal(_("this is not JSON ({error})").format(error=error)) from error
    fields = {
        "kind": _one_of(*_GIVEN),
        "given": _anything,
        "settings": _object(_SETTINGS, optional=list(_SETTINGS)),
        "expect": _anything,
    }
    if isinstance(line, dict):
        line = {"settings": {}} | {key: line[key] for key in fields if key in line}
    _object(fields)(line, "case")
    _GIVEN[line["kind"]](line["given"], "case.given")
    return dict(line)
