"""Numbers and tests, as rules.toml writes them: "hits < max and not poisoned"."""

import re

from badge.games.own.types import Value
from larpbadge.game import options
from larpbadge.games.own.sentences import names
from larpbadge.games.own.sentences.names import WORDS, Phrase, Scope, phrase, phrases
from larpbadge.language import _
from larpbadge.tables.mistakes import Mistake, did_you_mean
from larpbadge.tables.text import quote
from larpbadge.tables.words import Term

LARGEST = 9999
_MOST_WORDS = 60
_DEEPEST = 8  # the badge evaluates by recursion, on a small stack
_MOST_DICE = 6
_COMPARISONS = {sign: sign for sign in ("=", "<", ">", "<=", ">=", "!=")} | {"==": "=", "<>": "!="}
_DICE = re.compile(r"([1-9]?)[dдк]([1-9][0-9]{0,2})")


def depth(value: object) -> int:
    return 1 + max(map(depth, value), default=0) if isinstance(value, list) else 0


class Sentence:
    """Takes its words from the left. `in_step` allows chance and the amount."""

    def __init__(self, text: str, scope: Scope, in_step: bool = False) -> None:
        self.text, self.scope, self.in_step = text, scope, in_step
        self.words = phrase(text)
        self.at = 0
        self.subject: str | None = None  # the counter that a bare max, min or start is of
        if len(self.words) > _MOST_WORDS:
            raise self.too_long()

    def too_long(self) -> Mistake:
        return Mistake(
            _("{text} is too involved. Split it, or make a part of it a hidden condition.").format(
                text=quote(self.text)
            )
        )

    def ended(self) -> bool:
        return self.at >= len(self.words)

    def peek(self) -> str:
        return "" if self.ended() else self.words[self.at]

    def take_phrase(self, wanted: Phrase) -> bool:
        found = bool(wanted) and self.words[self.at : self.at + len(wanted)] == wanted
        self.at += len(wanted) * found
        return found

    def take_sign(self, *signs: str) -> str:
        return next((sign for sign in signs if self.take_phrase((sign,))), "")

    def take_term(self, term: Term) -> bool:
        return any(map(self.take_phrase, phrases(term)))

    def take(self, word: str) -> bool:
        return self.take_term(WORDS[word])

    def take_name(self, *kinds: str) -> tuple[str, str] | None:
        """The kind and the key of the longest name that stands here."""
        known = [(name, kind) for kind in kinds for name in self.scope.keys[kind]]
        for name, kind in sorted(known, key=lambda each: -len(each[0])):
            if self.take_phrase(name):
                return kind, self.scope.keys[kind][name]
        return None

    def need_name(self, kind: str) -> str:
        if found := self.take_name(kind):
            return found[1]
        raise self.unknown(kind)

    def unknown(self, *kinds: str) -> Mistake:
        if not re.match(r"[^\W\d]", self.peek()):
            return self.stuck()
        rest = " ".join(self.words[self.at :])
        joiners = [
            " ".join(each) for word in ("and", "or", "by", "then") for each in phrases(WORDS[word])
        ]
        name = re.split(rf" (?:[^\w ]|(?:{'|'.join(joiners)})\b)", rest)[0]
        what = {
            "counter": _("a counter"),
            "condition": _("a condition"),
            "role": _("a role"),
            "chance": _("a die, bag or card"),
            "action": _("an action"),
        }
        hint = did_you_mean(name, (each for kind in kinds for each in self.scope.names[kind]))
        heading = f"[{'die' if kinds[0] == 'chance' else kinds[0]}.{name.replace(' ', '_')}]"
        return Mistake(
            _("{name} is not {what} of these rules.").format(
                name=quote(name), what=_(" or ").join(what[kind] for kind in kinds)
            )
            + (hint or _(" Correct the name, or add a section {heading}.").format(heading=heading))
        )

    def stuck(self) -> Mistake:
        if self.ended():
            problem = _("{text} ends too soon.").format(text=quote(self.text))
        else:
            problem = _("cannot read {text} from {word} on.").format(
                text=quote(self.text), word=quote(self.peek())
            )
        if self.in_step:
            return Mistake(
                problem
                + _(
                    ' Write steps with commas between them, like "hits - 1, start bleeding" or '
                    '"if armour > 0: armour - 1".'
                )
            )
        return Mistake(problem + _(' Write it like "hits = 0" or "hits < max and not poisoned".'))

    def finish(self, value: Value) -> Value:
        if not self.ended():
            raise self.stuck()
        if depth(value) > _DEEPEST:
            raise self.too_long()
        return value

    # Numbers

    def number(self) -> Value:
        value = self._product()
        while sign := self.take_sign("+", "-"):
            value = [sign, value, self._product()]
        return value

    def change(self, sign: str) -> Value:
        """By how much a sum that follows this sign moves a counter: "- amount + armour"."""
        value = self._product()
        while another := self.take_sign("+", "-"):
            value = ["+" if another == sign else "-", value, self._product()]
        return value

    def _product(self) -> Value:
        value = self._factor()
        while sign := self.take_sign("*", "/"):
            value = [sign, value, self._factor()]
        return value

    def _factor(self) -> Value:
        if found := self.take_name("counter"):
            return ["count", found[1]]
        if self.take_sign("-"):
            value = self._factor()
            return -value if isinstance(value, int) else ["-", 0, value]
        if self.take_sign("("):
            value = self.number()
            if not self.take_sign(")"):
                raise self.stuck()
            return value
        word = self.peek()
        if word.isascii() and word.isdigit():
            if len(word) > len(str(LARGEST)):
                raise options.misfit(word, _("a number up to {largest}").format(largest=LARGEST))
            self.at += 1
            return int(word)
        if dice := _DICE.fullmatch(word):
            return self._dice(int(dice[1] or 1), int(dice[2]))
        if self.take("amount"):
            self._only_in_steps()
            return ["amount"]
        for bound in ("max", "min", "first"):
            if self.take(bound):
                return self._bound(bound)
        raise self.unknown("counter")

    def _only_in_steps(self) -> None:
        if not self.in_step:
            raise Mistake(
                _(
                    "chance and the amount can only be used in steps. Set a counter in a step, "
                    "and name that counter here."
                )
            )

    def _dice(self, count: int, sides: int) -> Value:
        self._only_in_steps()
        if count > _MOST_DICE:
            raise options.misfit(self.peek(), _("{most} dice at most").format(most=_MOST_DICE))
        self.at += 1
        value: Value = ["die", sides]
        for _another in range(count - 1):
            value = ["+", value, ["die", sides]]
        return value

    def _bound(self, bound: str) -> Value:
        if self.take("of"):
            key: str | None = self.need_name("counter")
        else:
            named = self.take_name("counter")
            key = named[1] if named else self.subject
        if key is None:
            raise Mistake(
                _('in {text}, say which counter is meant, as in "max of hits".').format(
                    text=quote(self.text)
                )
            )
        if bound == "max" and key in self.scope.without_max:
            raise Mistake(
                _('the counter in {text} has no max. Give it one, such as max = "start".').format(
                    text=quote(self.text)
                )
            )
        return ["start" if bound == "first" else bound, key]

    def time(self) -> Value:
        """The rest of the sentence, in seconds: "1 h 30 min", or "stamina min"."""
        rest = self.words[self.at :]
        rest = rest[:-1] if rest[-1:] == (".",) else rest
        unit = options.seconds_in(rest[-1]) if rest else 0
        plain = all(re.fullmatch(r"[0-9.,]+", word) or options.seconds_in(word) for word in rest)
        if plain or not unit:
            self.at = len(self.words)
            return options.duration(" ".join(rest))
        self.words = self.words[: self.at + len(rest) - 1]
        return ["*", self.number(), unit]

    # Tests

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
