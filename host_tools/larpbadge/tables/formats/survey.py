"""What a look through a workbook finds before its values are read."""

from dataclasses import dataclass, field
from pathlib import Path

from larpbadge.files import too_large
from larpbadge.language import _
from larpbadge.tables.sheet import Marks, Place, check_size

MAX_TEXT = 30_000_000  # characters, as many as the largest CSV holds


@dataclass
class SheetSurvey:
    marks: Marks = field(default_factory=Marks)
    valueless: dict[Place, str] = field(default_factory=dict)  # FAILED or UNCALCULATED
    rows: int = 0
    columns: int = 0


class Survey:
    def __init__(self, path: Path) -> None:
        self.sheets: dict[str, SheetSurvey] = {}
        self._path = path
        self._text = 0

    def reach(self, sheet: SheetSurvey, row: int, column: int) -> None:
        """A cell with content. The sheet will be laid out as a rectangle that holds it."""
        if row >= sheet.rows or column >= sheet.columns:
            sheet.rows, sheet.columns = max(sheet.rows, row + 1), max(sheet.columns, column + 1)
            check_size(self._path, sheet.rows, sheet.columns)

    def count_text(self, characters: int) -> None:
        """A file stores a repeated text once, but each cell will get a copy."""
        self._text += characters
        if self._text > MAX_TEXT:
            raise too_large(self._path, MAX_TEXT, _("characters of text in all its cells"))
