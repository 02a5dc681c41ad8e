"""xlsx, xls and ods, through calamine.

Calamine lays a sheet out as a full rectangle, so one value in a far corner would take all the
memory; and it reads a formula's error as a blank. So the file is looked over first.
"""

import datetime
import re
import struct
import zipfile
from io import BytesIO
from pathlib import Path, PurePosixPath
from xml.etree import ElementTree

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from larpbadge.errors import Refusal
from larpbadge.tables.sheet import Date, Sheet, check_size, column_number, unreadable

_XLSX_CELL = re.compile(  # one with content
    rb"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Z]{1,7})(\d{1,9})["'][^<>]*(?<!/)>(?!</)"""
)
_XLSX_ERROR = re.compile(rb"""\st=["']e["']""")
_XLSX_UNCOMPUTED = re.compile(rb"</f>(?:<v ?/>|<v></v>)?</c>")
_ODS_TAG = re.compile(rb"<table:(table|table-row|table-cell|covered-table-cell)([\s/][^<>]*)?>")
_ODS_REPEAT = re.compile(rb"""number-(?:rows|columns)-repeated=["'](\d{1,18})""")
_XLS_DIMENSIONS = re.compile(rb"\x00\x02\x0e\x00(.{12})\x00\x00", re.DOTALL)
_ERROR = "#VALUE!"
Cells = list[tuple[int, int]]


def read_xlsx(data: bytes, archive: zipfile.ZipFile, path: Path) -> list[Sheet]:
    errors: dict[str, Cells] = {}
    for name, member in _xlsx_members(archive, path).items():
        xml = _unpack(archive, member)
        rows = columns = 0
        letters: set[bytes] = set()
        for cell in _XLSX_CELL.finditer(xml):
            if cell[1] not in letters or int(cell[2]) > rows:
                letters.add(cell[1])
                rows = max(rows, int(cell[2]))
                columns = max(columns, column_number(cell[1].decode("ascii")) + 1)
                check_size(path, rows, columns)
        errors[name] = _xlsx_errors(xml)
    return _read(data, path, errors)


def _unpack(archive: zipfile.ZipFile, member: str) -> bytes:
    with archive.open(member) as file:  # never more than the archive declared
        return file.read(archive.getinfo(member).file_size)


def _xlsx_members(archive: zipfile.ZipFile, path: Path) -> dict[str, str]:
    """Each sheet's name, and the member of the archive that holds it."""
    try:
        book = ElementTree.fromstring(_unpack(archive, "xl/workbook.xml"))
        links = ElementTree.fromstring(_unpack(archive, "xl/_rels/workbook.xml.rels"))
        targets = {link.attrib["Id"]: link.attrib["Target"] for link in links}
        members = {name.lower(): name for name in archive.namelist()}
        found = {}
        for sheet in book.iterfind("{*}sheets/{*}sheet"):
            link = {key.rpartition("}")[2]: value for key, value in sheet.items()}["id"]
            member = str(PurePosixPath("/xl", targets[link]))[1:]
            found[sheet.attrib["name"]] = members[member.lower()]
    except (ElementTree.ParseError, LookupError):
        raise unreadable(path) from None
    return found


def _xlsx_errors(xml: bytes) -> Cells:
    """Cells whose formula failed or was never computed."""
    cells = []
    for pattern in (_XLSX_ERROR, _XLSX_UNCOMPUTED):
        for found in pattern.finditer(xml):
            cell = _XLSX_CELL.match(xml, xml.rfind(b"<c ", 0, found.start() + 1))
            if cell and b't="str"' not in cell[0]:  # a formula may well give an empty text
                cells.append((int(cell[2]) - 1, column_number(cell[1].decode("ascii"))))
    return cells


def read_ods(data: bytes, archive: zipfile.ZipFile, path: Path) -> list[Sheet]:
    xml = _unpack(archive, "content.xml")
    errors: list[Cells] = []
    row = column = width = 0
    for tag in _ODS_TAG.finditer(xml):
        attributes = tag[2] or b""
        repeated = _ODS_REPEAT.search(attributes)
        count = int(repeated[1]) if repeated else 1
        if tag[1] == b"table":
            row = width = 0
            errors.append([])
        elif tag[1] == b"table-row":
            row, column = row + count, 0
        else:
            column += count
            if b"value" in attributes or b"formula" in attributes:
                width = max(width, column)
                check_size(path, row, width)
                if errors and b'value-type="error"' in attributes:
                    errors[-1] += [(row - 1, each) for each in range(column - count, column)]
    return _read(data, path, errors)


def read_xls(data: bytes, path: Path) -> list[Sheet]:
    for record in _XLS_DIMENSIONS.finditer(data):
        top, rows, left, columns = struct.unpack("<IIHH", record[1])
        if top < rows <= 65_536 and left < columns <= 256:  # the format's own bounds
            check_size(path, 1, rows * columns)
    return _read(data, path, {})


def _read(data: bytes, path: Path, errors: dict[str, Cells] | list[Cells]) -> list[Sheet]:
    """`errors` are by the sheet's name, or in the sheets' order."""
    sheets = []
    cells = 0
    try:
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        if isinstance(errors, list):
            errors = dict(zip(book.sheet_names, errors, strict=False))
        for about in book.sheets_metadata:
            if about.typ != SheetTypeEnum.WorkSheet:
                continue
            source = book.get_sheet_by_name(about.name)
            if source.end is None:
                continue
            check_size(path, source.end[0] + 1, source.end[1] + 1)
            cells += (source.end[0] + 1) * (source.end[1] + 1)
            check_size(path, 1, cells)
            rows = [list(map(_text, row)) for row in source.to_python(skip_empty_area=False)]
            for row, column in errors.get(about.name, ()):
                if row < len(rows) and column < len(rows[row]):
                    rows[row][column] = rows[row][column] or _ERROR
            hidden = about.visible != SheetVisibleEnum.Visible
            sheets.append(Sheet(rows, about.name, hidden, merged=source.merged_cell_ranges or []))
    except (Refusal, KeyboardInterrupt):
        raise
    except BaseException:  # a panic in Rust is not an Exception
        raise unreadable(path) from None
    return sheets


def _text(value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return Date(value)
    return str(value)
