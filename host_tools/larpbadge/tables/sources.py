"""Any file that a master may offer, to sheets of text. Its content decides, not its name."""

import json
import re
import zipfile
import zlib
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import Any
from xml.parsers.expat import ExpatError

from larpbadge.errors import Refusal
from larpbadge.files import MAX_FILE_BYTES, MEGABYTE, read_file, too_large
from larpbadge.language import _
from larpbadge.tables.encoding import decode
from larpbadge.tables.formats.delimited import Fit, read_delimited
from larpbadge.tables.formats.workbooks import read_workbook
from larpbadge.tables.formats.xls import read_xls
from larpbadge.tables.sheet import Sheet, check_size, unreadable

SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".zip", ".json")
MAX_UNPACKED_BYTES = 100 * MEGABYTE
_OLE = b"\xd0\xcf\x11\xe0"
_OTHER_KINDS = (b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"\x1f\x8b", b"Rar!", b"7z\xbc")
_BINARY = re.compile("[\x00-\x08]")
_NOT_A_TABLE = re.compile(r"\s*(%PDF|\{\\rtf)")
_WEB_PAGE = re.compile(r"(?is)\s*(<[?!a-z]|MIME-Version:).{0,20000}?<(table|tr|workbook|body)\b")
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    ExpatError,
    EOFError,
    OSError,
    RuntimeError,
    ValueError,
    LookupError,
    OverflowError,
)


def read_sheets(path: Path, fit: Fit, encoding: str | None = None) -> list[Sheet]:
    data = read_file(path)
    if data.startswith(_OLE):
        return read_xls(data, path)
    if data.startswith((b"PK\3\4", b"PK\5\6")):
        try:
            with zipfile.ZipFile(BytesIO(data)) as archive:
                if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
                    limit = MAX_UNPACKED_BYTES // MEGABYTE
                    raise too_large(path, limit, _("MB unpacked"))
                if (sheets := read_workbook(data, archive, path)) is not None:
                    return sheets
                data = _zipped_table(archive, path)
        except _DAMAGE:
            raise unreadable(path) from None
    if b"\0\0\0\0" in data.rstrip(b"\0")[:4000] or data.startswith(_OTHER_KINDS):
        raise unreadable(path)
    text = decode(data, encoding).lstrip("\ufeff").rstrip("\0\x1a")  # as some exporters pad it
    if not text.strip():
        raise Refusal(
            _("{file} is empty. Fill it in and save it, or export it again.").format(file=path.name)
        )
    if len(_BINARY.findall(text[:4000])) > 20 or _NOT_A_TABLE.match(text):
        raise unreadable(path)
    if _WEB_PAGE.match(text):  # as some sites export under the name of an xls
        raise Refusal(
            _(
                "{file} is a web page, not a table. Open it in Excel or LibreOffice and save it "
                "as xlsx."
            ).format(file=path.name)
        )
    if re.match(r'\s*(\{\s*["}]|\[\s*[\[{\]])', text):
        return [_nims_save(text, path)]
    sheet = read_delimited(text, path, fit)
    sheet.code_page_guessed = text.encode() not in data
    return [sheet]


def _zipped_table(archive: zipfile.ZipFile, path: Path) -> bytes:
    """LarpManager's character.csv, or an archive's only table."""
    tables = [
        member
        for member in archive.infolist()
        if member.filename.lower().endswith((".csv", ".tsv"))
        and not member.filename.startswith("__MACOSX/")
    ]
    named = [each for each in tables if PurePosixPath(each.filename).name == "character.csv"]
    if len(named or tables) != 1:
        raise Refusal(
            _(
                "{file} is neither a spreadsheet nor an archive with character.csv. Give the table "
                "itself, as xlsx, ods or CSV."
            ).format(file=path.name)
        )
    member = (named or tables)[0]
    if member.file_size > MAX_FILE_BYTES:
        raise too_large(path, MAX_FILE_BYTES // MEGABYTE, _("MB unpacked"))
    with archive.open(member) as file:
        return file.read(member.file_size)


def _nims_save(text: str, path: Path) -> Sheet:
    """The characters of a saved NIMS game, laid out as its own export would be."""
    try:
        save = json.loads(text)
        profiles: dict[str, dict[str, Any]] = save["Characters"]
        players = save.get("ProfileBindings") or {}
        fields = list(dict.fromkeys(key for each in profiles.values() for key in each))
        fields = [key for key in fields if key != "name"]
        check_size(path, len(profiles), len(fields))
        rows = [["Персонаж", "Игрок", *fields]] + [
            [name, players.get(name), *map(profile.get, fields)]
            for name, profile in profiles.items()
        ]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise Refusal(
            _(
                "{file} is not a whole saved NIMS game. Save it from NIMS again, or give a table: "
                "xlsx, ods or CSV."
            ).format(file=path.name)
        ) from None
    if not any(players.values()):  # the game may keep its players in a field instead
        rows = [[row[0], *row[2:]] for row in rows]
    return Sheet([["" if cell is None else str(cell) for cell in row] for row in rows])
