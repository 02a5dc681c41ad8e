"""Steps, as rules.toml writes them: "hits - 1, start bleeding" or "if helmet: end stunned"."""

import re

from badge.games.own.types import Step, Value
from larpbadge.game.options import misfit
from larpbadge.games.own.sentences import names
from larpbadge.games.own.sentences.names import Scope
from larpbadge.games.own.sentences.sentence import Sentence
from larpbadge.games.own.sentences.sums import DICE
from larpbadge.language import _
from larpbadge.tables.mistakes import Mistake
from larpbadge.tables.text import quote

MOST_STEPS = 24
_MOST_BRANCHES = 6  # of one `if` with its `otherwise if`s
_TIMER_VERBS = ("start", "end", "stop", "resume", "restart")
_COMMA = re.compile(r",(?![0-9])|(?<![0-9]),")  # not the one in "1,5 min"


def read_steps(value: object, scope: Scope) -> list[Step]:
    """A list's items, a text's lines and the parts between semicolons are all lines."""
    items = value if isinstance(value, list) else [value]
    if not all(isinstance(item, str) for item in items):
        raise misfit(value, _('steps in quotes, like "hits - 1, start bleeding"'))
    lines = [
        line.strip() for item in items for line in re.split(r"[;\n]", str(item)) if line.strip()
    ]
    if sum(len(_COMMA.split(line)) for line in lines) > MOST_STEPS:
        raise Mistake(
            _(
                "there are more than {most} steps. Move some to a hidden action, and run it with "
                '"do".'
            ).format(most=MOST_STEPS)
        )
    reader = _Lines(scope)
    for line in lines:
        reader.add(line)
    return reader.steps


class _Lines:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.steps: list[Step] = []
        self._otherwise: list[Step] | None = None  # of the `if` on the line before
        self._branches = 0

    def add(self, line: str) -> None:
        into, in_branch = self.steps, False
        parts = [part.strip() for part in _COMMA.split(line) if part.strip()]
        while parts:
            part = parts.pop(0)
            if self._begins_branch(part):
                while ":" not in part and parts:  # a comma in the test means "and"
                    part += ", " + parts.pop(0)
                head, colon, first = part.partition(":")
                if not colon:
                    raise Mistake(
                        _(
                            '{text} needs a colon before its steps, like "if hits = 0: dead".'
                        ).format(text=quote(part))
                    )
                into, in_branch = self._branch(head, nested=in_branch), True
                parts[:0] = [first.strip()] if first.strip() else []
                if not parts:
                    raise Mistake(
                        _("{text} has no steps. Write them on the same line.").format(
                            text=quote(part)
                        )
                    )
            else:
                into += _steps(part, self.scope)
                if not in_branch:
                    self._otherwise = None

    def _begins_branch(self, part: str) -> bool:
        sentence = Sentence(part, self.scope)
        return sentence.take("if") or sentence.take("otherwise")

    def _branch(self, head: str, nested: bool) -> list[Step]:
        """The list that the steps after the colon go into."""
        sentence = Sentence(head, self.scope, in_step=True)
        if sentence.take("otherwise"):
            if self._otherwise is None:
                raise Mistake(_('"otherwise" must come straight after a line with "if".'))
            into, self._otherwise = self._otherwise, None
            self._branches += 1
            if sentence.ended():
                return into
        elif nested:
            raise Mistake(
                _(
                    'one "if" stands inside another. Join their tests with "and", or put a '
                    "semicolon between them."
                )
            )
        else:
            into, self._branches = self.steps, 1
        if not sentence.take("if"):
            raise sentence.stuck()
        if self._branches > _MOST_BRANCHES:
            raise sentence.too_long()
        then: list[Step] = []
        self._otherwise = []
        into.append(["if", sentence.finish(sentence.test()), then, self._otherwise])
        return then


def _steps(text: str, scope: Scope) -> list[Step]:
    """One, or several for a verb with a list: "end cold and fever"."""
    text = text.removesuffix(".")
    if key := scope.find("condition", text):
        return [["start", key]]
    if names.is_word(text, "respawn"):
        return [["respawn"]]
    for op, term in names.WOUND_STEPS.items():
        if scope.has_wounds and names.phrase(text) in names.phrases(term):
            return [["wound", op]]
    sentence = Sentence(text, scope, in_step=True)
    steps = [_change(sentence) or _verb(sentence)]
    verb = steps[0][0]
    while verb in _TIMER_VERBS and sentence.take("and"):
        sentence.take(verb)
        steps.append([verb, sentence.need_name("condition")])
    sentence.finish(steps[0])
    return steps


def _verb(sentence: Sentence) -> Step:
    for verb in _TIMER_VERBS:
        if sentence.take(verb):
            return [verb, sentence.need_name("condition")]
    for verb, sign in (("extend", 1), ("shorten", -1)):
        if sentence.take(verb):
            key = sentence.need_name("condition")
            sentence.take("by")
            return ["extend", key, sign, sentence.time()]
    if sentence.take("draw"):
        found = sentence.take_name("chance")
        if not found and DICE.fullmatch(sentence.peek()):
            return ["show", sentence.number()]
        return ["draw", found[1] if found else sentence.need_name("chance")]
    if sentence.take("do"):
        return ["do", sentence.need_name("action")]
    if sentence.take_name("condition", "counter"):
        raise sentence.stuck()
    changes_a_number = set(sentence.words) & {"+", "-", "=", "+=", "-="}
    raise sentence.unknown("counter" if changes_a_number else "condition")


def _change(sentence: Sentence) -> Step | None:
    found = sentence.take_name("counter")
    if not found:
        return None
    keys = [found[1]]
    while sentence.take("then"):
        keys.append(sentence.need_name("counter"))
    sentence.subject = keys[-1]
    if not keys[1:] and sentence.take_sign("="):
        return ["set", keys[0], sentence.number()]
    if not keys[1:] and (times := sentence.take_sign("*", "/")):
        return ["set", keys[0], [times, ["count", keys[0]], sentence.number()]]
    sign = sentence.take_sign("+", "-", "+=", "-=")
    if not sign:
        sentence.at = 0
        return None
    value = sentence.change(sign[0])
    limit: Value | None = sentence.number() if sentence.take("limit") else None
    verb = "share" if sentence.take("in_turn") else "add"
    return [verb, keys, 1 if sign[0] == "+" else -1, value, limit]
