"""Which conditions play can start, and which tests can ever hold."""

import itertools
from collections.abc import Mapping, Sequence

from badge.games.own.keys import DEAD
from badge.games.own.look import Look
from badge.games.own.types import Action, Step, Value
from larpbadge.games.own.checking import flow
from larpbadge.games.own.rules import Rules, mentions

_MOST_CASES = 4000  # tried for one test, beyond which it is taken to be possible
_SUMS = ("start", "min", "max", "+", "-", "*", "/")
CONDITION_TESTS = ("holds", "running", "stopped")


class Possible:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.startable = {DEAD}  # a master, or a wound, can always kill
        self._reach()

    def _reach(self) -> None:
        rules = self.rules
        while True:
            steps: list[Step] = []
            for action in [*rules.actions.values(), *rules.gifts.values()]:
                if ("hidden" not in action or "by" in action) and self.offerable(action):
                    steps += action.get("do", [])
            for key in self.startable:
                condition = rules.conditions[key]
                steps += condition.get("then", []) + condition.get("on_start", [])
                steps += condition.get("on_end", [])
            found = {key for key, each in rules.triggers.items() if self._possible(each["test"])}
            found.update(flow.started(rules, steps))
            if found <= self.startable:
                return
            self.startable |= found

    def _implied(self, test: Value) -> list[Value]:
        """The tests of the conditions that it needs, and that hold only while those do."""
        parts = test[1:] if isinstance(test, list) and test[0] == "and" else [test]
        triggers = [each for each in self.rules.triggers.values() if each["follows"]]
        return [each["test"] for each in triggers if ["holds", each["key"]] in parts]

    def offerable(self, action: Action) -> bool:
        test = action.get("when", 1)
        return self._possible(test) and self._possible(["and", test, *self._implied(test)])

    def certainly(self, test: Value) -> bool:
        """It can hold, and that is no guess."""
        follows = [key for key, each in self.rules.triggers.items() if each["follows"]]
        hard = list(mentions(test, *_SUMS)) or set(mentions(test, "holds")) & set(follows)
        return not hard and self._possible(test)

    def _possible(self, test: Value) -> bool:
        """Could it hold for some character? A test that is hard to judge is taken to."""
        if list(mentions(test, *_SUMS)):
            return all(map(self._possible, _plain_parts(test)))
        facts: dict[tuple[str, str], Sequence[int]] = {}
        for operator in ("role", "wound"):
            facts |= {(operator, key): (0, 1) for key in mentions(test, operator)}
        for operator in CONDITION_TESTS:
            for key in mentions(test, operator):
                facts[operator, key] = (0, 1) if key in self.startable else (0,)
        near = {number + step for number in _numbers(test) | {0} for step in (-1, 0, 1)}
        for key in mentions(test, "count"):
            low, high = self.rules.counters[key]["min"], self.rules.counters[key]["max"]
            ends = {end for end in (low, high) if isinstance(end, int)}
            facts["count", key] = [
                count
                for count in near | ends
                if not (isinstance(low, int) and count < low)
                and not (isinstance(high, int) and count > high)
            ]
        for number, case in enumerate(itertools.product(*facts.values())):
            if number > _MOST_CASES or _Case(dict(zip(facts, case, strict=True))).value(test):
                return True
        return False


class _Case(Look):
    """Evaluates a test as the badge does, on facts that are supposed."""

    def __init__(self, facts: Mapping[tuple[str, str], int]) -> None:
        self._facts = facts

    def _of(self, operator: str, subject: str) -> int:
        if operator == "not":
            return super()._of(operator, subject)
        return self._facts[operator, subject]


def _plain_parts(test: Value) -> list[Value]:
    """The parts of a test that must all hold, without those that do sums."""
    parts = test[1:] if isinstance(test, list) and test[0] == "and" else []
    plain = [p for p in parts if not list(mentions(p, *_SUMS))]
    return [["and", *plain]] if plain else []


def _numbers(value: object) -> set[int]:
    if isinstance(value, list):
        return set().union(*map(_numbers, value))
    return {value} if isinstance(value, int) else set()
