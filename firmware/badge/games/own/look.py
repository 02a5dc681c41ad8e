"""Looking at a body through the rules: counters, tests, and which actions are offered."""

from badge.games.own.keys import DEAD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable, Iterator

    from badge.games.own.book import Book
    from badge.games.own.types import Action, Condition, Counter, OwnBody, OwnCharacter, Value


class Look:
    def __init__(self, book: "Book", character: "OwnCharacter", body: "OwnBody") -> None:
        self.book, self.character, self.body = book, character, body
        self.own = body.get("own", {})
        self.counts = self.own.get("counts", {})
        self.due = self.own.get("due", {})
        self.held = self.own.get("held", {})
        self.amount = 0
        self._starts: "dict[str, int]" = {}
        self._last: "Counter | None" = None

    def counter(self, key: str) -> "Counter":
        if not self._last or self._last["key"] != key:
            self._last = self.book.get("counter", key)
        return self._last

    def start(self, counter: "Counter") -> int:
        return self.character.get("counters", {}).get(counter["name"], counter["start"])

    def count(self, key: str) -> int:
        if key not in self.counts and key not in self._starts:
            self._starts[key] = self.start(self.counter(key))
        return self.counts[key] if key in self.counts else self._starts[key]

    def holds(self, key: str) -> bool:
        return key in self.due or key in self.held

    def conditions(self, wanted: "Callable[[str], bool]" = bool) -> "Iterator[Condition]":
        """Those that hold and whose key is wanted, in the order of the file."""
        keys = [key for keys in (self.due, self.held) for key in keys if wanted(key)]
        for place in sorted(self.book.place("condition", key) for key in keys):
            if place >= 0:
                yield self.book.read(place)

    def below(self, limit: int) -> int:
        raise NotImplementedError  # the reader allows chance only in steps

    def value(self, value: "Value") -> int:
        if isinstance(value, int):
            return value
        operator = value[0]
        if operator == "amount":
            return self.amount
        if operator in ("and", "or"):
            decides = operator == "or"
            for test in value[1:]:  # `all` and `any` would double the use of the stack
                if bool(self.value(test)) == decides:
                    return decides
            return not decides
        if len(value) == 2:
            return self._of(operator, value[1])
        _, left, right = value
        return _combine(operator, self.value(left), self.value(right))

    def _of(self, operator: str, subject: "str") -> int:
        if operator == "count":
            return self.count(subject)
        if operator == "holds":
            return self.holds(subject)
        if operator == "not":
            return not self.value(subject)  # type: ignore[arg-type]
        if operator == "role":
            return subject in self.character.get("roles", ())
        if operator == "running":
            return subject in self.due
        if operator == "stopped":
            return self.held.get(subject, 0) > 0
        if operator == "wound":
            return subject in self.body
        if operator == "start":
            return self.start(self.counter(subject))
        if operator == "die":
            return 1 + self.below(int(subject))
        return self.value(self.counter(subject)["max" if operator == "max" else "min"])

    def applies(self, test: "Value") -> bool:
        """For the dead, a test counts only if it names a condition that they have."""
        return bool(self.value(test)) and (not self.holds(DEAD) or self._names_held(test))

    def _names_held(self, test: "Value") -> bool:
        if isinstance(test, int):
            return False
        if test[0] in ("and", "or"):
            return any(self._names_held(part) for part in test[1:])
        return test[0] in ("holds", "running", "stopped") and self.holds(test[1])

    def offers(self, action: "Action") -> bool:
        if "once" in action and action["key"] in self.own.get("used", "").split():
            return False
        return self.applies(action.get("when", 1))


def _combine(operator: str, left: int, right: int) -> int:
    if operator == "=":
        return left == right
    if operator == "<":
        return left < right
    if operator == ">":
        return left > right
    if operator == "<=":
        return left <= right
    if operator == ">=":
        return left >= right
    if operator == "!=":
        return left != right
    if operator == "+":
        return left + right
    if operator == "-":
        return left - right
    if operator == "*":
        return left * right
    return left // right if right else 0
