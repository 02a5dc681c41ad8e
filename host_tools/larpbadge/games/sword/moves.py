"""The master's table of spoken-fencing moves, and which of them a character knows."""

from functools import partial
from pathlib import Path
from typing import Any

from larpbadge.game.cast import Character, name_key
from larpbadge.game.config import Config
from larpbadge.game.glyphs import glyph_warning
from larpbadge.game.values import Words, short_text
from larpbadge.game.vocabulary import KINDS, LEVELS, MOVE_COLUMNS
from larpbadge.language import _
from larpbadge.tables.headers import Layout
from larpbadge.tables.table import Row, Table
from larpbadge.tables.text import quote

Move = dict[str, Any]
MAX_MOVES = 60
_LONGEST = {"name": 30, "parry": 30, "effect": 60}


def read_moves(path: Path, config: Config) -> tuple[list[Move], list[str]]:
    """The moves, and any warnings."""
    table = Table(path, Layout(MOVE_COLUMNS), encoding=config.host["encoding"])
    kinds, levels = Words(KINDS, config.words), Words(LEVELS, config.words)
    moves: list[Move] = []
    seen: dict[str, int] = {}
    for row in table.rows():
        move = {key: _text(row, key) for key in _LONGEST}
        move["kind"] = row.read("kind", kinds.read) or "attack"
        counted = move["kind"] in ("crown", "unique")
        move["level"] = row.read("level", levels.read) or ("silver" if counted else "steel")
        if counted and move["level"] == "steel":
            row.wrong(
                "level",
                _("crown and unique blows are counted, so write silver or gold."),
            )
        if "name" not in row.cells:
            row.wrong("name", _("the move needs a name."))
        elif move["name"]:
            note_name(row, move["name"], seen)
        moves.append(move)
        if len(moves) == MAX_MOVES + 1:
            row.wrong(
                "name",
                _("a badge holds {max_moves} moves at most. Shorten the table.").format(
                    max_moves=MAX_MOVES
                ),
            )
    table.mistakes.refuse_if_any()
    return moves, table.warnings


def note_name(row: Row, name: str, seen: dict[str, int]) -> None:
    """Remember the row of a name, or report it as a repeat."""
    first = seen.setdefault(name_key(name), row.number)
    if first != row.number:
        row.wrong(
            "name",
            _("the name {name} repeats row {first}. Rename or delete one.").format(
                name=quote(name), first=first
            ),
        )


def _text(row: Row, key: str) -> str:
    text = row.read(key, partial(short_text, limit=_LONGEST[key])) or ""
    if warning := glyph_warning(text):
        row.warn(key, warning)
    return text


def known_moves(moves: list[Move], character: Character) -> list[Move]:
    """Every fencer has the Steel moves, unlimited (`uses` 0), and those counted in the roster."""
    counts = character.get("moves", {})
    return [
        {key: move[key] for key in ("name", "kind", "parry", "effect")}
        | {"uses": counts.get(move["name"], 0)}
        for move in moves
        if character["level"] and (move["level"] == "steel" or move["name"] in counts)
    ]
