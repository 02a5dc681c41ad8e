"""Taking a sentence's words from the left, and saying where it goes wrong."""

import re

from badge.games.own.types import Value
from larpbadge.games.own.sentences.names import WORDS, Phrase, Scope, phrase, phrases
from larpbadge.language import _
from larpbadge.tables.mistakes import Mistake, did_you_mean
from larpbadge.tables.text import quote
from larpbadge.tables.words import Term

_MOST_WORDS = 60
_DEEPEST = 8  # the badge evaluates by recursion, on a small stack


def depth(value: object) -> int:
    return 1 + max(map(depth, value), default=0) if isinstance(value, list) else 0


class Words:
    """`in_step` allows chance and the amount."""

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
