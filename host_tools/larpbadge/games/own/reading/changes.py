"""What rules.toml changes in the badge and the other rule sets, as keys of the settings."""

import re
import time
from collections.abc import Callable

from badge import details
from larpbadge.game import options
from larpbadge.game.toml_file import Table, TomlFile
from larpbadge.games.own.reading import renames
from larpbadge.games.own.reading.labels import Labels
from larpbadge.games.own.rules import Rules
from larpbadge.games.own.sentences.names import phrase
from larpbadge.language import _
from larpbadge.tables.mistakes import Mistake, did_you_mean
from larpbadge.tables.text import quote
from larpbadge.tables.words import Term

TOP_LEVEL = ("format",)
KEYS = ("quiet_hours", "changes", "rename")
_MOST_QUIET = 3
_AIDS = ("bandage", "medic", "heal")
# What the other rule sets let a game switch off. One that is not here goes by its key.
ACTIVITIES = {
    "group": Term("an activity", "group fights"),
    "ages": Term("an activity", "children against adults"),
    "death_duel": Term("an activity", "the death duel"),
    "pick": Term("an activity", "picking a cell"),
    "line": Term("an activity", "the Line"),
    "duel": Term("an activity", "the dice duel"),
    "fists": Term("an activity", "fists"),
    "fencing": Term("an activity", "spoken fencing"),
    "shot": Term("an activity", "shots"),
    "scratch": Term("an activity", "scratches"),
    "stun": Term("an activity", "stunning"),
    "bind": Term("an activity", "binding"),
    "finish": Term("an activity", "finishing off"),
    "illness": Term("an activity", "illness"),
}
_HOURS = re.compile(r"([01]?[0-9]|2[0-4])(?:[:.]([0-5][0-9]))?")


def read(
    file: TomlFile, document: Table, rules: Rules, labels: Labels, beside: str
) -> dict[str, object]:
    """A key is there only if the file sets it, so that other badges do not go out of date."""
    settings: dict[str, object] = {}
    if "quiet_hours" in document:
        settings |= _quiet_hours(file, document["quiet_hours"])
    if pairs := renames.read(file, document.get("rename", {}), rules, labels):
        settings["rename"] = pairs
    if "changes" in document and not beside:
        file.wrong(
            ("changes",),
            _('this changes House and Sword, but game.toml has rules = "own". Remove one of them.'),
        )
    elif "changes" in document:
        settings |= _changes(file, document["changes"], rules, beside)
    return settings


def _time_of_day(text: str) -> int:
    found = _HOURS.fullmatch(text.strip())
    if not found:
        raise ValueError(text)
    return (int(found[1]) * 3600 + int(found[2] or 0) * 60) % (24 * 3600)


def _spans(value: object) -> list[list[int]]:
    items = value if isinstance(value, list) else [value]
    spans = []
    for item in ",".join(map(str, items)).split(","):
        try:
            start, end = map(_time_of_day, re.split("[-–—]", item))
        except ValueError:
            raise options.misfit(item, _('the hours in quotes, like "02:00-09:00"')) from None
        if start == end:
            raise options.misfit(item, _("an end that differs from the start"))
        spans.append([start, end])
    if len(spans) > _MOST_QUIET:
        raise Mistake(_("a day may have {most} quiet spans. Join some.").format(most=_MOST_QUIET))
    minutes = [
        minute % (24 * 60)
        for start, end in spans
        for minute in range(start // 60, (end if end > start else end + 24 * 3600) // 60 + 1)
    ]
    if len(set(minutes)) < len(minutes):
        raise Mistake(_("these spans overlap or touch. Write them as one."))
    return spans


def _quiet_hours(file: TomlFile, section: object) -> dict[str, object]:
    given = file.read(("quiet_hours",), section, {"daily": _spans})
    if isinstance(section, dict) and not section:
        file.wrong(("quiet_hours",), _('give the hours, like daily = "02:00-09:00".'))
    if "daily" not in given:
        return {}
    return {"quiet": given["daily"], "utc_offset": time.localtime().tm_gmtoff}


def _changes(file: TomlFile, section: object, rules: Rules, beside: str) -> dict[str, object]:
    activities = [name for ruleset in details.played(beside) for name in ruleset.activities]

    def off(value: object) -> list[str]:
        items = ",".join(map(str, value if isinstance(value, list) else [value])).split(",")
        named = {
            phrase(spelling): key
            for key, term in ACTIVITIES.items()
            for spelling in term.spellings()
        }
        choice = options.one_of(*activities)
        return [
            choice.read(named.get(phrase(item), item.strip())) for item in items if item.strip()
        ]

    def role(value: object) -> str:
        for each in rules.roles.values():
            if phrase(str(value)) in (phrase(each.name), phrase(each.label)):
                return each.label
        raise Mistake(
            _("{name} is not {what} of these rules.").format(name=quote(value), what=_("a role"))
            + (
                did_you_mean(str(value), rules.roles)
                or _(" Correct the name, or add a section {heading}.").format(
                    heading=f"[role.{value}]"
                )
            )
        )

    readers: dict[str, Callable[[object], object]] = {
        "off": off,
        "card_cells": options.Number(6, 42).read,
        "concussion_lasts": options.duration,
        "bandage_lasts": options.duration,
        **{f"{aid}_by": role for aid in _AIDS},
    }
    given = file.read(("changes",), section, readers)
    given["aid_roles"] = {aid: given.pop(f"{aid}_by") for aid in _AIDS if f"{aid}_by" in given}
    return {key: value for key, value in given.items() if value}
