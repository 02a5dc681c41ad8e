"""One change to a body, and all that follows from it in the same second. It is pure."""

from micropython import const

from badge.games.own.keys import DEAD
from badge.games.own.steps import SHORTEST_LOOP, Steps

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from badge.body.rules import BodyRules
    from badge.games.own.book import Book
    from badge.games.own.types import (
        Action,
        Condition,
        Order,
        Own,
        OwnBody,
        OwnCharacter,
    )

# `check` refuses the loops that it can see. These bounds end any other, the same way everywhere.
_MOST_ROUNDS = const(12)  # of conditions that follow each other's tests
_MOST_TIMERS = const(60)  # that run out in one second
_MOST_DRAWN = const(3)  # kept to be shown


class Turn(Steps):
    def __init__(
        self, book: "Book", character: "OwnCharacter", body: "OwnBody", at: int, wounds: "BodyRules"
    ) -> None:
        super().__init__(book, character, body, at, wounds)
        for key, test in book.each("edge"):
            if self.own and self.applies(test):
                self.met.add(key)

    # What begins a turn.

    def adopt(self, rules: str) -> None:
        """Take up new rules. What they no longer have is dropped, with none of its steps."""
        self.own["rules"], self.own["watches"] = rules, int(self.book.has("watcher"))
        for key in list(self.counts):
            if not self.counter(key):
                del self.counts[key]
        for key in sorted(self.counts):
            self._set(key, self.counts[key])
        for key in list(self.due) + list(self.held):
            condition = self.book.get("condition", key)
            if not condition or "lasts" not in condition:
                self._forget(key)
            if condition and "lasts" not in condition:
                self.held[key] = 0
        opened = self.own.get("opened", {})
        self.own["opened"] = {
            card["key"]: opened[card["key"]]
            for card in self.book.each("chance")
            if card["kind"] == "card" and len(opened.get(card["key"], ())) == len(card["results"])
        }
        used = self.own.get("used", "").split()
        self.own["used"] = " ".join(key for key in used if self.book.place("action", key) >= 0)

    def obey(self, order: "Order") -> None:
        """An action that is not offered does nothing: a void may have removed what it needed."""
        self.seed, self.amount = order.get("seed", 0), order.get("amount", 0)
        if not self.own.get("seed"):
            self.own["seed"] = self.seed
        self.run(order.get("steps", ()))
        kind = "gift" if "gift" in order else "action"
        key = order.get("gift") or order.get("action")
        action: "Action | None" = self.book.get(kind, key) if key else None
        if action and self.offers(action):
            if "once" in action:
                self.own["used"] = " ".join(self.own.get("used", "").split() + [action["key"]])
            self.run(action.get("do", ()) if kind == "gift" else [["do", key]])

    def suffer(self, op: str, detail: "Any") -> None:
        """A wound or aid of the other rule sets, or a master's word about the whole body."""
        self._wound(op, detail)
        if op == "stop":
            for condition in self.conditions():
                if "warn" in condition:
                    self._stop(condition["key"])
        if op == "revive":
            self._react()
            if "dead" in self.body:
                self._respawn()  # its counters have killed it again

    def pass_time(self) -> None:
        """A wound's clock may run out in this second."""
        self.body = self.wounds.settle(self.body, self.at)  # type: ignore[assignment]
        self._notice_death()

    # What follows.

    def _react(self) -> None:
        """Bring counters within their bounds and conditions in line with their tests."""
        for _ in range(_MOST_ROUNDS):
            while self.waiting:
                steps, self.waiting = self.waiting, []
                self.run(steps)
            for key in self.book.each("bounded"):
                self._set(key, self.count(key))
            if not self._trigger():
                return

    def _trigger(self) -> bool:
        changed = False
        for key, follows, test in self.book.each("trigger"):  # read anew, to keep them out of RAM
            held, met = self.holds(key), self.applies(test)
            if met and (follows or key == DEAD or key not in self.met):
                self._start(key)
            elif follows:
                self._end(key)
            if met:
                self.met.add(key)
            else:
                self.met.discard(key)
            changed = changed or held != self.holds(key)
        return changed

    def _expire(self, condition: "Condition") -> None:
        key = condition["key"]
        if "repeats" in condition:
            self._wind(condition, SHORTEST_LOOP)
        elif "follows" in condition or key == DEAD:
            self._forget(key)
            self.held[key] = 0
        else:
            self._end(key)
        self.run(condition.get("then", ()))

    def done(self) -> "OwnBody":
        self._react()
        for _ in range(_MOST_TIMERS):
            # Those that run out together do so in the order of the file.
            condition = next(self.conditions(self._is_due), None)
            if not condition:
                break
            self._expire(condition)
            self._react()
        for key in self.due:
            if self._is_due(key):
                self.due[key] = self.at + SHORTEST_LOOP
        own: "Own" = self.own
        own["counts"], own["due"], own["held"] = self.counts, self.due, self.held
        own["drawn"], own["alarm"] = self.drawn[:_MOST_DRAWN], self._alarm()
        self.body["own"] = {key: own[key] for key in own if own[key]}  # type: ignore
        return self.body

    def _is_due(self, key: str) -> bool:
        return key in self.due and self.due[key] <= self.at

    def _alarm(self) -> str:
        for _, key in sorted((self.due[key], key) for key in self.due):
            condition: "Condition" = self.book.get("condition", key)
            if "warn" in condition and "hidden" not in condition:
                return key
        return ""
