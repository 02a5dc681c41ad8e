"""Whom the practice badge offers for Sword: a fencer of each level, with one of each feint."""

from badge.games.sword.levels import feints_for
from larpbadge.game.folder import Game
from larpbadge.language import _


def characters(game: Game) -> dict[str, dict[str, object]]:
    """They know only the Steel moves, as every fencer does: the others may be secrets."""
    names = {"steel": _("Steel fencer"), "silver": _("Silver fencer"), "gold": _("Gold fencer")}
    return {
        name: {"level": level, "feints": dict.fromkeys(feints_for(level), 1)}
        for level, name in names.items()
    }
