"""Warnings about rules that can never matter, or that will not do what was meant."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from badge.games.own.keys import DEAD
from badge.games.own.types import Action
from larpbadge.game.glyphs import glyph_warning
from larpbadge.game.toml_file import Keys
from larpbadge.games.own.checking import flow
from larpbadge.games.own.checking.check import Check, branches
from larpbadge.games.own.checking.possible import CONDITION_TESTS, Possible
from larpbadge.games.own.rules import COMING_BACK, mentions
from larpbadge.language import _
from larpbadge.tables.text import quote


class Warnings(Check):
    def find(self) -> None:
        rules = self.rules
        possible = Possible(rules)
        for key in rules.conditions:
            if key not in possible.startable and key not in (DEAD, COMING_BACK):
                self._warn(
                    self.places["condition", key],
                    _(
                        "nothing starts this condition, so only a master can. Name it in an "
                        "action's do or another condition's then, or give it a while that can hold."
                    ),
                )
        called = {
            step[1]
            for _at, steps in self.all_steps()
            for step in branches(steps)
            if step[0] in ("do", "draw")
        }
        for key, action in rules.actions.items():
            at = self.places["action", key]
            if action.get("hidden"):
                if key not in called and "by" not in action:
                    self._warn(at, _('this hidden action is never used. Run it with "do".'))
            elif not possible.offerable(action):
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
            elif meant := self._meant_to_end(action):
                self._warn(
                    (*at, "do"),
                    _(
                        'a name after a comma starts that condition. To end {name} too, put "end" '
                        "before it."
                    ).format(name=meant),
                )
        for key in rules.chances.keys() - called:
            self._warn(
                self.places["chance", key], _('nothing uses this. Write "roll NAME" in some steps.')
            )
        for at, steps in self.all_steps():
            if ["start", DEAD] in steps:
                for step in steps[: steps.index(["start", DEAD])]:
                    if step[0] == "start":
                        self._warn(at, _('death ends every condition, so write "dead" first.'))
                        break
        self._twins(possible)
        self._glyphs()

    def _warn(self, at: Keys, message: str) -> None:
        self.rules.warnings.append((self.file.row(at), f"{self.file.place(at)}: {message}"))

    def _twins(self, possible: Possible) -> None:
        menus: dict[object, list[Action]] = {}
        for key, action in self.rules.actions.items():
            if action.get("hidden"):
                continue
            same = menus.setdefault((action["label"], action.get("group"), "master" in action), [])
            tests = [["and", each.get("when", 1), action.get("when", 1)] for each in same]
            if any(possible.certainly(test) for test in tests):
                self._warn(
                    self.places["action", key],
                    _(
                        "another action has the label {label}, and both can be offered at once. "
                        "Change a label, or a when."
                    ).format(label=quote(action["label"])),
                )
            same.append(action)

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

    def _meant_to_end(self, action: Action) -> str:
        """As in when = "cold or fever" with do = "end cold, fever"."""
        test = action.get("when", 1)
        needed = set(mentions(test, "holds")) - set(flow.negated(test))
        for first, second in pairwise(action.get("do", [])):
            if first[0] == "end" and second[0] == "start" and second[1] in needed:
                return self.name("condition", second[1])
        return ""

    def _betrayed(self, action: Action) -> str:
        if action.get("master"):
            return ""
        for key in mentions(action.get("when"), *CONDITION_TESTS):
            if self.rules.conditions[key].get("hidden") and key not in flow.started(
                self.rules, action.get("do", [])
            ):
                return self.name("condition", key)
        return ""
