"""One description of a workbook, written in each format."""

import io
import zipfile
from dataclasses import dataclass, field

import xlsxwriter
import xlwt

from tests.game.tables import delimited, ods_cell, zipped

FAILED, UNCALCULATED = object(), object()
_URN = "urn:oasis:names:tc:opendocument:xmlns"


class Struck(str):
    pass


@dataclass
class PartlyStruck:
    struck: str
    kept: str


@dataclass
class Page:
    rows: list
    hidden_rows: tuple = ()
    hidden_columns: tuple = ()
    merged: dict = field(default_factory=dict)  # (row, column) -> how many rows it spans

    def cells(self):
        for row, cells in enumerate(self.rows):
            yield from ((row, column, cell) for column, cell in enumerate(cells) if cell != "")


def csv(pages):
    [page] = pages.values()
    width = max(map(len, page.rows))
    return delimited([*row, *[""] * (width - len(row))] for row in page.rows).encode()


def xlsx(pages):
    out = io.BytesIO()
    with xlsxwriter.Workbook(out, {"in_memory": True}) as book:
        strike = book.add_format({"font_strikeout": True})
        for name, page in pages.items():
            sheet = book.add_worksheet(name)
            for row, column, cell in page.cells():
                if down := page.merged.get((row, column)):
                    sheet.merge_range(row, column, row + down - 1, column, cell)
                elif cell is FAILED:
                    sheet.write_formula(row, column, "=1/0", None, "#DIV/0!")
                elif cell is UNCALCULATED:
                    sheet.write_formula(row, column, "=1+2")
                elif isinstance(cell, PartlyStruck):
                    sheet.write_rich_string(row, column, strike, cell.struck, cell.kept)
                else:
                    sheet.write(row, column, cell, strike if isinstance(cell, Struck) else None)
            for row in page.hidden_rows:
                sheet.set_row(row, options={"hidden": True})
            for column in page.hidden_columns:
                sheet.set_column(column, column, options={"hidden": True})
    return out.getvalue()


def xls(pages):
    book, out = xlwt.Workbook(), io.BytesIO()
    plain, strike = xlwt.easyxf(""), xlwt.easyxf("font: struck_out on")
    for name, page in pages.items():
        sheet = book.add_sheet(name)
        for row, column, cell in page.cells():
            if down := page.merged.get((row, column)):
                sheet.write_merge(row, row + down - 1, column, column, cell)
            elif cell is FAILED:
                sheet.row(row).set_cell_error(column, "#DIV/0!")
            elif isinstance(cell, PartlyStruck):
                runs = [(cell.struck, strike.font), (cell.kept, plain.font)]
                sheet.write_rich_text(row, column, runs)
            else:
                sheet.write(row, column, cell, strike if isinstance(cell, Struck) else plain)
        for row in page.hidden_rows:
            sheet.row(row).hidden = True
        for column in page.hidden_columns:
            sheet.col(column).hidden = True
    book.save(out)
    return out.getvalue()


def _ods_cell(cell, down):
    if cell is FAILED:
        kinds = 'office:value-type="string" office:string-value="" calcext:value-type="error"'
        return f'<table:table-cell table:formula="of:=1/0" {kinds}/>'
    if cell is UNCALCULATED:
        return '<table:table-cell table:formula="of:=1+2"/>'
    if isinstance(cell, PartlyStruck):
        span = f'<text:span text:style-name="struck">{cell.struck}</text:span>'
        return ods_cell("@" + cell.kept).replace("@", span)
    more = f' table:number-rows-spanned="{down}"' if down else ""
    more += ' table:style-name="struck"' if isinstance(cell, Struck) else ""
    return ods_cell(cell).replace("<table:table-cell", "<table:table-cell" + more)


def _ods_table(name, page):
    def shown(hidden):
        return ' table:visibility="collapse"' if hidden else ""

    xml = f'<table:table table:name="{name}">'
    for column in range(max(map(len, page.rows))):
        xml += f"<table:table-column{shown(column in page.hidden_columns)}/>"
    for row, cells in enumerate(page.rows):
        xml += f"<table:table-row{shown(row in page.hidden_rows)}>"
        for column, cell in enumerate(cells or [""]):
            xml += _ods_cell(cell, page.merged.get((row, column)))
        xml += "</table:table-row>"
    return xml + "</table:table>"


def ods(pages):
    spaces = " ".join(f'xmlns:{n}="{_URN}:{n}:1.0"' for n in ("office", "table", "text", "style"))
    style = '<style:text-properties style:text-line-through-style="solid"/>'
    content = (
        f"<office:document-content {spaces}><office:automatic-styles>"
        f'<style:style style:name="struck">{style}</style:style></office:automatic-styles>'
        "<office:body><office:spreadsheet>"
        + "".join(_ods_table(name, page) for name, page in pages.items())
        + "</office:spreadsheet></office:body></office:document-content>"
    )
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": f'<manifest:manifest xmlns:manifest="{_URN}:manifest:1.0"/>',
            "content.xml": content,
        }
    )


def repacked(data, change):
    """`change` takes a member's name and bytes, and gives both."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return zipped(dict(change(name, archive.read(name)) for name in archive.namelist()))
