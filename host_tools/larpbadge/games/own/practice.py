"""Whom the practice badge offers for own rules, and what publishing them gives away."""

from larpbadge.game.folder import Game
from larpbadge.games.own.folder import Folder
from larpbadge.games.own.rules import MONSTER, Rules, keys_in, mentions
from larpbadge.language import _


def _open_roles(rules: Rules) -> set[str]:
    """Those that the players' printed rules speak of. Any other, a werewolf say, is a secret."""
    found: set[str] = set()
    for action in [*rules.actions.values(), *rules.gifts.values()]:
        workings = [action.get("when"), *rules.walk(action.get("do", []))]
        if not (action.get("hidden") or action.get("master") or rules.secrets & keys_in(workings)):
            found.update(mentions(workings, "role"))
    return found - {MONSTER}


def characters(game: Game) -> dict[str, dict[str, object]]:
    rules = game.part(Folder).rules
    offered = _open_roles(rules)
    return {role.label: {"roles": [key]} for key, role in rules.roles.items() if key in offered}


def spoilers(game: Game) -> list[str]:
    rules = game.part(Folder).rules
    things = [*rules.counters.values(), *rules.conditions.values()]
    hidden = [thing["name"] for thing in things if thing.get("hidden")]
    warning = _(
        "The page carries all of rules.toml, with what is hidden: {names}. The badge does not show "
        "it, but a programmer could read it. If that matters, publish from a copy of the game "
        "without it."
    )
    return [warning.format(names=", ".join(hidden))] if hidden else []
