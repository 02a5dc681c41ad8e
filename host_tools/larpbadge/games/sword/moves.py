"""The master's table of spoken-fencing moves, and the file in which a badge gets a character's."""

from binascii import crc32
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import TypedDict

from badge.store import records
from larpbadge.game.cast import note_name
from larpbadge.game.glyphs import glyph_warning
from larpbadge.game.part import Dialect
from larpbadge.language import _
from larpbadge.tables.headers import Layout
from larpbadge.tables.table import Row, Table
from larpbadge.tables.values import Words, short_text
from larpbadge.tables.words import Term

MAX_MOVES = 60
MOVE_COLUMNS = {
    "name": Term("a header of the moves", "move|name"),
    "kind": Term("a header of the moves", "kind|type"),
    "level": Term("a header of the moves", "level"),
    "parry": Term("a header of the moves", "parry"),
    "effect": Term("a header of the moves", "effect"),
}
LEVELS = {
    "steel": Term("a word in a table", "steel"),
    "silver": Term("a word in a table", "silver"),
    "gold": Term("a word in a table", "gold"),
}
KINDS = {
    "attack": Term("a word in a table", "attack"),
    "feint": Term("a word in a table", "feint"),
    "defence": Term("a word in a table", "defence|defense"),
    "crown": Term("a word in a table", "crown|crown blow"),
    "unique": Term("a word in a table", "unique|unique blow"),
}
_LONGEST = {"name": 30, "parry": 30, "effect": 60}


class _Described(TypedDict):
    name: str
    kind: str
    parry: str
    effect: str


class Move(_Described):
    level: str


class KnownMove(_Described):
    uses: int  # 0: without limit


def read_moves(path: Path, dialect: Dialect) -> tuple[list[Move], list[str]]:
    """The moves, and any warnings."""
    table = Table(path, Layout(MOVE_COLUMNS), encoding=dialect.encoding)
    kinds, levels = Words(KINDS, dialect.words), Words(LEVELS, dialect.words)
    moves: list[Move] = []
    seen: dict[str, int] = {}
    for row in table.rows():
        kind = row.read("kind", kinds.read) or "attack"
        counted = kind in ("crown", "unique")
        move: Move = {
            "name": _text(row, "name"),
            "parry": _text(row, "parry"),
            "effect": _text(row, "effect"),
            "kind": kind,
            "level": row.read("level", levels.read) or ("silver" if counted else "steel"),
        }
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
    table.notes.refuse_mistakes()
    return moves, table.notes.lines("warning")


def _text(row: Row, key: str) -> str:
    text = row.read(key, partial(short_text, limit=_LONGEST[key])) or ""
    if warning := glyph_warning(text):
        row.warn(key, warning)
    return text


def moves_of(moves: list[Move], counts: Mapping[str, int]) -> list[KnownMove]:
    """Every fencer has the Steel moves, and those that the roster counts for them."""
    return [
        {
            "name": move["name"],
            "kind": move["kind"],
            "parry": move["parry"],
            "effect": move["effect"],
            "uses": counts.get(move["name"], 0),
        }
        for move in moves
        if move["level"] == "steel" or move["name"] in counts
    ]


def moves_file(moves: list[KnownMove]) -> tuple[str, bytes] | None:
    """One character's fencing moves: the file's name for the load, and its content.

    The name follows the content, so a new table never replaces one that the journal still names.
    """
    if not moves:
        return None
    data = records.seal(len(moves)) + b"".join(records.seal(move) for move in moves)
    return moves_name(data), data


def moves_name(data: bytes) -> str:
    return f"moves-{crc32(data):08x}"


def counted_moves(data: bytes) -> dict[str, int]:
    """A character's `moves` as the roster gave them, from the file."""
    moves = [records.unseal(line + b"\n") for line in data.split(b"\n")[1:]]
    return {move["name"]: move["uses"] for move in moves if move and move["uses"]}
