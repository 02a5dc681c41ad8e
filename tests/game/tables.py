"""One small cast, and writers for each kind of file that could hold it."""

import csv
import io
import zipfile
from xml.sax.saxutils import escape

import xlsxwriter

HEADER = [
    "Персонаж",
    "Игрок",
    "Бой с оружием",
    "Бой без оружия",
    "Боец",
    "Шпага",
    "Уворот",
    "Линия",
]
ROWS = [
    HEADER,
    ["Пёстрый", "Аня", "5/9/13/12/3", 28, "да", "серебро", 2, 1],
    ["Лекарь, старший", "", "20/18/3/1/0", 7, "нет", "", "", -1],
]


def character(name, **given):
    plain = {"player": "", "armed": [10, 14, 11, 6, 1], "unarmed": [21, 21], "level": None}
    flags = {"fighter": False, "adult": False, "military": False}
    return {"name": name, **plain, **flags, "feints": {}, "line": 0, **given}


CAST = [
    character(
        "Пёстрый",
        player="Аня",
        armed=[5, 9, 13, 12, 3],
        unarmed=[14, 28],
        fighter=True,
        level="silver",
        feints={"dodge": 2},
        line=1,
    ),
    character("Лекарь, старший", armed=[20, 18, 3, 1, 0], unarmed=[35, 7], line=-1),
]


def delimited(rows, separator=",", **options):
    out = io.StringIO()
    csv.writer(out, delimiter=separator, **options).writerows(rows)
    return out.getvalue()


def xlsx(sheets, edit=None):
    """`sheets` maps a name to rows; `edit(book, last_sheet)` may add to them."""
    out = io.BytesIO()
    with xlsxwriter.Workbook(out, {"in_memory": True, "default_date_format": "d-mmm"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
        if edit:
            edit(book, sheet)
    return out.getvalue()


def zipped(members):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return out.getvalue()


def ods_cell(value):
    if value == "":
        return "<table:table-cell/>"
    kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
    text = f"<text:p>{escape(str(value))}</text:p>"
    return f"<table:table-cell office:value-type={kind}>{text}</table:table-cell>"


def ods_row(cells, repeated=1):
    return f'<table:table-row table:number-rows-repeated="{repeated}">{cells}</table:table-row>'


def ods(rows, more=""):
    """As LibreOffice writes it, with the empty rest of the sheet spelled out."""
    rest = '<table:table-cell table:number-columns-repeated="16000"/>'
    body = "".join(ods_row("".join(map(ods_cell, row)) + rest) for row in rows)
    urn = "urn:oasis:names:tc:opendocument:xmlns"
    spaces = " ".join(f'xmlns:{name}="{urn}:{name}:1.0"' for name in ("office", "table", "text"))
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": f'<manifest:manifest xmlns:manifest="{urn}:manifest:1.0"/>',
            "content.xml": f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="Роли">{body}{more}{ods_row(rest, 1_000_000)}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        }
    )
