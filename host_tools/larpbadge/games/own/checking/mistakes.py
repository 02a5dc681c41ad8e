"""Mistakes that lie between sections."""

from collections.abc import Mapping, Sequence

from badge.games.own.types import Step
from larpbadge.games.own.checking import flow
from larpbadge.games.own.checking.check import Check, branches
from larpbadge.games.own.packing import encoded
from larpbadge.games.own.rules import CHANCES, mentions
from larpbadge.language import _

SHORTEST_LOOP = 10  # seconds; each timer that runs out is a write to flash
LONGEST_RECORD = 1500  # bytes
_DEEPEST = 8  # steps within steps


class Mistakes(Check):
    def find(self) -> None:
        for at, steps in self.all_steps():
            if self._depth(steps, 0) > _DEEPEST:
                self.file.wrong(
                    at,
                    _(
                        'these steps lead back to themselves through "do" or "roll", or go too '
                        "deep. To repeat something, use a condition with a timer."
                    ),
                )
                return
        for at, steps in self.all_steps():
            for step in branches(steps):
                if problem := self._step_problem(step):
                    self.file.wrong(at, problem)
        self._amounts()
        self._loops()
        self._sizes()

    def _depth(self, steps: Sequence[Step], above: int) -> int:
        deepest = above
        for step in steps:
            inner: list[list[Step]] = []
            if step[0] == "if":
                inner = step[2:]
            elif step[0] == "do":
                inner = [self.rules.actions[step[1]].get("do", [])]
            elif step[0] == "draw":
                inner = [result["do"] for result in self.rules.chances[step[1]]["results"]]
            for each in inner:
                if deepest > _DEEPEST:
                    return deepest
                deepest = max(deepest, above + 1)
                if above < _DEEPEST:
                    deepest = max(deepest, self._depth(each, above + 1))
        return deepest

    def _step_problem(self, step: Step) -> str:
        verb = step[0]
        if verb not in ("start", "end", "stop", "resume", "extend"):
            return ""
        condition, name = self.rules.conditions[step[1]], self.name("condition", step[1])
        if verb in ("start", "end") and condition.get("follows"):
            return _(
                "{name} holds exactly while its test does, so no step can start or end it. Change "
                "what the test looks at, or replace its while with starts_when."
            ).format(name=name)
        if verb in ("stop", "resume", "extend") and "lasts" not in condition:
            return _('{name} has no timer. Give it one with lasts, or write "end".').format(
                name=name
            )
        return ""

    def _amounts(self) -> None:
        problem = _(
            'the amount is used, but nobody is asked for it. Add ask = "…" to the action; a timer '
            "needs it kept in a counter."
        )
        asking = {self.places["action", k] for k, a in self.rules.actions.items() if "ask" in a}
        hidden = {self.places["action", k] for k, a in self.rules.actions.items() if "hidden" in a}
        for at, steps in self.all_steps():
            may_use_it = at[0] in CHANCES or at[:2] in asking | hidden
            if not may_use_it and any(mentions(list(self.rules.walk(steps)), "amount")):
                self.file.wrong(at, problem)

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

    def _loops(self) -> None:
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

    def _sizes(self) -> None:
        rules = self.rules
        kinds: Sequence[tuple[str, Mapping[str, object]]] = (
            ("condition", rules.conditions),
            ("condition", rules.triggers),
            ("action", rules.actions),
            ("action", rules.gifts),
            ("chance", rules.chances),
        )
        for kind, things in kinds:
            for key, thing in things.items():
                if len(encoded(thing)) > LONGEST_RECORD * (2 if kind == "chance" else 1):
                    self.file.wrong(
                        self.places[kind, key],
                        _(
                            "this section is too large for a badge. Move some of its steps to a "
                            'hidden action, and run it with "do".'
                        ),
                    )
