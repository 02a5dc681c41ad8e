"""A game's own rules once they are read, and the file in which a badge gets them."""

from binascii import crc32
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from badge.games.own.types import Action, Chance, Condition, Counter, Step, Trigger
from badge.store import records

MONSTER = "monster"  # the role of every character from a row of monsters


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
        """See `badge.games.own.book`."""
        kinds: Mapping[str, Mapping[str, object]] = {
            "counter": self.counters,
            "condition": self.conditions,
            "trigger": self.triggers,
            "action": self.actions,
            "gift": self.gifts,
            "chance": self.chances,
            "role": {key: {"key": key, "label": role.label} for key, role in self.roles.items()},
        }
        index: dict[str, int] = {}
        body = b""
        for kind, things in kinds.items():
            index[f"{kind}:"] = len(body)
            for key, thing in things.items():
                if kind not in ("trigger", "role"):  # they are only ever read together
                    index[f"{kind}:{key}"] = len(body)
                body += records.seal(thing)
            body += records.seal([])
        index["size"] = len(body)  # so that a comma follows every offset
        return records.seal(index) + body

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
