"""A game's own rules once they are read, and the file in which a badge gets them."""

from binascii import crc32
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypedDict

from badge.games.own.keys import DEAD
from badge.games.own.types import Action, Chance, Condition, Counter, Step, Value
from larpbadge.games.own.packing import pack

COMING_BACK = "back"  # the key of a dead monster's wait; other keys have three letters
CHANCES = ("die", "bag", "card")
MONSTER = "monster"  # the role of every character from a row of monsters


class Trigger(TypedDict):
    key: str  # of the condition
    test: Value
    follows: bool  # it holds exactly while the test does


@dataclass(frozen=True)
class Role:
    name: str
    label: str


@dataclass
class Rules:
    """Each kind by its key, in the order of the file."""

    counters: dict[str, Counter] = field(default_factory=dict)
    conditions: dict[str, Condition] = field(default_factory=dict)
    triggers: dict[str, Trigger] = field(default_factory=dict)
    actions: dict[str, Action] = field(default_factory=dict)
    action_names: dict[str, str] = field(default_factory=dict)
    gifts: dict[str, Action] = field(default_factory=dict)  # the helper's side of an action
    chances: dict[str, Chance] = field(default_factory=dict)
    roles: dict[str, Role] = field(default_factory=dict)
    settings: dict[str, object] = field(default_factory=dict)  # changes to the other rule sets
    warnings: list[tuple[int, str]] = field(default_factory=list)  # each with its line

    @cached_property
    def data(self) -> bytes:
        """See docs/own-rules-format.md."""
        return pack(self._records())

    def _records(self) -> dict[str, dict[str, object]]:
        """An action's steps lie apart, so that a menu does not have to read them."""
        actions, shown = self.actions.items(), [*self.counters.values(), *self.conditions.values()]
        triggers = self.triggers.items()
        about = {
            "actions": any(not {"hidden", "master"} & each.keys() for _key, each in actions)
            or any("do" in gift for gift in self.gifts.values()),
            "state": any(
                each["key"] != DEAD and not {"hidden", "monsters"} & each.keys() for each in shown
            ),
        }
        return {
            "about": {"": about},
            "counter": dict(self.counters),
            "bounded": {key: key for key, each in self.counters.items() if _bound_moves(each)},
            "condition": dict(self.conditions),
            "trigger": {key: [key, each["follows"], each["test"]] for key, each in triggers},
            "edge": {key: [key, each["test"]] for key, each in triggers if not each["follows"]},
            "watcher": {key: key for key, each in triggers if any(mentions(each["test"], "wound"))},
            "action": {key: {k: v for k, v in each.items() if k != "do"} for key, each in actions},
            "steps": {key: each["do"] for key, each in actions if "do" in each},
            "gift": dict(self.gifts),
            "chance": dict(self.chances),
            "role": {key: {"key": key, "label": role.label} for key, role in self.roles.items()},
        }

    @property
    def file_name(self) -> str:
        """It follows the content, so new rules never replace a file that the journal names."""
        return f"rules-{crc32(self.data):08x}"

    @property
    def secrets(self) -> set[str]:
        """The keys of the hidden counters and conditions."""
        things = [*self.counters.values(), *self.conditions.values()]
        return {thing["key"] for thing in things if thing.get("hidden")}

    def walk(self, steps: Sequence[Step]) -> Iterator[Step]:
        """Every step that these may run at once: through `if`, `do` and chance."""
        pending, seen = list(steps), set()
        while pending:
            step = pending.pop(0)
            yield step
            verb = step[0]
            if verb == "if":
                _verb, _test, then, otherwise = step
                pending += then + otherwise
            elif verb in ("do", "draw") and (verb, step[1]) not in seen:
                seen.add((verb, step[1]))
                if verb == "do":
                    pending += self.actions[step[1]].get("do", [])
                else:
                    pending += [
                        each for result in self.chances[step[1]]["results"] for each in result["do"]
                    ]


def _bound_moves(counter: Counter) -> bool:
    """Its min or max depends on another counter, so it is looked at after every change."""
    return any(mentions([counter["min"], counter["max"]], "count"))


def keys_in(value: object) -> set[str]:
    """Every key in a value, a test or steps, among their other words."""
    if isinstance(value, list):
        return set().union(*map(keys_in, value))
    return {value} if isinstance(value, str) else set()


def mentions(value: object, *operators: str) -> Iterator[str]:
    """What these operators are applied to, anywhere in a value, a test or steps."""
    if isinstance(value, list) and value:
        if value[0] in operators:
            yield str(value[-1])
        for part in value:
            yield from mentions(part, *operators)
