"""One change to a body, and all that follows from it in the same second.

It is pure: chance comes from a seed, so that a change can be played again with the same result.
"""

from hashlib import sha256

from badge.body.state import drop
from badge.games.own.book import DEAD
from badge.games.own.look import Look
from badge.modules import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Sequence

    from badge.body.rules import BodyRules
    from badge.games.own.book import Book
    from badge.games.own.types import (
        Action,
        Chance,
        Condition,
        Order,
        Own,
        OwnBody,
        OwnCharacter,
        Step,
        Trigger,
        Value,
    )

LONGEST_TIMER = 72 * 3600
# `check` refuses the loops that it can see. These bounds end any other, the same way everywhere.
_MOST_STEPS = 300
_MOST_ROUNDS = 12
_MOST_DRAWN = 3  # kept to be shown


class Turn(Look):
    def __init__(
        self, book: "Book", character: "OwnCharacter", body: "OwnBody", at: int, wounds: "BodyRules"
    ) -> None:
        super().__init__(book, character, body.copy())
        self.at, self._wounds = at, wounds
        self.own = self.own.copy()
        self.counts, self.due, self.held = dict(self.counts), dict(self.due), dict(self.held)
        self._drawn: "list[str]" = []
        self._order: "Order | None" = None  # while an action's own seed is in use
        self._order_draws = self._steps = 0
        self._waiting: "list[Sequence[Step]]" = []  # of conditions that have begun or ended
        self._triggers: "list[Trigger]" = list(book.each("trigger"))
        # A `starts_when` acts only when its test turns true.
        self._met = {
            trigger["key"]
            for trigger in self._triggers
            if self.own and not trigger["follows"] and self.applies(trigger["test"])
        }

    def below(self, limit: int) -> int:
        if self._order:
            self._order_draws += 1
            seed, number = self._order.get("seed", 0), self._order_draws
        else:
            self.own["draws"] = self.own.get("draws", 0) + 1
            seed, number = self.own.get("seed", 0), -self.own["draws"]
        digest = sha256(("%d/%d" % (seed, number)).encode()).digest()
        return int.from_bytes(digest[:4], "big") % limit

    # What begins a turn.

    def adopt(self, rules: str) -> None:
        """Take up new rules. What they no longer have is dropped, with none of its steps."""
        self.own["rules"] = rules
        for key in list(self.counts):
            if not self.book.get("counter", key):
                del self.counts[key]
        for key in sorted(list(self.due) + list(self.held)):
            condition = self.book.get("condition", key)
            if not condition:
                self._forget(key)
            elif "lasts" not in condition:
                self._forget(key)
                self.held[key] = 0
        opened = self.own.get("opened", {})
        self.own["opened"] = {
            card["key"]: opened[card["key"]]
            for card in self.book.each("chance")
            if len(opened.get(card["key"], ())) == len(card["results"])
        }

    def obey(self, order: "Order") -> None:
        """An action that is not offered does nothing: a void may have removed what it needed."""
        self.own.setdefault("seed", order.get("seed", 0))
        self._order, self.amount = order, order.get("amount", 0)
        self.run(order.get("steps", ()))
        kind = "gift" if "gift" in order else "action"
        key = order.get("gift") or order.get("action")
        action: "Action | None" = self.book.get(kind, key) if key else None
        if action and self.offers(action):
            if "once" in action:
                self.own["used"] = " ".join(self.own.get("used", "").split() + [action["key"]])
            self.run(action.get("do", ()))

    def expire(self, key: str) -> None:
        condition: "Condition" = self.book.get("condition", key)
        if "repeats" in condition:
            self.due[key] = self.at + max(1, self._length(condition))
        elif "follows" in condition or key == DEAD:
            self._forget(key)
            self.held[key] = 0
        else:
            self._end(key)
        self.run(condition.get("then", ()))

    def wound(self, op: str, detail: "str | None" = None) -> None:
        load("badge.body.wounds")  # once, or each op would load it again
        self.body = self._wounds.apply(self.body, self.at, op, detail)  # type: ignore[assignment]
        self.notice_death()

    def pass_time(self) -> None:
        """A wound's clock runs out in this second."""
        self.body = self._wounds.settle(self.body, self.at)  # type: ignore[assignment]
        self.notice_death()

    def notice_death(self) -> None:
        """Death by a wound, and a master's Revive, reach the rules here."""
        if "dead" in self.body:
            self._start(DEAD)
        else:
            self._end(DEAD)

    def stop_harm(self) -> None:
        for condition in self.conditions():
            if "warn" in condition:
                self._stop(condition["key"])

    # Steps.

    def run(self, steps: "Sequence[Step]") -> None:
        for step in steps:
            self._steps += 1
            if self._steps > _MOST_STEPS:
                return
            getattr(self, "_" + step[0])(*step[1:])

    def _if(self, test: "Value", then: "list[Step]", otherwise: "list[Step]") -> None:
        self.run(then if self.value(test) else otherwise)

    def _do(self, key: str) -> None:
        self.run(self.book.get("action", key).get("do", ()))

    def _wound(self, op: str) -> None:
        self.wound(op)

    def _set(self, key: str, value: "Value") -> None:
        counter = self.counter(key)
        count = max(self.value(counter["min"]), min(self.value(counter["max"]), self.value(value)))
        self.counts[key] = count
        if count == self.start(counter):
            del self.counts[key]

    def _move(self, key: str, change: int, limit: "Value | None") -> int:
        """Returns the part of the change that the counter took."""
        before = self.count(key)
        wanted = before + change
        if limit is not None:
            bound = self.value(limit)
            wanted = (
                max(min(before, bound), wanted) if change < 0 else min(max(before, bound), wanted)
            )
        self._set(key, wanted)
        return self.count(key) - before

    def _add(self, keys: "list[str]", sign: int, value: "Value", limit: "Value | None") -> None:
        """What one counter cannot take goes to the next."""
        left = sign * max(0, self._rolled(value))
        for key in keys:
            left -= self._move(key, left, limit)

    def _share(self, keys: "list[str]", sign: int, value: "Value", limit: "Value | None") -> None:
        """One point to each in turn, passing over those that can take no more."""
        left, takers = min(self._rolled(value), _MOST_STEPS), list(keys)
        while left > 0 and takers:
            key = takers.pop(0)
            if self._move(key, sign, limit):
                left -= 1
                takers.append(key)

    def _rolled(self, value: "Value") -> int:
        draws = self._order_draws
        number = self.value(value)
        if draws != self._order_draws:
            self._drawn.append(str(number))
        return number

    def _length(self, condition: "Condition") -> int:
        return max(0, min(LONGEST_TIMER, self.value(condition["lasts"])))

    def _forget(self, key: str) -> None:
        self.due.pop(key, None)
        self.held.pop(key, None)

    def _wind(self, condition: "Condition") -> None:
        key = condition["key"]
        self._forget(key)
        if "lasts" in condition:
            self.due[key] = self.at + self._length(condition)
        else:
            self.held[key] = 0

    def _start(self, key: str) -> None:
        if self.holds(key):
            return
        if key == DEAD:
            self._die()
        condition: "Condition" = self.book.get("condition", key)
        self._wind(condition)
        if "on_start" in condition:
            self._waiting.append(condition["on_start"])

    def _die(self) -> None:
        self.due.clear()
        self.held.clear()
        if "dead" not in self.body:
            self.body["dying"], self.body["cause"] = self.at, "rules"
            self.body = self._wounds.settle(self.body, self.at)  # type: ignore[assignment]

    def _end(self, key: str) -> None:
        if not self.holds(key):
            return
        self._forget(key)
        if key == DEAD:
            drop(self.body, ("dead", "cause"))
        self._waiting.append(self.book.get("condition", key).get("on_end", ()))

    def _restart(self, key: str) -> None:
        condition: "Condition" = self.book.get("condition", key)
        if self.holds(key):
            self._wind(condition)
        elif "follows" not in condition:
            self._start(key)

    def _stop(self, key: str) -> None:
        if key in self.due:
            self.held[key] = max(1, self.due.pop(key) - self.at)

    def _resume(self, key: str) -> None:
        if self.held.get(key):
            self.due[key] = self.at + self.held.pop(key)

    def _extend(self, key: str, sign: int, value: "Value") -> None:
        seconds = sign * self.value(value)
        if key in self.due:
            self.due[key] = max(self.at, min(self.at + LONGEST_TIMER, self.due[key] + seconds))
        elif self.held.get(key):
            self.held[key] = max(1, min(LONGEST_TIMER, self.held[key] + seconds))

    def _time(self, key: str, seconds: int) -> None:
        """A master sets a timer."""
        self._start(key)
        self._forget(key)
        self.due[key] = self.at + seconds

    def _respawn(self) -> None:
        self._end(DEAD)
        self.due.clear()
        self.held.clear()
        self._met = set()
        for key in list(self.counts):
            if "keep" not in self.counter(key):
                del self.counts[key]
        actions = [self.book.get("action", key) for key in self.own.get("used", "").split()]
        kept = [each["key"] for each in actions if each and each.get("once") == "game"]
        self.own["used"] = " ".join(kept)
        for op in ("revive", "heal", "come_to", "untie"):
            self.wound(op)

    def _refill(self) -> None:
        self.own["opened"] = {}

    def _draw(self, key: str) -> None:
        chance: "Chance" = self.book.get("chance", key)
        results = chance["results"]
        counts = [max(0, self.value(result["count"])) for result in results]
        opened = self.own.get("opened", {}).get(key) or [0] * len(results)
        left = [max(0, count - gone) for count, gone in zip(counts, opened)]
        if not sum(left):
            left, opened = counts, [0] * len(results)  # a used-up card is replaced
        if not sum(left):
            return
        face = place = self.below(sum(left))
        index = 0
        while place >= left[index]:
            place -= left[index]
            index += 1
        if chance["kind"] == "card":
            cards = self.own["opened"] = dict(self.own.get("opened", {}))
            cards[key] = [gone + (each == index) for each, gone in enumerate(opened)]
        label = results[index]["label"]
        self._drawn.append("%d: %s" % (face + 1, label) if chance["kind"] == "die" else label)
        self.run(results[index]["do"])

    # What follows.

    def react(self) -> None:
        """Bring counters within their bounds and conditions in line with their tests."""
        for _ in range(_MOST_ROUNDS):
            while self._waiting:
                self.run(self._waiting.pop(0))
            for key in sorted(self.counts):
                self._set(key, self.counts[key])
            if not self._trigger() and not self._expire_due():
                return
        for key in self.due:
            self.due[key] = max(self.due[key], self.at + 1)

    def _trigger(self) -> bool:
        changed = False
        for trigger in self._triggers:
            key = trigger["key"]
            held, met = self.holds(key), self.applies(trigger["test"])
            if met and (trigger["follows"] or key == DEAD or key not in self._met):
                self._start(key)
            elif trigger["follows"]:
                self._end(key)
            if met:
                self._met.add(key)
            else:
                self._met.discard(key)
            changed = changed or held != self.holds(key)
        return changed

    def _expire_due(self) -> bool:
        """Timers that run out together do so in the order of the file."""
        keys = [key for key in self.due if self.due[key] <= self.at]
        keys.sort(key=lambda key: self.book.place("condition", key))
        for key in keys:
            if self.due.get(key, self.at + 1) <= self.at:
                self.expire(key)
        return bool(keys)

    def done(self) -> "OwnBody":
        self.react()
        own: "Own" = self.own
        own["counts"], own["due"], own["held"] = self.counts, self.due, self.held
        own["drawn"], own["alarm"] = self._drawn[:_MOST_DRAWN], self._alarm()
        self.body["own"] = {key: own[key] for key in own if own[key]}  # type: ignore
        return self.body

    def _alarm(self) -> str:
        for _, key in sorted((self.due[key], key) for key in self.due):
            condition: "Condition" = self.book.get("condition", key)
            if "warn" in condition and "hidden" not in condition:
                return key
        return ""
