"""Mistakes that lie between sections, and warnings about rules that can never matter."""

import itertools
from collections.abc import Iterator, Mapping, Sequence

from badge.games.own.keys import DEAD
from badge.games.own.look import Look
from badge.games.own.types import Action, Step, Value
from larpbadge.game.glyphs import glyph_warning
from larpbadge.game.toml_file import Keys, TomlFile
from larpbadge.games.own.packing import encoded
from larpbadge.games.own.reading import flow
from larpbadge.games.own.reading.reader import CHANCES, COMING_BACK
from larpbadge.games.own.rules import Rules, mentions
from larpbadge.language import _
from larpbadge.tables.text import quote

SHORTEST_LOOP = 10  # seconds; each timer that runs out is a write to flash
LONGEST_RECORD = 1500  # bytes
_DEEPEST = 8  # steps within steps; the badge runs them by recursion
_MOST_CASES = 4000  # tried for one test, beyond which it is taken to be possible
_CONDITION_TESTS = ("holds", "running", "stopped")


class Checks:
    def __init__(
        self, rules: Rules, file: TomlFile, places: Mapping[tuple[str, str], Keys]
    ) -> None:
        self.rules, self.file, self.places = rules, file, places

    def _name(self, kind: str, key: str) -> str:
        return quote(self.places.get((kind, key), (key,))[-1])

    def _all_steps(self) -> Iterator[tuple[Keys, list[Step]]]:
        rules = self.rules
        for key, condition in rules.conditions.items():
            at = self.places.get(("condition", key), ())
            yield (*at, "then"), condition.get("then", [])
            yield (*at, "on_start"), condition.get("on_start", [])
            yield (*at, "on_end"), condition.get("on_end", [])
        for field, actions in (("do", rules.actions), ("helper_do", rules.gifts)):
            for key, action in actions.items():
                yield (*self.places["action", key], field), action.get("do", [])
        for key, chance in rules.chances.items():
            for number, result in enumerate(chance["results"], 1):
                yield (*self.places["chance", key], "results", number), result["do"]

    # Mistakes

    def mistakes(self) -> None:
        for at, steps in self._all_steps():
            if self._depth(steps, 0) > _DEEPEST:
                self.file.wrong(
                    at,
                    _(
                        'these steps lead back to themselves through "do" or "roll", or go too '
                        "deep. To repeat something, use a condition with a timer."
                    ),
                )
                return
        for at, steps in self._all_steps():
            for step in _branches(steps):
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
        condition, name = self.rules.conditions[step[1]], self._name("condition", step[1])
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
        for at, steps in self._all_steps():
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
        names = " → ".join(self._name("condition", key) for key in [*way, way[0]])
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

    # Warnings

    def warnings(self) -> None:
        rules = self.rules
        self._startable = self._reachable()
        for key in rules.conditions:
            if key not in self._startable and key not in (DEAD, COMING_BACK):
                self._warn(
                    self.places["condition", key],
                    _(
                        "nothing starts this condition, so only a master can. Name it in an "
                        "action's do or another condition's then, or give it a while that can hold."
                    ),
                )
        called = {
            step[1]
            for _at, steps in self._all_steps()
            for step in _branches(steps)
            if step[0] in ("do", "draw")
        }
        for key, action in rules.actions.items():
            at = self.places["action", key]
            if action.get("hidden"):
                if key not in called:
                    self._warn(at, _('this hidden action is never used. Run it with "do".'))
            elif not self._offerable(action):
                self._warn(
                    (*at, "when"),
                    _("this action can never be offered: its when cannot hold. Correct the test."),
                )
            elif secret := self._betrayed(action):
                self._warn(
                    (*at, "when"),
                    _(
                        "the player can tell from this action being offered that the hidden {name} "
                        'holds. To keep the secret, test it in the steps with "if".'
                    ).format(name=secret),
                )
        for key in rules.chances.keys() - called:
            self._warn(
                self.places["chance", key], _('nothing uses this. Write "roll NAME" in some steps.')
            )
        for at, steps in self._all_steps():
            if ["start", DEAD] in steps:
                for step in steps[: steps.index(["start", DEAD])]:
                    if step[0] == "start":
                        self._warn(at, _('death ends every condition, so write "dead" first.'))
                        break
        self._glyphs()

    def _warn(self, at: Keys, message: str) -> None:
        self.rules.warnings.append((self.file.row(at), f"{self.file.place(at)}: {message}"))

    def _glyphs(self) -> None:
        rules = self.rules
        kinds: Sequence[tuple[str, Mapping[str, Mapping[str, object]]]] = (
            ("counter", rules.counters),
            ("condition", rules.conditions),
            ("action", rules.actions),
        )
        for kind, things in kinds:
            for key, thing in things.items():
                for field in ("label", "text", "ask", "group"):
                    if warning := glyph_warning(str(thing.get(field, ""))):
                        self._warn((*self.places[kind, key], field), warning)

    def _betrayed(self, action: Action) -> str:
        if action.get("master"):
            return ""
        for key in mentions(action.get("when"), *_CONDITION_TESTS):
            if self.rules.conditions[key].get("hidden") and key not in flow.started(
                self.rules, action.get("do", [])
            ):
                return self._name("condition", key)
        return ""

    def _reachable(self) -> set[str]:
        """The conditions that play can start."""
        rules = self.rules
        self._startable = {DEAD}  # a master, or a wound, can always kill
        while True:
            steps: list[Step] = []
            for action in [*rules.actions.values(), *rules.gifts.values()]:
                if not action.get("hidden") and self._offerable(action):
                    steps += action.get("do", [])
            for key in self._startable:
                condition = rules.conditions[key]
                steps += condition.get("then", []) + condition.get("on_start", [])
                steps += condition.get("on_end", [])
            found = {key for key, each in rules.triggers.items() if self._possible(each["test"])}
            found.update(flow.started(rules, steps))
            if found <= self._startable:
                return self._startable
            self._startable |= found

    def _implied(self, test: Value) -> list[Value]:
        """The tests of the conditions that it needs, and that hold only while those do."""
        parts = test[1:] if isinstance(test, list) and test[0] == "and" else [test]
        triggers = [each for each in self.rules.triggers.values() if each["follows"]]
        return [each["test"] for each in triggers if ["holds", each["key"]] in parts]

    def _offerable(self, action: Action) -> bool:
        test = action.get("when", 1)
        return self._possible(test) and self._possible(["and", test, *self._implied(test)])

    def _possible(self, test: Value) -> bool:
        """Could it hold for some character? A test that is hard to judge is taken to."""
        if list(mentions(test, "start", "min", "max", "+", "-", "*", "/")):
            return all(map(self._possible, _plain_parts(test)))
        facts: dict[tuple[str, str], Sequence[int]] = {}
        for operator in ("role", "wound"):
            facts |= {(operator, key): (0, 1) for key in mentions(test, operator)}
        for operator in _CONDITION_TESTS:
            for key in mentions(test, operator):
                facts[operator, key] = (0, 1) if key in self._startable else (0,)
        near = {number + step for number in _numbers(test) | {0} for step in (-1, 0, 1)}
        for key in mentions(test, "count"):
            low, high = self.rules.counters[key]["min"], self.rules.counters[key]["max"]
            ends = {end for end in (low, high) if isinstance(end, int)}
            facts["count", key] = [
                count
                for count in near | ends
                if not (isinstance(low, int) and count < low)
                and not (isinstance(high, int) and count > high)
            ]
        for number, case in enumerate(itertools.product(*facts.values())):
            if number > _MOST_CASES or _Case(dict(zip(facts, case, strict=True))).value(test):
                return True
        return False


class _Case(Look):
    """Evaluates a test as the badge does, on facts that are supposed."""

    def __init__(self, facts: Mapping[tuple[str, str], int]) -> None:
        self._facts = facts

    def _of(self, operator: str, subject: str) -> int:
        if operator == "not":
            return super()._of(operator, subject)
        return self._facts[operator, subject]


def _plain_parts(test: Value) -> list[Value]:
    """The parts of a test that must all hold, without those that do sums."""
    parts = test[1:] if isinstance(test, list) and test[0] == "and" else []
    plain = [p for p in parts if not list(mentions(p, "start", "min", "max", "+", "-", "*", "/"))]
    return [["and", *plain]] if plain else []


def _numbers(value: object) -> set[int]:
    if isinstance(value, list):
        return set().union(*map(_numbers, value))
    return {value} if isinstance(value, int) else set()


def _branches(steps: Sequence[Step]) -> Iterator[Step]:
    """The steps as written, with those under each `if`."""
    for step in steps:
        yield step
        if step[0] == "if":
            yield from _branches(step[2] + step[3])
