"""What the master is told about a table, and where in it each thing stands."""

from dataclasses import dataclass
from typing import Literal

from larpbadge.language import _
from larpbadge.tables.mistakes import Mistakes
from larpbadge.tables.sheet import letter
from larpbadge.tables.text import quote

# What is skipped and may well be a character is a warning. What plainly is none is an aside.
Level = Literal["mistake", "warning", "aside"]


@dataclass(frozen=True)
class Note:
    level: Level
    text: str
    row: int = 0  # as the spreadsheet numbers it; 0 for the file as a whole
    column: int | None = None
    header: str = ""

    @property
    def place(self) -> str:
        if self.column is None:
            return _("row {row}").format(row=self.row) if self.row else ""
        place = _("row {row}, column {column}").format(row=self.row, column=letter(self.column))
        return f"{place} {quote(self.header)}" if self.header else place

    def line(self, source: str) -> str:
        return ", ".join(filter(None, (source, self.place))) + f": {self.text}"


class Notes:
    def __init__(self, source: str) -> None:
        self.source = source
        self.found: list[Note] = []
        self.hints = ""  # lines to end a refusal with: what else could be its cause

    def add(self, note: Note) -> None:
        self.found.append(note)

    def lines(self, level: Level) -> list[str]:
        return [note.line(self.source) for note in self.found if note.level == level]

    def refuse_mistakes(self) -> None:
        mistakes = Mistakes(self.source, self.hints)
        for note in self.found:
            if note.level == "mistake":
                mistakes.add(note.place, note.text, note.row, note.column or 0)
        mistakes.refuse_if_any()
