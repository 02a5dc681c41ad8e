"""The old Excel format, through xlrd, which gives its fonts and hidden rows with the values."""

import io
from pathlib import Path

import xlrd

from larpbadge.errors import Refusal
from larpbadge.tables.formats.survey import SheetSurvey, Survey
from larpbadge.tables.sheet import FAILED, Date, Sheet, as_text, check_size, unreadable

_EMPTY = (xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK)


def read_xls(data: bytes, path: Path) -> list[Sheet]:
    try:
        book = xlrd.open_workbook(
            file_contents=data,
            logfile=io.StringIO(),
            formatting_info=True,
            ragged_rows=True,
            ignore_workbook_corruption=True,  # some exporters' files, which Excel opens
        )
        survey = Survey(path)
        sheets = [_sheet(book, source, survey) for source in book.sheets()]
    except Refusal:
        raise
    except Exception:  # on a damaged file xlrd raises whatever it runs into
        raise unreadable(path) from None
    check_size(path, 1, sum(len(row) for sheet in sheets for row in sheet.rows))
    return [sheet for sheet in sheets if sheet.rows]


def _text(cell: xlrd.sheet.Cell, book: xlrd.Book) -> str:
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return FAILED
    if cell.ctype == xlrd.XL_CELL_DATE:
        moment = xlrd.xldate.xldate_as_datetime(float(cell.value), book.datemode)
        return Date(str(moment).removesuffix(" 00:00:00"))
    return as_text(bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value)


def _sheet(book: xlrd.Book, source: xlrd.sheet.Sheet, survey: Survey) -> Sheet:
    found = SheetSurvey()
    marks, texts = found.marks, {}
    for row in range(source.nrows):
        for column, kind in enumerate(source.row_types(row)):
            if kind in _EMPTY:
                continue
            survey.reach(found, row, column)
            texts[row, column] = _text(source.cell(row, column), book)
            survey.count_text(len(texts[row, column]))
            style = book.xf_list[source.cell_xf_index(row, column)]
            runs = source.rich_text_runlist_map.get((row, column), ())
            if any(book.font_list[font].struck_out for _start, font in runs):
                marks.partly_struck.add((row, column))
            elif book.font_list[style.font_index].struck_out:
                marks.struck.add((row, column))
    marks.hidden_rows = {row for row, about in source.rowinfo_map.items() if about.hidden}
    marks.hidden_columns = {column for column, about in source.colinfo_map.items() if about.hidden}
    marks.merged = [
        ((top, left), (below - 1, beyond - 1)) for top, below, left, beyond in source.merged_cells
    ]
    rows = [[""] * found.columns for _row in range(found.rows)]
    for (row, column), text in texts.items():
        rows[row][column] = text
    return Sheet(rows, source.name, hidden=bool(source.visibility), marks=marks)
