"""Own rules in `status`, and what new rules do to a game in play."""

from binascii import crc32
from typing import cast

from badge.body.rules import BodyRules
from badge.body.state import state as worst
from badge.games.own.body import OwnRules
from badge.games.own.book import version
from badge.games.own.keys import DEAD
from badge.games.own.look import Look
from badge.games.own.types import Condition, OwnCharacter, OwnLoad
from badge.screen.words import clock
from badge.store.state import character
from badge.store.types import Load
from larpbadge.games.own.packing import opened, pack
from larpbadge.games.own.timeline import state
from larpbadge.language import _
from larpbadge.record.part import Part, Saved
from larpbadge.tables.text import quote

_MOST_TIMERS = 100  # followed in search of a death


def _rules(saved: Saved) -> OwnRules | None:
    """None if there is no file of rules, or it is damaged, which the read tells of."""
    load, who = cast(OwnLoad, saved.load), cast(OwnCharacter, character(saved.state))
    name = load.get("own_rules", "")
    data = saved.files.get(name, b"")
    if not name.endswith(f"{crc32(data):08x}"):
        return None
    return OwnRules(BodyRules(load["settings"]), who, version(load), opened(data))


def _look(saved: Saved) -> Look | None:
    rules = _rules(saved)
    return rules.look(rules.settle(saved.state["body"], saved.now)) if rules else None


def _dies_in(saved: Saved, seen: Look) -> int | None:
    """Game seconds left if nobody does anything."""
    rules = _rules(saved)
    assert rules
    now = seen.body.get("paused", saved.now)
    body = seen.body.copy()
    body.pop("paused", None)
    for _timer in range(_MOST_TIMERS):
        due = rules.deadline(body)
        if "dead" in seen.body or not due:
            break
        body = rules.settle(body, due[0])
        if "dead" in body:
            return due[0] - now
    return None


def _retimed(old: Condition, new: Condition) -> bool:
    return "lasts" in new and new["lasts"] != old.get("lasts")


class Status(Part):
    def files(self, load: Load) -> list[str]:
        return [cast(OwnLoad, load)["own_rules"]]

    def facts(self, saved: Saved | None) -> dict[str, object]:
        seen = _look(saved) if saved else None
        if not saved or not seen:
            return {"counters": {}, "conditions": []}
        counters, conditions = state(seen)
        facts: dict[str, object] = {"counters": counters, "conditions": conditions}
        facts["shown"] = [each["label"] for each in seen.conditions() if each["key"] != DEAD]
        return facts | {"state": worst(seen.body), "dies_in": _dies_in(saved, seen)}

    def lines(self, saved: Saved) -> list[str]:
        seen = _look(saved)
        if not seen:
            return []
        now = seen.body.get("paused", saved.now)
        counts = [
            f"{each['label']} {seen.count(each['key'])}" for each in seen.book.each("counter")
        ]
        conditions = [
            each["label"]
            + (f" ({clock(seen.due[each['key']] - now)})" if each["key"] in seen.due else "")
            for each in seen.conditions()
            if each["label"]
        ]
        lines = [_("Counters: {listed}.").format(listed=", ".join(counts))] if counts else []
        if conditions:
            lines.append(_("Conditions: {listed}.").format(listed=", ".join(conditions)))
        return lines

    def notes(self, before: Saved, after: Saved) -> list[str]:
        if before.load.get("own_rules") in (None, after.load.get("own_rules")):
            return []
        seen, new_rules = _look(before), _rules(after)
        if not seen:
            return []
        book = new_rules.book if new_rules else opened(pack({}))
        notes = []
        for condition in seen.conditions():
            new, label = book.get("condition", condition["key"]), quote(condition["label"])
            if not new and condition["key"] != DEAD:
                notes.append(
                    _(
                        "The condition {label} is gone from the rules. It ends on this badge, and "
                        "nothing follows from it."
                    ).format(label=label)
                )
            elif new and condition["key"] in seen.due and _retimed(condition, new):
                notes.append(
                    _("The running timer of {label} keeps its old time.").format(label=label)
                )
        for key in seen.counts:
            if not book.get("counter", key):
                notes.append(
                    _("The counter {label} is gone from the rules. It stood at {count}.").format(
                        label=quote(seen.counter(key)["label"]), count=seen.count(key)
                    )
                )
        return notes
