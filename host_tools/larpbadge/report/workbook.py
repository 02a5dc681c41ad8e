"""The chronicle as a spreadsheet. Every text is written as text, so none can be a formula."""

import io
from collections.abc import Iterable, Sequence
from datetime import datetime

from xlsxwriter import Workbook  # type: ignore[import-untyped]

from badge.games.sword.rules.dice import ROWS
from larpbadge.language import tr
from larpbadge.printing.words import local, term
from larpbadge.report.chronicle import Chronicle, Entry, fight_entry, source
from larpbadge.report.telling import details, row_name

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
        time = tr("yyyy-mm-dd hh:mm:ss", "dd.mm.yyyy hh:mm:ss")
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
    return tr("yes", "да") if flag else ""


def _entries(book: _Book, title: str, entries: list[Entry]) -> None:
    book.add(
        title,
        [
            (tr("Time", "Время"), 20),
            (tr("Approximate", "Примерно"), 14),
            (tr("Character", "Персонаж"), 28),
            (tr("Opponent", "Противник"), 20),
            (tr("What", "Что"), 70),
            (tr("Taken back", "Отменено"), 24),
            (tr("Notes", "Пометки"), 26),
            (tr("Fight", "Бой"), 8),
            (tr("Badge / event", "Бейдж / событие"), 19),
        ],
        (
            (local(each.unix), _yes(each.approximate), each.names[0], "".join(each.names[1:]))
            + (each.text, each.undone, "; ".join(each.notes), each.fight or None, each.source)
            for each in entries
        ),
    )


def workbook(chronicle: Chronicle) -> bytes:
    buffer = io.BytesIO()
    book = _Book(buffer)
    character, time = (tr("Character", "Персонаж"), 28), (tr("Time", "Время"), 20)
    book.add(
        tr("Characters", "Персонажи"),
        [
            character,
            (tr("Player", "Игрок"), 26),
            (tr("State", "Состояние"), 20),
            (tr("Fights", "Бои"), 9),
            (tr("Times hurt", "Ранения"), 13),
            (tr("Badge", "Бейдж"), 10),
            (tr("Last read", "Считан"), 20),
        ],
        (
            (each.name, each.player, term("state", each.state or "?"), each.fights, each.wounds)
            + (" → ".join(map(str, each.badges)), local(each.read_at))
            for each in chronicle.standings
        ),
    )
    sections = dict(chronicle.sections)
    timeline = sections.pop("timeline")
    _entries(book, timeline.title, timeline.entries)
    fights = list(enumerate(chronicle.fights, 1))
    _entries(book, tr("Fights", "Бои"), [fight_entry(fight, number) for number, fight in fights])
    book.add(
        tr("Duel sheets", "Таблицы дуэлей"),
        [(tr("Fight", "Бой"), 8), time, character]
        + [(row_name(row), 11) for row in ROWS]
        + [(tr("Total", "Сумма"), 10)],
        (
            (number, local(fight.first.unix), column.who, *column.points, column.total)
            for number, fight in fights
            for column in fight.columns()
        ),
    )
    for section in sections.values():
        _entries(book, section.title, section.entries)
    book.add(
        tr("Every event", "Все события"),
        [
            time,
            (tr("Approximate", "Примерно"), 14),
            character,
            (tr("Badge / event", "Бейдж / событие"), 19),
            (tr("Event", "Событие"), 13),
            (tr("What", "Что"), 60),
            (tr("Taken back", "Отменено"), 24),
            (tr("As stored", "Как записано"), 70),
        ],
        (
            (local(each.unix), _yes(each.approximate), each.who, source(each), each.kind)
            + (each.text, each.undone, details(each.event))
            for each in chronicle.moments
        ),
    )
    book.book.close()
    return buffer.getvalue()
