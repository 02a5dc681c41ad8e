"""Own rules laid over the body's: one clock, one pause and one death for both.

This module stays in RAM, even in a fight. Until something happens the body alone answers, and
neither the book nor the engine is loaded.
"""

from micropython import const

from badge.body.rules import BodyRules
from badge.body.state import game_time
from badge.games.own.keys import OWN
from badge.modules import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    from badge.games.own.book import Book
    from badge.games.own.look import Look
    from badge.games.own.types import OwnBody, OwnCharacter
    from badge.store.types import WoundOp

_CHANGE = const("badge.games.own.change")


class OwnRules(BodyRules):
    def __init__(
        self, inner: BodyRules, character: "OwnCharacter", version: str, source: "str | Book"
    ) -> None:
        """`source` is the path of the compiled rules, or on the host, their book."""
        self.settings, self.inner = inner.settings, inner
        self.character, self.version, self.source = character, version, source
        # A screen plays an order to learn what its event must say. This saves playing it again.
        self.foreseen: "tuple[object, OwnBody] | None" = None

    @property
    def book(self) -> "Book":
        source = self.source
        return load("badge.games.own.book").opened(source) if isinstance(source, str) else source

    def look(self, body: "OwnBody") -> "Look":
        from badge.games.own.look import Look

        return Look(self.book, self.character, body)

    def is_behind(self, body: "OwnBody") -> bool:
        return body.get("own", {}).get("rules") != self.version

    def catch_up(self, body: "Any", below: "Callable[[int], int]") -> "list[WoundOp]":
        if not self.is_behind(body):
            return []
        return [[OWN, {"seed": load("badge.games.own.chance").seed(below)}]]

    def deadline(self, body: "Any") -> "tuple[int, str] | None":
        """A stun and a concussion pass unannounced, but a test may be waiting for that."""
        own = body.get("own", {})
        due = list(own.get("due", {}).values())
        if "watches" in own:
            due += [body[clock] for clock in ("stun", "clears") if clock in body]
        return _sooner(self.inner.deadline(body), min(due) if due else None)

    def alarm(self, body: "Any") -> "tuple[int, str] | None":
        own = body.get("own", {})
        return _sooner(self.inner.alarm(body), own["due"][own["alarm"]] if "alarm" in own else None)

    def asks(self, body: "Any") -> bool:
        """A monster comes back anyway."""
        alarm = self.alarm(body)
        if "monster" in self.character:
            return False
        return bool(alarm and alarm[1] == OWN) or self.inner.asks(body)

    def settle(self, body: "Any", now: int) -> "Any":
        due = self.deadline(body)
        if self.is_behind(body) or due and due[0] <= game_time(body, now):
            return load(_CHANGE).settle(self, body, now)
        return self.inner.settle(body, now)

    def apply(self, body: "Any", now: int, op: str, detail: "Any" = None) -> "Any":
        foreseen, self.foreseen = self.foreseen, None
        if foreseen and foreseen[0] is detail:
            return foreseen[1]
        return load(_CHANGE).apply(self, body, now, op, detail)

    def facts(self, before: "Any", after: "Any") -> "Any":
        return load(_CHANGE).facts(self, before, after)


def _sooner(theirs: "tuple[int, str] | None", ours: "int | None") -> "tuple[int, str] | None":
    return theirs if ours is None or theirs and theirs[0] <= ours else (ours, OWN)
