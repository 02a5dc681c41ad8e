"""A table of text, numbered as a spreadsheet shows it, whatever file it came from."""

import datetime
from dataclasses import dataclass, field
from pathlib import Path

from larpbadge.errors import Refusal
from larpbadge.files import too_large
from larpbadge.language import _, pgettext

MAX_ROWS = 50_000
MAX_CELLS = 5_000_000
HEADER_WITHIN = 100  # rows

# What stands in a cell whose formula has no result.
FAILED = "#VALUE!"
UNCALCULATED = "#CALC?"

Place = tuple[int, int]  # row and column, from 0


class Date(str):
    """A cell that the spreadsheet holds as a date or a time."""


@dataclass
class Marks:
    """What a master sees in a spreadsheet besides the values."""

    struck: set[Place] = field(default_factory=set)
    partly_struck: set[Place] = field(default_factory=set)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    merged: list[tuple[Place, Place]] = field(default_factory=list)  # first and last cell


@dataclass
class Sheet:
    rows: list[list[str]]
    name: str = ""
    hidden: bool = False
    is_text: bool = False  # split at separators, so a stray one shifts a row
    code_page_guessed: bool = False
    cut_off: bool = False  # its text ends in the middle of a row
    values_only: bool = False  # it may have marks that we cannot read
    marks: Marks = field(default_factory=Marks)


def as_text(value: object) -> str:
    """A workbook's value as its cell shows it."""
    if isinstance(value, str):
        return value
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return Date(value)
    return str(value)


def letter(column: int) -> str:
    """0 is A, 26 is AA."""
    return (letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def column_number(letters: str) -> int:
    number = 0
    for each in letters:
        number = number * 26 + ord(each) - ord("A") + 1
    return number - 1


def encoding_hint(sheet: Sheet) -> str:
    """A line to end a refusal with, where a wrong guess at the encoding could be its cause."""
    if not sheet.code_page_guessed:
        return ""
    return "\n" + _(
        "If letters look garbled, save the file as UTF-8, or name its code page in game.toml: "
        'encoding = "cp1251"'
    )


def check_size(path: Path, rows: int, columns: int) -> None:
    if rows > MAX_ROWS:
        raise too_large(path, MAX_ROWS, pgettext("after a limit", "rows"))
    if rows * columns > MAX_CELLS:
        raise too_large(path, MAX_CELLS, _("cells, empty ones included"))


def unreadable(path: Path) -> Refusal:
    return Refusal(
        _(
            "{file} is not a table, or is damaged or protected by a password. Open it in a "
            "spreadsheet and save it as xlsx, ods or CSV, with no password."
        ).format(file=path.name)
    )
