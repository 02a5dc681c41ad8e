"""A roster's preview, laid out as the cast view draws it: like the spreadsheet, with its notes."""

from collections import defaultdict
from dataclasses import dataclass

from larpbadge.game.preview import Preview, ShownRow
from larpbadge.tables.columns import Column
from larpbadge.tables.notes import Level, Note
from larpbadge.tables.sheet import letter

# More would slow the browser down. A row or a column that matters is shown even beyond these.
_MOST_ROWS = 700
_MOST_COLUMNS = 60
_MOST_NOTES = 200
_WORST_FIRST: tuple[Level, ...] = ("mistake", "warning", "aside")


@dataclass(frozen=True)
class Line:
    row: ShownRow
    notes: list[Note]

    def text(self, column: int) -> str:
        return self.row.cells[column] if column < len(self.row.cells) else ""

    def level(self, column: int) -> str:
        return next((note.level for note in self.notes if note.column == column), "")


class Grid:
    def __init__(self, preview: Preview) -> None:
        self.doubts = [column for column in preview.columns if column.suggested]
        headers = {row.number for row in preview.rows if row.kind == "header"}
        doubted = {column.letter for column in self.doubts}

        def is_asked(note: Note) -> bool:
            """A doubt is put as a question, in place of its note."""
            return note.row in headers and letter(note.column or 0) in doubted and bool(note.header)

        ranked = sorted(preview.notes, key=lambda note: (_WORST_FIRST.index(note.level), note.row))
        self.mistakes = sum(note.level == "mistake" for note in ranked)
        self.skipped = sum(row.kind == "skipped" for row in preview.rows)
        self.notes = [note for note in ranked if not is_asked(note)][:_MOST_NOTES]
        by_row = defaultdict(list)
        for note in self.notes:
            by_row[note.row].append(note)
        self.lines = [
            Line(row, by_row[row.number])
            for count, row in enumerate(preview.rows)
            if count < _MOST_ROWS or row.number in by_row
        ]
        self.rows_left_out = len(preview.rows) - len(self.lines)
        self.columns = self._columns(preview)

    def _columns(self, preview: Preview) -> dict[int, Column]:
        """By their numbers. Where blocks differ, the column is shown as the first that reads it."""
        known: dict[str, Column] = {}
        for column in sorted(preview.columns, key=lambda column: column.key is None):
            known.setdefault(column.letter, column)
        filled = {at for line in self.lines for at, cell in enumerate(line.row.cells) if cell}
        columns = {at: known.get(letter(at), Column(letter(at), "", None)) for at in sorted(filled)}
        return {
            at: column
            for count, (at, column) in enumerate(columns.items())
            if count < _MOST_COLUMNS or column.key or column.suggested
        }
