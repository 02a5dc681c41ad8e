"""Own rules laid over the body's: one clock, one pause and one death for both."""

import sys

from badge.body.rules import BodyRules
from badge.body.state import game_time
from badge.games.own.keys import OWN
from badge.modules import call, unload

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    from badge.games.own.book import Book
    from badge.games.own.look import Look
    from badge.games.own.turn import Turn
    from badge.games.own.types import OwnBody, OwnCharacter, OwnLoad
    from badge.store.types import WoundOp


_ENGINE = ("badge.games.own.turn", "badge.games.own.steps", "badge.body.wounds")


def version(load: "OwnLoad") -> str:
    """It changes with the rules, and with what the roster gives this badge."""
    return load["own_rules"][-6:] + load["own_cast"]


class OwnRules(BodyRules):
    """Until something happens, the body alone answers and the engine is not loaded."""

    def __init__(
        self, inner: BodyRules, character: "OwnCharacter", version: str, book: "Book"
    ) -> None:
        self.settings, self.inner, self.book = inner.settings, inner, book
        self._character, self._version = character, version
        # A screen plays an order to learn what its event must say. This saves playing it again.
        self.foreseen: "tuple[object, OwnBody] | None" = None

    def look(self, body: "OwnBody") -> "Look":
        from badge.games.own.look import Look

        return Look(self.book, self._character, body)

    def _turn(self, body: "OwnBody", now: int) -> "Turn":
        from badge.games.own.turn import Turn

        turn = Turn(self.book, self._character, body, game_time(body, now), self.inner)
        if self._is_behind(body):
            turn.adopt(self._version)
        return turn

    def _is_behind(self, body: "OwnBody") -> bool:
        return body.get("own", {}).get("rules") != self._version

    def catch_up(self, body: "Any", below: "Callable[[int], int]") -> "list[WoundOp]":
        if not self._is_behind(body):
            return []
        from badge.games.own.chance import seed

        return [[OWN, {"seed": seed(below)}]]

    def deadline(self, body: "Any") -> "tuple[int, str] | None":
        """A stun and a concussion pass unannounced, but a test may be waiting for that."""
        due = list(body.get("own", {}).get("due", {}).values())
        passing = [body[clock] for clock in ("stun", "clears") if clock in body]
        if passing and self.book.has("watcher"):
            due += passing
        return _sooner(self.inner.deadline(body), min(due) if due else None)

    def alarm(self, body: "Any") -> "tuple[int, str] | None":
        own = body.get("own", {})
        return _sooner(self.inner.alarm(body), own["due"][own["alarm"]] if "alarm" in own else None)

    def asks(self, body: "Any") -> bool:
        """A monster comes back anyway."""
        alarm = self.alarm(body)
        if "monster" in self._character:
            return False
        return bool(alarm and alarm[1] == OWN) or self.inner.asks(body)

    def settle(self, body: "Any", now: int) -> "Any":
        if self._is_behind(body):
            due = self.deadline(body)
            body = self._run_out(body, min(due[0], now) if due else now)
        until = game_time(body, now)
        while True:
            due = self.deadline(body)
            if not due or due[0] > until:
                return self.inner.settle(body, now)
            body = self._run_out(body, due[0])

    def _run_out(self, body: "OwnBody", at: int) -> "OwnBody":
        if not self._is_behind(body) and at not in body["own"].get("due", {}).values():
            after: "Any" = self.inner.settle(body, at)
            if not self._concerns_us(body, after):
                return after
        turn = self._turn(body, at)
        turn.pass_time()
        return turn.done()

    def _concerns_us(self, before: "OwnBody", after: "OwnBody") -> bool:
        """Most wounds do not, so a fight need not find room for the engine."""
        return ("dead" in before) != ("dead" in after) or self.book.has("watcher")

    def apply(self, body: "Any", now: int, op: str, detail: "Any" = None) -> "Any":
        foreseen, self.foreseen = self.foreseen, None
        if foreseen and foreseen[0] is detail:
            return foreseen[1]
        if "own" in body or op != OWN:  # the first order brings the seed for the first timers
            body = self.settle(body, now)
        if op in ("pause", "resume"):
            return self._pause_or_resume(body, now, op, detail)
        if op not in (OWN, "stop", "revive"):
            after: "Any" = self.inner.apply(body, now, op, detail)
            if not self._concerns_us(body, after):
                return after
        turn = self._turn(body, now)
        if op == OWN:
            turn.obey(detail)
        else:
            turn.suffer(op, detail)
        return turn.done()

    def _pause_or_resume(self, body: "Any", now: int, op: str, detail: "Any") -> "Any":
        after: "Any" = self.inner.apply(body, now, op, detail)
        stood_still = game_time(after, now) - game_time(body, now)
        due = body["own"].get("due")
        if due and stood_still:
            after["own"] = dict(body["own"], due={key: due[key] + stood_still for key in due})
        return after

    def facts(self, before: "Any", after: "Any") -> "dict[str, object]":
        due = self.deadline(before)
        if due and due[1] != OWN and not self._concerns_us(before, after):
            return self.inner.facts(before, after)
        facts: "dict[str, object]" = call("games.own.told.of_deadline", self, before, after)
        self.drop_engine()
        return facts

    def drop_engine(self) -> None:
        """Before a save, which needs the room."""
        unload([name for name in sys.modules if name not in _ENGINE])


def _sooner(theirs: "tuple[int, str] | None", ours: "int | None") -> "tuple[int, str] | None":
    return theirs if ours is None or theirs and theirs[0] <= ours else (ours, OWN)
