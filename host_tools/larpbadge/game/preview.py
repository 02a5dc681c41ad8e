"""A roster as it was read, cell by cell, for a page that shows its mistakes in place."""

import contextlib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from larpbadge.errors import Refusal
from larpbadge.game.config import Config
from larpbadge.game.roster import finish, open_roster, read_characters, roster_layout
from larpbadge.tables.columns import Column
from larpbadge.tables.locate import SeveralSheets
from larpbadge.tables.notes import Note
from larpbadge.tables.sheet import Sheet, letter
from larpbadge.tables.sources import read_sheets
from larpbadge.tables.text import alike, clean

Kind = Literal["header", "character", "mistake", "skipped"]
_LONGEST_CELL = 200


@dataclass(frozen=True)
class ShownRow:
    number: int
    cells: list[str]
    kind: Kind


@dataclass
class Preview:
    file: str
    sheets: list[str] = field(default_factory=list)
    sheet: str | None = None  # None while the master has to choose
    columns: list[Column] = field(default_factory=list)
    rows: list[ShownRow] = field(default_factory=list)  # those with something in them
    notes: list[Note] = field(default_factory=list)
    refusal: str = ""  # what `check` would say


def preview(path: Path, config: Config) -> Preview:
    """It refuses nothing: a file that cannot be read as a roster is shown as far as it can be."""
    shown = Preview(path.name)
    try:
        table = open_roster(path, config)
    except Refusal as refusal:
        shown.refusal = str(refusal)
        with contextlib.suppress(Refusal):
            _show_unmatched(shown, path, config, isinstance(refusal, SeveralSheets))
        return shown
    found = read_characters(table, config)
    try:
        finish(table, found, path)
    except Refusal as refusal:
        shown.refusal = str(refusal)
    shown.sheets = [sheet.name for sheet in table.sheets if sheet.name]
    shown.sheet, shown.columns, shown.notes = table.sheet.name, table.columns(), table.notes.found
    kinds: dict[int, Kind] = {row.number: "character" for row, _character in found}
    kinds |= {note.row: "mistake" for note in shown.notes if note.level == "mistake"}
    kinds |= {index + 1: "header" for block in table.blocks for index in block.header_rows}
    shown.rows = _rows(table.sheet, kinds)
    return shown


def _rows(sheet: Sheet, kinds: dict[int, Kind]) -> list[ShownRow]:
    return [
        ShownRow(
            number, [clean(cell[:_LONGEST_CELL]) for cell in row], kinds.get(number, "skipped")
        )
        for number, row in enumerate(sheet.rows, 1)
        if any(map(str.strip, row))
    ]


def _show_unmatched(shown: Preview, path: Path, config: Config, must_choose: bool) -> None:
    """With no column of names, the fullest row is offered as the header to choose it from."""
    sheets = read_sheets(path, roster_layout(config).fit, config.host["encoding"] or None)
    shown.sheets = [sheet.name for sheet in sheets if sheet.name]
    if must_choose or not sheets:
        return
    wanted = alike(config.host["sheet"])
    sheet = next((sheet for sheet in sheets if alike(sheet.name) == wanted), sheets[0])
    shown.sheet, shown.rows = sheet.name, _rows(sheet, {})
    header = max((row.cells for row in shown.rows), key=_filled, default=[])
    shown.columns = [Column(letter(column), text, None) for column, text in enumerate(header)]


def _filled(cells: list[str]) -> int:
    return sum(map(bool, cells))
