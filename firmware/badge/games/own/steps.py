"""What each step does. A step is a verb and its arguments, and `_verb` is the method for it."""

from micropython import const

from badge.body.passing import drop
from badge.games.own.chance import nth, result_at, stock
from badge.games.own.keys import DEAD
from badge.games.own.look import Look
from badge.modules import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Sequence

    from badge.body.rules import BodyRules
    from badge.games.own.book import Book
    from badge.games.own.types import Chance, Condition, OwnBody, OwnCharacter, Step, Value

LONGEST_TIMER = 72 * 3600
SHORTEST_LOOP = 10  # seconds; each timer that runs out is a write to flash
# `check` refuses the loops that it can see. This ends any other, the same way everywhere.
_MOST_STEPS = const(400)


class Steps(Look):
    """It works on a copy of the body."""

    def __init__(
        self, book: "Book", character: "OwnCharacter", body: "OwnBody", at: int, wounds: "BodyRules"
    ) -> None:
        super().__init__(book, character, body.copy())
        self.at, self.wounds = at, wounds
        self.own = self.own.copy()
        self.counts, self.due, self.held = dict(self.counts), dict(self.due), dict(self.held)
        self.drawn: "list[str]" = []
        self.seed = 0  # of the action that is being taken; timers draw from the body's
        self.waiting: "list[Step]" = []  # of conditions that have begun or ended
        self.met: "set[str]" = set()  # the `starts_when` tests that were true when last looked at
        self._draws = self._steps = 0

    def below(self, limit: int) -> int:
        self._draws += 1
        if self.seed:
            return nth(self.seed, self._draws, limit)
        self.own["draws"] = self.own.get("draws", 0) + 1
        return nth(self.own.get("seed", 0), -self.own["draws"], limit)

    def run(self, steps: "Sequence[Step]") -> None:
        """A verb may return steps to come next: a chip's stack is too small to nest them."""
        pending = list(steps)
        while pending and self._steps < _MOST_STEPS:
            self._steps += 1
            step = pending.pop(0)
            pending = (getattr(self, "_" + step[0])(*step[1:]) or []) + pending

    def _if(self, test: "Value", then: "list[Step]", otherwise: "list[Step]") -> "list[Step]":
        return then if self.value(test) else otherwise

    def _do(self, key: str) -> "list[Step] | None":
        steps: "list[Step] | None" = self.book.get("steps", key)
        return steps

    def _wound(self, op: str, detail: "Any" = None) -> None:
        load("badge.body.wounds")  # once, or each op would load it again
        self.body = self.wounds.apply(self.body, self.at, op, detail)  # type: ignore[assignment]
        self._notice_death()

    def _notice_death(self) -> None:
        """Death by a wound, and a master's Revive, reach the rules here."""
        if "dead" in self.body:
            self._start(DEAD)
        else:
            self._end(DEAD)

    # Counters

    def _set(self, key: str, value: "Value") -> None:
        counter = self.counter(key)
        if not counter:
            return  # a void plays a master's step again under later rules
        count = min(self.value(counter["max"]), self._roll(value, key))
        count = max(self.value(counter["min"]), count)
        self.counts[key] = count
        if count == self.start(counter):
            del self.counts[key]

    def _move(self, key: str, change: int, limit: "Value | None") -> int:
        """Returns the part of the change that the counter took."""
        before = self.count(key)
        wanted = before + change
        if limit is not None and change < 0:
            wanted = max(wanted, min(before, self.value(limit)))
        elif limit is not None:
            wanted = min(wanted, max(before, self.value(limit)))
        self._set(key, wanted)
        return self.count(key) - before

    def _add(self, keys: "list[str]", sign: int, value: "Value", limit: "Value | None") -> None:
        """What one counter cannot take goes to the next."""
        left = sign * max(0, self._roll(value, keys[0]))
        for key in keys:
            left -= self._move(key, left, limit)

    def _share(self, keys: "list[str]", sign: int, value: "Value", limit: "Value | None") -> None:
        """One point to each in turn, passing over those that can take no more."""
        left, takers = min(self._roll(value, keys[0]), _MOST_STEPS), list(keys)
        while left > 0 and takers:
            key = takers.pop(0)
            if self._move(key, sign, limit):
                left -= 1
                takers.append(key)

    def _roll(self, value: "Value", counter: str = "") -> int:
        """A sum with dice in it is shown to the player, unless it goes into a hidden counter."""
        draws = self._draws
        number = self.value(value)
        if draws != self._draws and not (counter and "hidden" in self.counter(counter)):
            self.drawn.append(str(number))
        return number

    # Conditions

    def _forget(self, key: str) -> None:
        self.due.pop(key, None)
        self.held.pop(key, None)

    def _wind(self, condition: "Condition", least: int = 0) -> None:
        key = condition["key"]
        self._forget(key)
        if "lasts" in condition:
            self.due[key] = self.at + max(least, min(LONGEST_TIMER, self.value(condition["lasts"])))
        else:
            self.held[key] = 0

    def _start(self, key: str) -> None:
        condition: "Condition | None" = None if self.holds(key) else self.book.get("condition", key)
        if condition:
            if key == DEAD:
                self._die()
            self._wind(condition)
            self.waiting += condition.get("on_start", [])

    def _die(self) -> None:
        self.due.clear()
        self.held.clear()
        if "dead" not in self.body:
            self.body["dying"], self.body["cause"] = self.at, "rules"
            self.body = self.wounds.settle(self.body, self.at)  # type: ignore[assignment]

    def _end(self, key: str) -> None:
        if not self.holds(key):
            return
        self._forget(key)
        if key == DEAD:
            drop(self.body, ("dead", "cause"))
        self.waiting += self.book.get("condition", key).get("on_end", [])

    def _restart(self, key: str) -> None:
        condition: "Condition | None" = self.book.get("condition", key)
        if condition and self.holds(key):
            self._wind(condition)
        elif condition and "follows" not in condition:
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
        if self.holds(key):
            self._forget(key)
            self.due[key] = self.at + seconds

    def _respawn(self) -> None:
        self._end(DEAD)
        self.due.clear()
        self.held.clear()
        self.met.clear()
        for key in list(self.counts):
            if "keep" not in self.counter(key):
                del self.counts[key]
        actions = [self.book.get("action", key) for key in self.own.get("used", "").split()]
        kept = [each["key"] for each in actions if each and each.get("once") == "game"]
        self.own["used"] = " ".join(kept)
        for op in ("revive", "heal", "come_to", "untie", "recover"):
            self._wound(op)

    # Chance

    def _show(self, value: "Value") -> None:
        self._roll(value)

    def _refill(self) -> None:
        self.own["opened"] = {}

    def _draw(self, key: str) -> "list[Step] | None":
        chance: "Chance" = self.book.get("chance", key)
        left, opened = stock(self, chance)
        if not sum(left):
            return None
        place = self.below(sum(left))
        index = result_at(place, left)
        if chance["kind"] == "card":
            opened[index] += 1
            self.own["opened"] = dict(self.own.get("opened", {}), **{key: opened})
        result = chance["results"][index]
        face = "%d: " % (place + 1) if chance["kind"] == "die" else ""
        self.drawn.append(face + result["label"])
        return result["do"]
