"""What leads to what: which timers do harm, and which actions may avert it."""

from collections.abc import Collection, Mapping, Sequence

from badge.games.own.keys import DEAD
from badge.games.own.types import Step, Value
from larpbadge.games.own.checking.leaning import may_turn, moves
from larpbadge.games.own.rules import Rules, mentions

_CURES = ("bandage", "medic", "heal")


def started(rules: Rules, steps: Sequence[Step]) -> list[str]:
    return [
        step[1]
        for step in rules.walk(steps)
        if step[0] == "start"
        or (step[0] == "restart" and "follows" not in rules.conditions[step[1]])
    ]


def negated(test: Value) -> list[str]:
    if isinstance(test, int) or test[0] not in ("not", "and", "or"):
        return []
    if test[0] == "not":
        return list(mentions(test, "holds"))
    return [key for part in test[1:] for key in negated(part)]


def consequences(
    rules: Rules, steps: Sequence[Step], timers: bool = True, without: Collection[str] = ()
) -> list[Step]:
    """The steps, and those of every condition that they start, now or when its timer runs out."""
    found = list(rules.walk(steps))
    seen = set(without)
    while fresh := sorted(set(started(rules, found)) - seen):
        seen.update(fresh)
        for key in fresh:
            condition = rules.conditions[key]
            at_once = condition.get("lasts") == 0
            later = condition.get("then", []) if timers or at_once else []
            found += rules.walk(condition.get("on_start", []) + later)
    return found


def _harms(rules: Rules, key: str, seen: frozenset[str] = frozenset()) -> bool:
    """Does this condition's timer lead towards death or a wound?"""
    if key == DEAD or key in seen:
        return False
    steps = consequences(rules, rules.conditions[key].get("then", []))
    if DEAD in started(rules, steps):
        return True
    if any(step[0] == "wound" and step[1] not in _CURES for step in steps):
        return True
    return any(
        may_turn(rules, steps, trigger["test"], 1)
        and (other == DEAD or _harms(rules, other, seen | {key}) or _kills_at_once(rules, other))
        for other, trigger in rules.triggers.items()
        if not may_turn(rules, _certain(rules, steps), trigger["test"], -1)
    )


def _certain(rules: Rules, steps: Sequence[Step]) -> list[Step]:
    """Those that move every counter in a known direction."""
    ways = [(step, moves(rules, step).values()) for step in steps]
    return [step for step, its in ways if its and all(its)]


def _kills_at_once(rules: Rules, key: str) -> bool:
    return DEAD in started(rules, rules.conditions[key].get("on_start", []))


def _may_avert(rules: Rules, do: Sequence[Step], key: str) -> bool:
    if ["start", DEAD] in do:
        return False
    harmful = [other for other, each in rules.conditions.items() if "warn" in each]
    steps = consequences(rules, do, without=harmful)  # a worse state is no help
    for step in steps:
        if step[:2] in (["end", key], ["stop", key], ["restart", key]):
            return True
        if step[:3] == ["extend", key, 1]:
            return True
    then = list(rules.walk(rules.conditions[key].get("then", [])))
    tests = [step[1] for step in then if step[0] == "if"]
    if set(started(rules, steps)) & (set(mentions(tests, "holds")) - {key}):
        return True
    trigger = rules.triggers.get(key)
    if not trigger or not trigger["follows"]:
        return False
    test = trigger["test"]
    ended = {step[1] for step in steps if step[0] == "end"}
    return (
        may_turn(rules, steps, test, -1)
        or bool(set(started(rules, steps)) & set(negated(test)) - {DEAD})
        or bool(ended & set(mentions(test, "holds")) - set(negated(test)))
        or (any(mentions(test, "wound")) and any(s[0] == "wound" and s[1] in _CURES for s in steps))
    )


def mark_harm(rules: Rules, said: Mapping[str, bool]) -> None:
    """The badge warns of a harmful timer, puts its help first, and asks if it ran out unseen."""
    for key, condition in rules.conditions.items():
        if "lasts" in condition and said.get(key, _harms(rules, key)):
            condition["warn"] = True
    for key, condition in rules.conditions.items():
        if "warn" not in condition:
            continue
        if ["start", DEAD] in condition.get("then", []):
            condition["fatal"] = True
        condition["help"] = [
            action["key"]
            for action in rules.actions.values()
            if not (action.get("hidden") or action.get("master"))
            and _may_avert(rules, action.get("do", []), key)
        ]


def mark_chance(rules: Rules) -> None:
    for action in [*rules.actions.values(), *rules.gifts.values()]:
        steps = consequences(rules, action.get("do", []), timers=False)
        steps += [
            step
            for key, trigger in rules.triggers.items()
            if may_turn(rules, steps, trigger["test"], 1)
            or set(started(rules, steps)) & set(mentions(trigger["test"], "holds"))
            for step in consequences(rules, [["start", key]], timers=False)
        ]
        lengths = [rules.conditions[key].get("lasts") for key in started(rules, steps)]
        if any(mentions([steps, lengths], "draw", "die")):
            action["chance"] = True
