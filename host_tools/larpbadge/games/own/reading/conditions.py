"""[condition.NAME], with death and the monsters' wait, which every game has."""

import re
from functools import partial
from typing import cast

from badge.games.own.keys import DEAD
from badge.games.own.types import Condition, Value
from larpbadge.game.toml_file import Table
from larpbadge.games.own.reading.entries import Entries, Entry, Given, Readers, switch
from larpbadge.games.own.reading.labels import rows
from larpbadge.games.own.rules import COMING_BACK, MONSTER
from larpbadge.games.own.sentences.sentence import (
    read_time,
)
from larpbadge.language import _, pgettext
from larpbadge.tables.mistakes import Mistake

_MONSTERS_WAIT = 300


def read(entries: Entries, document: Table) -> dict[str, bool]:
    """Returns where the master has said whether a timer does harm."""
    warns: dict[str, bool] = {}
    for entry in entries.of_kind["condition"]:
        _condition(entries, entry, warns)
    entries.rules.conditions.setdefault(DEAD, {"key": DEAD, "name": DEAD, "label": ""})
    _monsters(entries, document.get("monsters", {}))
    return warns


def _lasts(entries: Entries, value: object) -> Value:
    lasts = read_time(value, entries.scope)
    if lasts == 0 and not re.search("[0-9]", str(value)):
        raise Mistake(_("for a condition with no timer, leave this line out."))
    return lasts


def _condition(entries: Entries, entry: Entry, warns: dict[str, bool]) -> None:
    readers: Readers = {
        "text": entries.labels.text,
        "while": entries.test,
        "starts_when": entries.test,
        "lasts": partial(_lasts, entries),
        **dict.fromkeys(("then", "on_start", "on_end"), entries.steps),
        **dict.fromkeys(("repeats", "hidden"), switch),
        "warn": lambda value: warns.setdefault(entry.key, switch(value)),
    }
    given = entries.given(entry, readers)
    given.pop("warn", None)
    if "text" in given:
        given["rows"] = rows(given["text"])
    if "while" in given and "starts_when" in given:
        entries.file.wrong((*entry.at, "starts_when"), _("use while or starts_when, not both."))
    for key in ("then", "repeats"):
        if key in given and "lasts" not in entry.table:
            entries.file.wrong(
                (*entry.at, key), _('this needs a timer. Add one, like lasts = "15 min".')
            )
    if entry.key == DEAD:
        given.pop("hidden", None)
        if "label" not in entry.table:
            given["label"] = ""  # the badge has its own word, in each language
    # Death never ends by itself, so for it `while` means no more than `starts_when`.
    follows = "while" in given and entry.key != DEAD
    tests = [given.pop(key) for key in ("while", "starts_when") if key in given]
    if tests:
        entries.rules.triggers[entry.key] = {
            "key": entry.key,
            "test": tests[0],
            "follows": follows,
        }
    if follows:
        given["follows"] = True
    entries.rules.conditions[entry.key] = cast(
        Condition, {"key": entry.key, "name": entry.name} | given
    )


def _monsters(entries: Entries, table: object) -> None:
    readers: Readers = {"back_after": partial(_lasts, entries), "then": entries.steps}
    given: Given = entries.file.read(("monsters",), table, readers)
    entries.places["condition", COMING_BACK] = ("monsters",)
    entries.rules.triggers[COMING_BACK] = {
        "key": COMING_BACK,
        "test": ["and", ["role", MONSTER], ["holds", DEAD]],
        "follows": True,
    }
    entries.rules.conditions[COMING_BACK] = {
        "key": COMING_BACK,
        "name": "coming_back",
        "label": entries.labels.ours(lambda: pgettext("a dead monster", "Coming back")),
        "follows": True,
        "monsters": True,
        "lasts": given.get("back_after", _MONSTERS_WAIT),
        "then": given.get("then", [["respawn"]]),
    }
