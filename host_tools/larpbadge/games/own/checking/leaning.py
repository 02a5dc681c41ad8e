"""Whether steps that change counters may make a test true or false. In doubt, they may."""

import operator
from collections.abc import Iterator, Sequence

from badge.games.own.types import Step, Value
from larpbadge.games.own.rules import Rules, mentions

_COMPARISONS = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_RISING = {">": 1, ">=": 1, "<": -1, "<=": -1}


def moves(rules: Rules, step: Step) -> dict[str, int]:
    """Each counter that one step changes, and which way: 1, -1, or 0 if it is not known."""
    if step[0] in ("add", "share"):
        return dict.fromkeys(step[1], int(step[2]))
    if step[0] != "set":
        return {}
    _verb, key, value = step
    counter = rules.counters[key]
    if value == ["start", key]:
        return {key: 1 if counter["start"] else -1}
    if value in (["max", key], counter["max"]):
        return {key: 1}
    if isinstance(value, list) and value[1] == ["count", key] and value[0] in ("+", "-", "*", "/"):
        return {key: 1 if value[0] in ("+", "*") else -1}
    return {key: -1 if value in (["min", key], counter["min"], 0) else 0}


def _comparisons(test: Value, wanted: int) -> Iterator[tuple[Step, int]]:
    """Each comparison in a test, and whether it must become true (1) or false (-1) to help."""
    if isinstance(test, int):
        return
    if test[0] == "not":
        yield from _comparisons(test[1], -wanted)
    elif test[0] in ("and", "or"):
        for part in test[1:]:
            yield from _comparisons(part, wanted)
    elif test[0] in _COMPARISONS:
        yield test, wanted


def _lean(rules: Rules, comparison: Step, key: str) -> int:
    """Which way the counter on its left must move to make it true."""
    sign, _left, right = comparison
    counter, equal = rules.counters[key], 1 if sign == "=" else -1
    if sign in _RISING:
        return _RISING[sign]
    if right in (counter["min"], ["min", key]):
        return -equal
    return equal if right in (counter["max"], ["max", key]) else 0


def _stops_short(step: Step, comparison: Step) -> bool:
    """A step like "hits - 1 down to 0" never makes "hits < 0" or "hits = min" true."""
    sign, _left, right = comparison
    if step[0] != "add" or step[2] > 0 or not isinstance(step[4], int) or sign in (">", ">=", "!="):
        return False
    if isinstance(right, int):
        return right < step[4] or (right == step[4] and sign == "<")
    return bool(right[0] == "min")


def _may_decide(rules: Rules, step: Step, comparison: Step, wanted: int) -> bool:
    sign, left, right = comparison
    for key, way in moves(rules, step).items():
        if key in mentions(right, "count"):
            return True
        if key not in mentions(left, "count") or (wanted > 0 and _stops_short(step, comparison)):
            continue
        to_a_number = step[0] == "set" and isinstance(step[2], int)
        if to_a_number and left == ["count", key] and isinstance(right, int):
            return bool(_COMPARISONS[sign](step[2], right)) == (wanted > 0)
        if way * wanted * _lean(rules, comparison, key) >= 0:
            return True
    return False


def may_turn(rules: Rules, steps: Sequence[Step], test: Value, wanted: int) -> bool:
    """May these steps make a test true (1), or false (-1), by changing a counter?"""
    comparisons = list(_comparisons(test, wanted))
    return any(
        _may_decide(rules, step, *comparison)
        for step in rules.walk(steps)
        for comparison in comparisons
    )
