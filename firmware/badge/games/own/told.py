"""What an event says of a change, in the master's words of that moment, for Results and the report.

What the player must not see goes under `secret`. A change with nothing else is `hidden`.
"""

from micropython import const

from badge.games.own.keys import OWN
from badge.store import records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from badge.games.own.body import OwnRules
    from badge.games.own.types import OwnBody

_MOST_TOLD = const(6)  # conditions and counters in one event
_ROOMY = const(1000)  # bytes; an event may hold a body three times, and must fit a journal line
_WOUNDS = const(("dead", "dying", "coma", "heavy", "light", "concussed", "stunned"))


def is_crowded(body: "OwnBody") -> bool:
    return len(records.seal(body)) > _ROOMY


def changes(rules: "OwnRules", before: "Any", after: "Any") -> "dict[str, Any]":
    old, new = rules.look(before), rules.look(after)
    facts: "dict[str, Any]" = {}
    shown = any(before.get(key) != after.get(key) for key in _WOUNDS)
    room = 2 if is_crowded(after) else _MOST_TOLD
    for name, thing in _differences(old, new):
        shown = shown or "hidden" not in thing
        if name == "began" and "warn" in thing:
            facts["harm"] = True
        if room and thing["label"]:
            room -= 1
            into = facts.setdefault("secret", {}) if "hidden" in thing else facts
            if name == "counters":
                into.setdefault(name, {})[thing["label"]] = new.count(thing["key"])
            else:
                into.setdefault(name, []).append(thing["label"])
    if "drawn" in new.own:
        facts["drawn"] = new.own["drawn"]
    if not shown:
        facts["hidden"] = True
    return facts


def _differences(old: "Any", new: "Any") -> "Any":
    for key in sorted(set(old.counts) | set(new.counts)):
        if old.counts.get(key) != new.counts.get(key) and new.counter(key):
            yield "counters", new.counter(key)
    for condition in new.conditions(lambda key: not old.holds(key)):
        yield "began", condition
    if "dead" not in new.body:  # which ends them all
        for condition in old.conditions(lambda key: not new.holds(key)):
            yield "ended", condition


def of_deadline(rules: "OwnRules", before: "Any", after: "Any") -> "dict[str, object]":
    due = rules.deadline(before)
    assert due
    at, clock = due
    facts = changes(rules, before, after)
    if clock != OWN:
        facts.pop("hidden", None)
        return facts or rules.inner.facts(before, after)
    old = rules.look(before)
    for timer in old.conditions(lambda key: old.due.get(key) == at):
        facts.setdefault("timer", timer["label"])
        if "hidden" not in timer:
            facts["label"] = facts["timer"] = timer["label"]
            facts.pop("hidden", None)
            break
    if "timer" not in facts and "began" not in facts and "ended" not in facts:
        facts["hidden"] = True  # a stun has passed, and nothing came of it
    return facts
