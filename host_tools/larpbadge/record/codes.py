"""The masters' one-time codes for every badge that is out."""

from dataclasses import dataclass

from badge.store import codes
from larpbadge.game.folder import Game
from larpbadge.record import register
from larpbadge.record.loads import badge_key


@dataclass(frozen=True)
class CodeSheet:
    number: int
    name: str | None
    player: str
    codes: list[tuple[int, str]]  # the number that the badge shows, and the code for it


def codes_for(game: Game, number: int, first: int, count: int) -> list[tuple[int, str]]:
    key = badge_key(game, number)
    return [(index, codes.code(key, index)) for index in range(first, first + count)]


def sheets(game: Game, count: int = 10, first: int | None = None) -> list[CodeSheet]:
    """For each character's badge, in order of number, from its next unused code."""
    book = register.read(game)
    out = [holding for holding in book.holdings if holding.live and holding.name is not None]
    return [
        CodeSheet(
            holding.number,
            holding.name,
            holding.player,
            codes_for(game, holding.number, first or book.code(holding.chip_id), count),
        )
        for holding in sorted(out, key=lambda holding: holding.number)
    ]
