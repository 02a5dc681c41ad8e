"""The chronicle as a spreadsheet. Every text is written as text, so none can be a formula."""

import io
from collections.abc import Iterable, Sequence
from datetime import datetime

from xlsxwriter import Workbook  # type: ignore[import-untyped]

from larpbadge.language import _
from larpbadge.printing.words import local
from larpbadge.report.chronicle import Chronicle
from larpbadge.report.entries import Entry, source
from larpbadge.report.telling import details

Value = str | int | datetime | None
Header = tuple[str, int]  # a title and a width


class _Book:
    def __init__(self, buffer: io.BytesIO) -> None:
        self.book = Workbook(buffer, {"in_memory": True})
        top = {"valign": "top"}
        self._head = self.book.add_format(
            {"bold": True, "bg_color": "#E6E8EC", "text_wrap": True, **top}
        )
        # The Text format keeps "=1+1" a text even after a master edits the cell.
        self._text = self.book.add_format({"text_wrap": True, "num_format": "@", **top})
        self._number = self.book.add_format(top)
        time = _("yyyy-mm-dd hh:mm:ss")
        self._time = self.book.add_format({"num_format": time, "align": "left", **top})

    def add(self, title: str, headers: list[Header], rows: Iterable[Sequence[Value]]) -> None:
        sheet = self.book.add_worksheet(title)
        for column, (header, width) in enumerate(headers):
            sheet.set_column(column, column, width)
            sheet.write_string(0, column, header, self._head)
        row = 0
        for row, values in enumerate(rows, 1):
            for column, value in enumerate(values):
                if isinstance(value, datetime):
                    sheet.write_datetime(row, column, value, self._time)
                elif isinstance(value, int) and abs(value) < 2**53:
                    sheet.write_number(row, column, value, self._number)
                elif value:
                    text = str(value).encode("utf-8", "replace").decode("utf-8")
                    sheet.write_string(row, column, text, self._text)
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, row, len(headers) - 1)


def _yes(flag: bool) -> str:
    return _("yes") if flag else ""


def _entries(book: _Book, title: str, entries: list[Entry]) -> None:
    book.add(
        title,
        [
            (_("Time"), 20),
            (_("Approximate"), 14),
            (_("Character"), 28),
            (_("Opponent"), 20),
            (_("What"), 70),
            (_("Taken back"), 24),
            (_("Notes"), 26),
            (_("Fight"), 8),
            (_("Badge / event"), 19),
        ],
        (
            (local(each.unix), _yes(each.approximate), each.names[0], ", ".join(each.names[1:]))
            + (each.text, each.undone, "; ".join(each.notes), each.fight or None, each.source)
            for each in entries
        ),
    )


def workbook(chronicle: Chronicle) -> bytes:
    buffer = io.BytesIO()
    book = _Book(buffer)
    character, time = (_("Character"), 28), (_("Time"), 20)
    book.add(
        _("Characters"),
        [
            character,
            (_("Player"), 26),
            (_("State"), 20),
            (_("Fights"), 9),
            (_("Times hurt"), 13),
            (_("Badge"), 10),
            (_("Last read"), 20),
            (_("The badge is"), 16),
            (_("Former names"), 28),
        ],
        (
            (each.name, each.player, each.how(), each.fights, each.wounds)
            + (" → ".join(map(str, each.badges)), local(each.read_at), each.where())
            + (", ".join(each.former),)
            for each in chronicle.standings
        ),
    )
    sections = dict(chronicle.sections)
    timeline = sections.pop("timeline")
    _entries(book, timeline.title, timeline.entries)
    fights = list(enumerate(chronicle.fights, 1))
    _entries(book, _("Fights"), chronicle.fight_entries)
    for sheet in chronicle.score_sheets:
        book.add(
            _(sheet.title),
            [
                (_("Fight"), 8),
                time,
                character,
                *((_(row), 11) for row in sheet.rows),
                (_("Total"), 10),
            ],
            (
                (number, local(fight.first.unix), column.who, *column.points, column.total)
                for number, fight in fights
                if fight.score and fight.score.sheet is sheet
                for column in fight.score.columns
            ),
        )
    for section in sections.values():
        _entries(book, section.title, section.entries)
    book.add(
        _("Every event"),
        [
            time,
            (_("Approximate"), 14),
            character,
            (_("Badge / event"), 19),
            (_("Event"), 13),
            (_("What"), 60),
            (_("Taken back"), 24),
            (_("As stored"), 70),
        ],
        (
            (local(each.unix), _yes(each.approximate), each.who, source(each), each.kind)
            + (each.text, each.undone, details(each.event))
            for each in chronicle.moments
        ),
    )
    book.book.close()
    return buffer.getvalue()
