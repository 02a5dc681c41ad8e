"""Mistakes that lie between sections."""

from collections.abc import Mapping, Sequence

from badge.games.own.types import Step
from larpbadge.games.own.checking.check import Check, branches
from larpbadge.games.own.packing import encoded
from larpbadge.games.own.rules import CHANCES, mentions
from larpbadge.language import _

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
