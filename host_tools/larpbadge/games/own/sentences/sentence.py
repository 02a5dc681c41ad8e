"""Tests, as rules.toml writes them: "hits < max and not poisoned"."""

from badge.games.own.types import Value
from larpbadge.game import options
from larpbadge.games.own.sentences import names
from larpbadge.games.own.sentences.names import Scope
from larpbadge.games.own.sentences.sums import Sums
from larpbadge.language import _
from larpbadge.tables.mistakes import Mistake

_COMPARISONS = {sign: sign for sign in ("=", "<", ">", "<=", ">=", "!=")} | {"==": "=", "<>": "!="}


class Sentence(Sums):
    def test(self) -> Value:
        parts = [self._all()]
        while self.take("or"):
            parts.append(self._all())
        return ["or", *parts] if parts[1:] else parts[0]

    def _all(self) -> Value:
        parts = [self._one()]
        while self.take("and") or self.take_sign(","):
            parts.append(self._one())
        return ["and", *parts] if parts[1:] else parts[0]

    def _one(self) -> Value:
        start = self.at
        found = self.take_name("condition", "role", "counter")
        if found:
            kind, key = found
            if kind == "role":
                return ["role", key]
            if kind == "condition":
                return [next(filter(self.take, ("running", "stopped")), "holds"), key]
            self.at, self.subject = start, key
            return self._comparison()
        if self.take("not"):
            return ["not", self._one()]
        if wound := self._wound():
            return wound
        if self.words[self.at + 1 : self.at + 2] == ("%",):
            return self._percent()
        if self.peek() == "(":
            return self._bracket()
        begins_number = self.take("amount") or any(map(self.take, ("max", "min", "first")))
        self.at = start
        if begins_number or not self.peek().isalpha():
            return self._comparison()
        raise self.unknown("condition", "counter", "role")

    def _wound(self) -> Value | None:
        if not self.scope.has_wounds:
            return None
        if self.take_term(names.WOUNDED):
            return ["or", *(["wound", key] for key in ("light", "heavy", "coma", "concussed"))]
        found = (key for key, term in names.WOUND_TESTS.items() if self.take_term(term))
        return next((["wound", key] for key in found), None)

    def _percent(self) -> Value:
        self._only_in_steps()
        share = self._factor()
        self.take_sign("%")
        return ["<=", ["die", 100], share]

    def _bracket(self) -> Value:
        """It holds a test, or begins a sum."""
        start = self.at
        self.take_sign("(")
        try:
            test = self.test()
            if self.take_sign(")") and self.peek() not in (*_COMPARISONS, *"+-*/"):
                return test
        except Mistake:
            if "(" in self.words[start + 1 :] or ")" not in self.words[start:]:
                raise
        self.at = start
        return self._comparison()

    def _comparison(self) -> Value:
        left = self.number()
        if sign := self.take_sign(*_COMPARISONS):
            return [_COMPARISONS[sign], left, self.number()]
        if isinstance(left, list) and left[0] == "count":
            return [">", left, 0]
        raise self.stuck()


def _text(value: object) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise options.misfit(value, _('text in "quotes"'))
    return str(value)


def read_number(value: object, scope: Scope, subject: str | None = None) -> Value:
    sentence = Sentence(_text(value), scope)
    sentence.subject = subject
    return sentence.finish(sentence.number())


def read_time(value: object, scope: Scope) -> Value:
    sentence = Sentence(_text(value), scope, in_step=True)  # a timer is wound in a step
    return sentence.finish(sentence.time())


def read_test(value: object, scope: Scope) -> Value:
    """Of a list of tests, all must hold."""
    tests = []
    for item in value if isinstance(value, list) and value else [value]:
        sentence = Sentence(_text(item), scope)
        tests.append(sentence.finish(sentence.test()))
    return ["and", *tests] if tests[1:] else tests[0]
