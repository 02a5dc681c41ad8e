"""Loops of timers that take no time."""

from dataclasses import replace

from badge.body.rules import BodyRules
from badge.games.own.body import OwnRules
from badge.games.own.keys import OWN
from badge.games.own.steps import SHORTEST_LOOP
from badge.games.own.types import OwnBody
from badge.settings import defaults
from larpbadge import rulesets
from larpbadge.games.own.checking import flow
from larpbadge.games.own.checking.check import Check
from larpbadge.games.own.packing import opened
from larpbadge.games.own.rules import mentions
from larpbadge.language import _

_PRESSES = 5  # of each action, in search of a loop


class Loops(Check):
    def find(self) -> None:
        self._in_steps()
        if not self.file.found:
            self._in_play()

    def _in_play(self) -> None:
        """A loop that passes through counters and tests shows when the badge's rules cut it."""
        instant = [key for key, each in self.rules.conditions.items() if each.get("lasts") == 0]
        if not instant:
            return
        book = opened(
            replace(self.rules).data
        )  # a copy, since `data` is cached and harm is unmarked
        wounds = BodyRules(defaults(rulesets.ALL_LISTED))
        engine = OwnRules(wounds, {"name": "", "player": ""}, "check", book)
        start: OwnBody = engine.apply({}, 0, OWN, {"seed": 1})
        for key in ["", *self.rules.actions]:
            body = start
            for press in range(1, _PRESSES + 1):
                body = engine.apply(body, 0, OWN, {"action": key, "seed": press, "amount": 1})
                if cut := [each for each in instant if each in body["own"].get("due", ())]:
                    return self._tell_loop(cut)

    def _next(self, key: str) -> dict[str, int]:
        """The conditions that this one starts again, and the least seconds before it does."""
        condition = self.rules.conditions[key]
        lasts = condition.get("lasts", 0)
        seconds = lasts if isinstance(lasts, int) else SHORTEST_LOOP
        later = flow.started(self.rules, condition.get("then", []) + condition.get("on_end", []))
        found = dict.fromkeys(later + [key] * ("repeats" in condition), seconds)
        if "lasts" not in condition:
            found = {}
        return found | dict.fromkeys(flow.started(self.rules, condition.get("on_start", [])), 0)

    def _in_steps(self) -> None:
        following = {key: self._next(key) for key in self.rules.conditions}
        told: set[str] = set()
        for first in following:
            ways = {first: (0, [first])}
            pending = [first]
            while pending and first not in told:
                so_far, way = ways[pending.pop()]
                for key, seconds in following[way[-1]].items():
                    total = so_far + seconds
                    timed = any("lasts" in self.rules.conditions[each] for each in way)
                    if key == first and total < SHORTEST_LOOP and timed:
                        told.update(way)
                        self._tell_loop(way)
                        break
                    if total < ways.get(key, (SHORTEST_LOOP,))[0]:
                        ways[key] = total, [*way, key]
                        pending.append(key)
        for key, trigger in self.rules.triggers.items():
            if trigger["follows"] and key in mentions(trigger["test"], "holds"):
                self.file.wrong(
                    (*self.places["condition", key], "while"),
                    _("a condition cannot hold while itself does, or does not. Use starts_when."),
                )

    def _tell_loop(self, way: list[str]) -> None:
        names = " → ".join(self.name("condition", key) for key in [*way, way[0]])
        timed = next(key for key in way if "lasts" in self.rules.conditions[key])
        self.file.wrong(
            (*self.places["condition", timed], "lasts"),
            _(
                "this is a loop of timers that takes no time, or under {seconds} s: {names}. Make "
                "one of them longer."
            ).format(seconds=SHORTEST_LOOP, names=names),
        )
