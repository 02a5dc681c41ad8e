"""Playing a timeline through the badge's own rules, as `larpbadge try` does."""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypedDict, cast

from badge.body.rules import BodyRules
from badge.games.own.body import OwnRules
from badge.games.own.chance import seed
from badge.games.own.keys import DEAD, OWN
from badge.games.own.look import Look
from badge.games.own.types import Action, Order, OwnBody, OwnCharacter
from badge.store.types import Settings
from larpbadge.errors import Refusal
from larpbadge.games.own.packing import opened
from larpbadge.games.own.rules import Rules
from larpbadge.games.own.sentences import names
from larpbadge.games.own.sentences.names import phrase, phrases
from larpbadge.language import _
from larpbadge.tables.mistakes import Mistake, Mistakes, did_you_mean
from larpbadge.tables.text import clean, quote
from larpbadge.tables.words import Term

LONGEST_TIMELINE = 10_000  # lines
_LATEST = 14 * 24 * 3600
_MOST_TRIES = 3000  # seeds tried for a result that the timeline asks for
_LINE = re.compile(r"(?:(\d{1,3}):)?(\d{1,5}):([0-5]\d)(?:\s+(.*))?")
_PAUSES = {
    "pause": Term("a line of a timeline", "Pause"),
    "resume": Term("a line of a timeline", "Resume"),
}
_GAVE = Term("a line of a timeline", "Gave")


class Entry(TypedDict):
    """One line's answer in `try --json`."""

    counters: dict[str, int]
    conditions: list[str]
    dead: bool
    refused: bool
    timers: dict[str, int]  # seconds left, for those that run
    drawn: list[str]


@dataclass(frozen=True)
class Line:
    text: str
    at: int
    op: str = ""  # of the body, such as a pause
    kind: str = "action"
    keys: tuple[str, ...] = ()  # the actions with that label, of which one may be offered
    amount: int = 0
    wanted: str = ""  # the result that chance should give


def on_the_host(rules: Rules, character: OwnCharacter, settings: Settings) -> OwnRules:
    return OwnRules(BodyRules(settings), character, "host", opened(rules.data))


def state(seen: Look) -> tuple[dict[str, int], list[str]]:
    """The counters and the conditions, by their names in rules.toml."""
    counters = {each["name"]: seen.count(each["key"]) for each in seen.book.each("counter")}
    return counters, [each["name"] for each in seen.conditions() if each["key"] != DEAD]


def read_timeline(text: str, rules: Rules, has_wounds: bool) -> list[Line]:
    written = text.splitlines()
    if len(written) > LONGEST_TIMELINE:
        too_long = _("A timeline may have {most} lines. Split it.")
        raise Refusal(too_long.format(most=LONGEST_TIMELINE))
    mistakes = Mistakes(_("The timeline"))
    lines: list[Line] = []
    for number, each in enumerate(map(clean, written), 1):
        if not each or each.startswith("#"):
            continue
        try:
            line = _line(each, rules, has_wounds)
            if lines and line.at < lines[-1].at:
                raise Mistake(_("this is earlier than the line before. Put the lines in order."))
            lines.append(line)
        except Mistake as mistake:
            mistakes.add(_("line {row}").format(row=number), mistake, number)
    mistakes.refuse_if_any()
    return lines


def _line(text: str, rules: Rules, has_wounds: bool) -> Line:
    found = _LINE.fullmatch(text)
    at = int(found[1] or 0) * 3600 + int(found[2]) * 60 + int(found[3]) if found else -1
    if not found or at > _LATEST:
        raise Mistake(
            _(
                "cannot read {line}. Write the minutes and seconds, then an action if there is "
                "one: 15:00 I am hit"
            ).format(line=quote(text))
        )
    said = found[4] or ""
    if not said:
        return Line(text, at)
    for label, wanted in ((said, ""), said.rpartition("=")[::2]):
        shorter, _space, number = label.strip().rpartition(" ")
        counted = number.isascii() and number.isdigit() and len(number) < 5
        for name, amount in [(label, 0)] + [(shorter, int(number) if counted else 0)] * counted:
            kind, keys = _actions(rules, name)
            if keys:
                _check_amount(rules.actions[keys[0]], kind, amount)
                return Line(text, at, "", kind, keys, amount, wanted.strip())
    for op, term in (_PAUSES | (names.WOUND_STEPS if has_wounds else {})).items():
        if phrase(said) in phrases(term):
            return Line(text, at, op)
    labels = [each["label"] for each in rules.actions.values() if "hidden" not in each]
    raise Mistake(
        _("there is no action {label}.").format(label=quote(said))
        + (
            did_you_mean(said, labels)
            or _(" Write one of: {listed}.").format(listed=", ".join(labels))
        )
    )


def _actions(rules: Rules, label: str) -> tuple[str, tuple[str, ...]]:
    wanted = phrase(label)
    keys = [key for key, action in rules.actions.items() if phrase(action["label"]) == wanted]
    keys = keys or [key for key, name in rules.action_names.items() if phrase(name) == wanted]
    if keys:
        return "action", tuple(keys)
    for gave in phrases(_GAVE):
        if wanted[: len(gave)] == gave:
            wanted = wanted[len(gave) + (wanted[len(gave) :][:1] == (":",)) :]
    return "gift", tuple(
        key
        for key, gift in rules.gifts.items()
        if wanted
        in map(phrase, (gift["label"], rules.actions[key]["label"], rules.action_names[key]))
    )


def _check_amount(action: Action, kind: str, amount: int) -> None:
    if kind == "action" and "ask" in action:
        if not 1 <= amount <= action["up_to"]:
            raise Mistake(
                _("{label} needs a number from 1 to {most} after it.").format(
                    label=quote(action["label"]), most=action["up_to"]
                )
            )
    elif amount:
        raise Mistake(
            _("{label} asks for no number. Remove it.").format(label=quote(action["label"]))
        )


class Trial:
    def __init__(self, rules: OwnRules, dice: random.Random) -> None:
        self.rules, self._dice = rules, dice
        self.body: OwnBody = {}
        self.ops: list[tuple[int, str, Order | None]] = []  # all that was done; "" only waits
        self._do(0, OWN, {"seed": seed(dice.randrange)})

    def _do(self, at: int, op: str, order: Order | None = None) -> None:
        self.ops.append((at, op, order))
        body = self.body
        self.body = self.rules.apply(body, at, op, order) if op else self.rules.settle(body, at)

    def play(self, lines: list[Line]) -> Iterator[Entry]:
        for line in lines:
            self._do(line.at, line.op)
            refused = bool(line.keys) and not self._take(line)
            seen = self.rules.look(self.body)
            counters, conditions = state(seen)
            now = self.body.get("paused", line.at)
            running = seen.conditions(seen.due.__contains__)
            yield {
                "counters": counters,
                "conditions": conditions,
                "dead": "dead" in self.body,
                "refused": refused,
                "timers": {each["name"]: seen.due[each["key"]] - now for each in running},
                "drawn": seen.own.get("drawn", []) if line.keys and not refused else [],
            }

    def _take(self, line: Line) -> bool:
        seen = self.rules.look(self.body)
        actions: list[Action] = [seen.book.get(line.kind, key) for key in line.keys]
        reachable = [each for each in actions if "hidden" not in each or "by" in each]
        offered = [each for each in reachable if seen.offers(each)]
        if not offered:
            return False
        for _attempt in range(_MOST_TRIES if "chance" in offered[0] else 1):
            order = cast(Order, {line.kind: offered[0]["key"], "amount": line.amount})
            order["seed"] = seed(self._dice.randrange)
            body: OwnBody = self.rules.apply(self.body, line.at, OWN, order)
            drawn = [part for each in body["own"].get("drawn", []) for part in each.split(": ", 1)]
            if not line.wanted or phrase(line.wanted) in map(phrase, drawn):
                self._do(line.at, OWN, order)
                return True
        raise Refusal(
            _("{line}: chance does not give {wanted} there. Correct it, or remove it.").format(
                line=quote(line.text), wanted=quote(line.wanted)
            )
        )
