"""The form of a case. It is checked first, so that a typing mistake never passes as "refused".

A rule set's `cases` module adds its kinds in `FORMS`, and in `SETTINGS` those of its settings
that are no plain flag or number.
"""

import json
from typing import Any, TypedDict

from badge.body.state import LIMBS
from badge.body.wounds import EVENTS
from badge.rulesets import ALL_LISTED, names
from badge.settings import defaults
from larpbadge import language, rulesets
from larpbadge.cases.checks import (
    FLAG,
    Check,
    anything,
    list_of,
    number,
    object_of,
    one_of,
    tuple_of,
)
from larpbadge.errors import Refusal
from larpbadge.language import _


class Case(TypedDict):
    kind: str
    given: object
    settings: dict[str, object]
    expect: object


_RULES = one_of(*names(ALL_LISTED), ALL_LISTED)
_NO_DETAIL = one_of(None)
_DETAILS: dict[str, Check] = {
    "scratch": number(),
    "light": one_of(*LIMBS, None),
    "duel": list_of(one_of(*LIMBS)),
    "heavy": one_of(*LIMBS, "torso", None),
    "clock": number(),
}


def _events(events: list[list[Any]], where: str) -> None:
    list_of(list_of(anything, 2, 3))(events, where)
    earliest = 0
    for place, (second, name, *detail) in enumerate(events):
        at = f"{where}[{place}]"
        tuple_of(number(earliest), one_of(*EVENTS))([second, name], at)
        _DETAILS.get(name, _NO_DETAIL)(detail[0] if detail else None, f"{at}[2]")
        earliest = second


def _forms() -> dict[str, Check]:
    forms: dict[str, Check] = {}
    for part in rulesets.parts(ALL_LISTED, "cases"):
        forms |= part.FORMS
    return forms | {"wounds": object_of({"rules": _RULES, "events": _events, "at": number()})}


def _settings() -> dict[str, Check]:
    checks = {
        key: FLAG if isinstance(value, bool) else number() for key, value in defaults().items()
    }
    checks |= {
        "rules": _RULES,
        "language": one_of(*language.LANGUAGES),
        "second_limb_hit": one_of("any_limb", "same_limb"),
        "scratches_per_wound": number(1),
    }
    for part in rulesets.parts(ALL_LISTED, "cases"):
        checks |= part.SETTINGS
    return checks


def parse(text: str) -> Case:
    """One line as a case. Keys beside the four, such as a note, are left out."""
    try:
        line = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise Refusal(_("this is not JSON ({error})").format(error=error)) from error
    forms, settings = _forms(), _settings()
    fields = {
        "kind": one_of(*forms),
        "given": anything,
        "settings": object_of(settings, optional=list(settings)),
        "expect": anything,
    }
    if isinstance(line, dict):
        line = {"settings": {}} | {key: line[key] for key in fields if key in line}
    object_of(fields)(line, "case")
    forms[line["kind"]](line["given"], "case.given")
    return Case(
        kind=line["kind"], given=line["given"], settings=line["settings"], expect=line["expect"]
    )
