"""What the search for mistakes and that for warnings share."""

from collections.abc import Iterator, Mapping, Sequence

from badge.games.own.types import Step
from larpbadge.game.toml_file import Keys, TomlFile
from larpbadge.games.own.rules import Rules
from larpbadge.tables.text import quote


class Check:
    def __init__(
        self, rules: Rules, file: TomlFile, places: Mapping[tuple[str, str], Keys]
    ) -> None:
        self.rules, self.file, self.places = rules, file, places

    def name(self, kind: str, key: str) -> str:
        return quote(self.places.get((kind, key), (key,))[-1])

    def all_steps(self) -> Iterator[tuple[Keys, list[Step]]]:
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


def branches(steps: Sequence[Step]) -> Iterator[Step]:
    """The steps as written, with those under each `if`."""
    for step in steps:
        yield step
        if step[0] == "if":
            yield from branches(step[2] + step[3])
