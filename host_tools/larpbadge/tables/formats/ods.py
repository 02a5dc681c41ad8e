"""What an ods shows besides its values. The tags are those of OpenDocument 1.3, part 3."""

import zipfile
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from larpbadge.tables.formats.markup import Tag, members, tags
from larpbadge.tables.formats.survey import SheetSurvey, Survey
from larpbadge.tables.sheet import FAILED, MAX_ROWS, UNCALCULATED

_LAST_COLUMN = 16_384
_HIDDEN = ("collapse", "filter")


def _repeated(tag: Tag, direction: str) -> int:
    return int(tag.get(f"number-{direction}-repeated") or 1)


class _Reader:
    def __init__(self, path: Path) -> None:
        self.survey = Survey(path)
        self._struck_styles: set[str] = set()
        self._style = ""  # the one being defined
        self._begin(SheetSurvey())

    def _begin(self, sheet: SheetSurvey) -> None:
        self._sheet = sheet
        self._column_styles: list[str] = []
        self._row_style = ""
        # An equal row or cell is stored once, with a count.
        self._rows = self._columns = range(0)

    def read(self, found: Iterator[Tag]) -> None:
        for tag in found:
            if tag.name == "style":
                self._style = tag.get("name")
                if tag.get("parent-style-name") in self._struck_styles:
                    self._struck_styles.add(self._style)
            elif tag.name == "text-properties":
                if tag.get("text-line-through-style") not in ("", "none"):
                    self._struck_styles.add(self._style)
            elif tag.name == "table":
                self._begin(self.survey.sheets.setdefault(tag.get("name"), SheetSurvey()))
            elif tag.name == "table-column":
                self._column(tag)
            elif tag.name == "table-row":
                self._row(tag)
            elif tag.name in ("table-cell", "covered-table-cell"):
                self._cell(tag)
            else:
                self._text(tag)

    def _column(self, tag: Tag) -> None:
        first = len(self._column_styles)
        columns = range(first, min(first + _repeated(tag, "columns"), _LAST_COLUMN))
        self._column_styles += [tag.get("default-cell-style-name")] * len(columns)
        if tag.get("visibility") in _HIDDEN:
            self._sheet.marks.hidden_columns.update(columns)

    def _row(self, tag: Tag) -> None:
        self._rows = range(self._rows.stop, self._rows.stop + _repeated(tag, "rows"))
        self._columns = range(0)
        self._row_style = tag.get("default-cell-style-name")
        if tag.get("visibility") in _HIDDEN:
            rows = range(self._rows.start, min(self._rows.stop, MAX_ROWS))
            self._sheet.marks.hidden_rows.update(rows)

    def _cell(self, tag: Tag) -> None:
        row, column = self._rows.start, self._columns.stop
        self._columns = range(column, column + _repeated(tag, "columns"))
        down = int(tag.get("number-rows-spanned") or 1) - 1
        across = int(tag.get("number-columns-spanned") or 1) - 1
        if down or across:
            self._sheet.marks.merged.append(((row, column), (row + down, column + across)))
        kind = tag.get("value-type")  # LibreOffice adds its own after the standard one
        if not (kind or tag.get("formula") or tag.get("value")):
            return
        self.survey.reach(self._sheet, self._rows.stop - 1, self._columns.stop - 1)
        self._count(tag.get("string-value"))
        places = product(self._rows, self._columns)
        if kind == "error":
            self._sheet.valueless.update(dict.fromkeys(places, FAILED))
        elif tag.get("formula") and not kind:
            self._sheet.valueless.update(dict.fromkeys(places, UNCALCULATED))
        style = tag.get("style-name") or self._row_style
        if not style and column < len(self._column_styles):
            style = self._column_styles[column]
        if style in self._struck_styles:
            self._sheet.marks.struck.update(product(self._rows, self._columns))

    def _text(self, tag: Tag) -> None:
        self._count(tag.text)
        place = self._rows.start, self._columns.start
        if tag.name == "s":  # a run of spaces
            self._count(" ", int(tag.get("c") or 1))
        elif tag.name == "span" and tag.get("style-name") in self._struck_styles:
            self._sheet.marks.partly_struck.add(place)
        elif tag.name == "p" and self._sheet.valueless.get(place) == UNCALCULATED:
            del self._sheet.valueless[place]  # its result is an empty text

    def _count(self, text: str, times: int = 1) -> None:
        self.survey.count_text(len(text) * times * len(self._rows) * len(self._columns))


def survey_ods(archive: zipfile.ZipFile, path: Path) -> Survey:
    """It has no sheets if the archive is not an ods."""
    reader, parts = _Reader(path), members(archive)
    for name in ("styles.xml", "content.xml"):
        reader.read(tags(archive, parts.get(name)))
    return reader.survey
