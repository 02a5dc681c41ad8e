"""Zipped workbooks, through calamine.

Calamine gives values alone, copies a repeated text into every cell, and lays a sheet out as a full
rectangle. So the file is surveyed first, for its size and for what else a master sees in it.
"""

import zipfile
from io import BytesIO
from pathlib import Path

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from larpbadge.errors import Refusal
from larpbadge.tables.formats.ods import survey_ods
from larpbadge.tables.formats.survey import SheetSurvey
from larpbadge.tables.formats.xlsx import survey_xlsx
from larpbadge.tables.sheet import Sheet, as_text, check_size, unreadable


def read_workbook(data: bytes, archive: zipfile.ZipFile, path: Path) -> list[Sheet] | None:
    """None if the archive is no workbook."""
    of_xlsx = survey_xlsx(archive, path).sheets
    surveys = of_xlsx or survey_ods(archive, path).sheets
    check_size(path, 1, sum(each.rows * each.columns for each in surveys.values()))
    try:
        book = CalamineWorkbook.from_filelike(BytesIO(data))
    except CalamineError:
        if surveys:
            raise unreadable(path) from None
        return None
    sheets = []
    try:
        for about in book.sheets_metadata:
            if about.typ == SheetTypeEnum.WorkSheet:
                source = book.get_sheet_by_name(about.name)
                if about.name in of_xlsx:  # calamine has none for ods, whose survey finds them
                    of_xlsx[about.name].marks.merged += source.merged_cell_ranges or []
                sheets.append(_sheet(source, surveys.get(about.name), path))
                sheets[-1].hidden = about.visible != SheetVisibleEnum.Visible
    except (Refusal, KeyboardInterrupt):
        raise
    except BaseException:  # a panic in Rust is not an Exception
        raise unreadable(path) from None
    return [sheet for sheet in sheets if sheet.rows]


def _sheet(source: CalamineSheet, survey: SheetSurvey | None, path: Path) -> Sheet:
    rows = []
    if source.end is not None:
        check_size(path, source.end[0] + 1, source.end[1] + 1)
        rows = [list(map(as_text, row)) for row in source.to_python(skip_empty_area=False)]
    if survey is None:
        return Sheet(rows, source.name, values_only=True)
    for (row, column), why in survey.valueless.items():
        rows += [[] for _row in range(row + 1 - len(rows))]
        rows[row] += [""] * (column + 1 - len(rows[row]))
        rows[row][column] = why
    return Sheet(rows, source.name, marks=survey.marks)
