"""Own rules laid over the body's: one clock, one pause and one death for both."""

from binascii import crc32

from badge.body.rules import BodyRules
from badge.body.state import game_time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, BinaryIO, Callable

    from badge.games.own.book import Book
    from badge.games.own.look import Look
    from badge.games.own.turn import Turn
    from badge.games.own.types import Order, OwnBody, OwnCharacter, OwnLoad
    from badge.store.types import WoundOp

OWN = "own"  # the name of the op, and of the clock
_MOST_TOLD = 3  # conditions or counters in one event, which must fit a journal line


def seed(below: "Callable[[int], int]") -> int:
    return 1 + (below(256) << 16 | below(256) << 8 | below(256))


def version(load: "OwnLoad") -> str:
    """It changes with the rules, and with what the roster gives this badge."""
    return load["own_rules"][-6:] + load["own_cast"]


def intact(path: str) -> bool:
    """The name of a file of rules ends in its checksum."""
    checksum = 0
    try:
        with open(path, "rb") as file:
            while chunk := file.read(512):
                checksum = crc32(chunk, checksum)
    except OSError:
        return False
    return path.endswith("%08x" % checksum)


class OwnRules(BodyRules):
    """Until a timer runs out, the body alone answers, and neither the rules nor the engine load."""

    def __init__(
        self,
        inner: BodyRules,
        character: "OwnCharacter",
        version: str,
        open_book: "Callable[[], BinaryIO]",
    ) -> None:
        self.settings, self.inner = inner.settings, inner
        self._character, self._version, self._open_book = character, version, open_book
        self._book: "Book | None" = None

    @property
    def book(self) -> "Book":
        if not self._book:
            from badge.games.own.book import Book

            self._book = Book(self._open_book())
        return self._book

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
        return [[OWN, {"seed": seed(below)}]] if self._is_behind(body) else []

    def deadline(self, body: "Any") -> "tuple[int, str] | None":
        """A stun and a concussion pass unannounced, but a test may be waiting for that."""
        due = list(body.get("own", {}).get("due", {}).values())
        due += [body[clock] for clock in ("stun", "clears") if clock in body]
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

    def dies_in(self, body: "Any", now: int) -> "int | None":
        return self.inner.dies_in(body, now)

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
        turn = self._turn(body, at)
        turn.pass_time()
        return turn.done()

    def apply(self, body: "Any", now: int, op: str, detail: "Any" = None) -> "Any":
        body = self.settle(body, now)
        if op in ("pause", "resume"):
            return self._pause_or_resume(body, now, op, detail)
        turn = self._turn(body, now)
        if op == OWN:
            order: "Order" = detail
            turn.obey(order)
        else:
            turn.wound(op, detail)
            if op == "stop":
                turn.stop_harm()
            turn.react()
            if op == "revive" and "dead" in turn.body:
                turn.run([["respawn"]])  # its counters would kill it again
        return turn.done()

    def _pause_or_resume(self, body: "Any", now: int, op: str, detail: "Any") -> "Any":
        after: "Any" = self.inner.apply(body, now, op, detail)
        stood_still = game_time(after, now) - game_time(body, now)
        due = body["own"].get("due")
        if due and stood_still:
            after["own"] = dict(body["own"], due={key: due[key] + stood_still for key in due})
        return after

    def changes(self, before: "Any", after: "Any") -> "dict[str, object]":
        """What changed, in the master's words of that moment, for Results and the report."""
        old, new = self.look(before), self.look(after)
        facts: "dict[str, object]" = {}
        shown = ("dead" in before) != ("dead" in after) or _wounds(before) != _wounds(after)
        for name, look, other in (("began", new, old), ("ended", old, new)):
            changed = [each for each in look.conditions() if not other.holds(each["key"])]
            shown = shown or any("hidden" not in each for each in changed)
            labels = [each["label"] for each in changed if each["label"]]
            if labels and not (name == "ended" and "dead" in after):
                facts[name] = labels[:_MOST_TOLD]
            if name == "began" and any("warn" in each for each in changed):
                facts["harm"] = True
        counts: "dict[str, int]" = {}
        for key in sorted(set(old.counts) | set(new.counts)):
            counter = new.counter(key)
            if counter and old.count(key) != new.count(key):
                shown = shown or "hidden" not in counter
                if len(counts) < _MOST_TOLD:
                    counts[counter["label"]] = new.count(key)
        if counts:
            facts["counters"] = counts
        if "drawn" in new.own:
            facts["drawn"] = new.own["drawn"]
        if not shown:
            facts["hidden"] = True
        return facts

    def facts(self, before: "Any", after: "Any") -> "dict[str, object]":
        due = self.deadline(before)
        assert due
        at, clock = due
        facts = self.changes(before, after)
        if clock != OWN:
            facts.pop("hidden", None)
            return facts or self.inner.facts(before, after)
        old = self.look(before)
        timers = old.conditions(lambda key: old.due.get(key) == at)
        if timers:
            facts["timer"] = timers[0]["label"]
        elif "began" not in facts and "ended" not in facts:
            facts["hidden"] = True
        for timer in timers:
            if "hidden" not in timer:
                facts["label"] = facts["timer"] = timer["label"]
                facts.pop("hidden", None)
                break
        return facts


def _wounds(body: "Any") -> "list[object]":
    return [body.get(key) for key in ("light", "heavy", "coma", "concussed", "stunned", "dying")]


def _sooner(theirs: "tuple[int, str] | None", ours: "int | None") -> "tuple[int, str] | None":
    return theirs if ours is None or theirs and theirs[0] <= ours else (ours, OWN)
