"""How the tool reaches a game's rule sets, which are the folders in `games`."""

from importlib import import_module
from importlib.util import find_spec
from pkgutil import iter_modules
from types import ModuleType

from badge.rulesets import ALL_LISTED as ALL_LISTED
from badge.rulesets import JOINED as JOINED
from badge.rulesets import names as names
from larpbadge import games


def parts(rules: str, part: str) -> list[ModuleType]:
    """The module called `part` in each of the game's rule sets that has one."""
    paths = [f"larpbadge.games.{name}.{part}" for name in names(rules)]
    return [import_module(path) for path in paths if find_spec(path)]


def related(rules: str) -> tuple[str, ...]:
    """The rule sets whose columns and settings a game folder may hold.

    The listed ones share one roster and one game.toml, so that a game can go from one to another
    by its `rules` setting alone.
    """
    played, listed = names(rules), names(ALL_LISTED)
    if set(played).isdisjoint(listed):
        return played
    return tuple(dict.fromkeys(listed + played))


def choices() -> list[str]:
    """What a game's `rules` setting may be."""
    found = sorted(folder.name for folder in iter_modules(games.__path__) if folder.ispkg)
    return list(dict.fromkeys([*names(ALL_LISTED), ALL_LISTED, *found]))


def known_parts(rules: str, part: str) -> list[ModuleType]:
    """Also of the listed rule sets that the game does not play: a journal may hold their events."""
    return list(dict.fromkeys(parts(rules, part) + parts(ALL_LISTED, part)))
