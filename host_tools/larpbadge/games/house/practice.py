"""Whom the practice badge offers for House, besides a child with the default card."""

from larpbadge.game.folder import Game
from larpbadge.language import _


def characters(game: Game) -> dict[str, dict[str, object]]:
    return {_("Adult Fighter"): {"adult": True, "fighter": True}}
