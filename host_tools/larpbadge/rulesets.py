"""How the tool reaches a game's rule sets, which are the folders in `games`."""

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from badge.rulesets import names


def parts(rules: str, part: str) -> list[ModuleType]:
    """The module called `part` in each of the game's rule sets that has one."""
    paths = [f"larpbadge.games.{name}.{part}" for name in names(rules)]
    return [import_module(path) for path in paths if find_spec(path)]
