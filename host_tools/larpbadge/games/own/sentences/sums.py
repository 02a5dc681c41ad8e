"""Sums and times, as rules.toml writes them: "max - 2d6", "stamina min"."""

import re

from badge.games.own.types import Value
from larpbadge.game import options
from larpbadge.games.own.sentences.words import Words
from larpbadge.language import _
from larpbadge.tables.mistakes import Mistake
from larpbadge.tables.text import quote

LARGEST = 9999
_MOST_DICE = 6
DICE = re.compile(r"([1-9]?)[dдк]([1-9][0-9]{0,2})")


class Sums(Words):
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
        if dice := DICE.fullmatch(word):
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
            try:
                return options.duration(" ".join(rest))
            except Mistake:
                wanted = _('a time with its unit, up to 72 h, like "15 min" or "1 min 30 s"')
                raise options.misfit(self.text, wanted) from None
        self.words = self.words[: self.at + len(rest) - 1]
        return ["*", self.number(), unit]
