"""A file's one table: the right sheet, its header, and its rows by our column names."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from larpbadge.language import _
from larpbadge.tables import values
from larpbadge.tables.headers import Layout, header_key
from larpbadge.tables.locate import locate, no_header
from larpbadge.tables.mistakes import Mistake, Mistakes
from larpbadge.tables.sheet import Date, encoding_hint, letter
from larpbadge.tables.sources import read_sheets
from larpbadge.tables.text import clean, fold, quote

T = TypeVar("T")

# LarpManager guards a leading sign with an apostrophe; other exporters wrap text as ="…".
_GUARDED = re.compile(r"""'([-=+@|].*)|="([^"]*)\"""")
_LINE_BREAK = re.compile(r"<br ?/>")
_FORMULA_ERROR = re.compile(
    r"#(N/A|Н/Д|(VALUE|REF|NAME|DIV/0|NUM|NULL|SPILL|ERROR|ЗНАЧ|ССЫЛКА|ИМЯ|ДЕЛ/0|ЧИСЛО)[!?])"
)
_RULED = re.compile(r"[-=*'~]{3,}(csv)?|(#|//) .*")
_TOTALS = ("total", "totals", "grand total", "итого", "всего")


def _cell(raw: str) -> str:
    if not raw or isinstance(raw, Date):
        return raw
    text = clean(_LINE_BREAK.sub(" ", raw))
    guarded = _GUARDED.fullmatch(text)
    return (guarded[1] or guarded[2]) if guarded else text


def _is_furniture(cells: dict[str, str]) -> bool:
    """A total, a ruled line or a comment, where a name would be."""
    name = fold(cells.get("name", ""))
    return name.rstrip(":") in _TOTALS or (len(cells) == 1 and bool(_RULED.fullmatch(name)))


@dataclass(frozen=True)
class Column:
    letter: str
    header: str
    key: str | None  # what it was read as; None if ignored


@dataclass
class Row:
    table: "Table"
    number: int  # as the spreadsheet shows it
    cells: dict[str, str]  # by our column names; blank ones left out

    def read(self, key: str, reader: Callable[[str], T | None]) -> T | None:
        """A cell's value. None if it is blank, or wrong, in which case the mistake is noted."""
        text = self.cells.get(key)
        if text is None:
            return None
        try:
            if isinstance(text, Date):
                raise values.date_mistake(text)
            if _FORMULA_ERROR.fullmatch(text):
                raise Mistake(
                    _("a formula failed here. Set the cell's format to Text and type the value.")
                )
            return reader(text)
        except Mistake as mistake:
            self.wrong(key, values.date_mistake(text) if values.looks_like_date(text) else mistake)
            return None

    def wrong(self, key: str, message: object) -> None:
        self.table.wrong(self.number, self.table.used[key], message)

    def warn(self, key: str, message: str) -> None:
        self.table.warn(self.number, self.table.used[key], message)


class Table:
    def __init__(self, path: Path, layout: Layout, sheet: str = "", encoding: str = "") -> None:
        self.layout = layout
        self.warnings: list[str] = []
        sheets = read_sheets(path, layout.fit, encoding or None)
        self.sheet, self._top, header = locate(sheets, layout, sheet, path)
        named = f", {_('sheet')} {quote(self.sheet.name)}" if len(sheets) > 1 else ""
        self.source = path.name + named
        self.mistakes = Mistakes(self.source, encoding_hint(self.sheet))
        self._body = self.sheet.rows[self._top :]
        if self._top:
            self._header = [clean(cell) for cell in header]
            self.used = self._match()
        else:
            self._header = [layout.ours[key].label() if key else "" for key in layout.order]
            self.used = {key: column for column, key in enumerate(layout.order) if key}

    def _place(self, row: int, column: int) -> str:
        header = self._header[column] if column < len(self._header) else ""
        place = _("row {row}, column {column}").format(row=row, column=letter(column))
        return f"{place} {quote(header)}" if header else place

    def wrong(self, row: int, column: int, message: object) -> None:
        self.mistakes.add(self._place(row, column), message, row, column)

    def warn(self, row: int, column: int, message: str) -> None:
        self.warnings.append(f"{self.source}, {self._place(row, column)}: {message}")

    def _filled(self, column: int) -> list[str]:
        return [row[column] for row in self._body if column < len(row) and row[column].strip()]

    def columns(self) -> list[Column]:
        keys = {column: key for key, column in self.used.items()}
        return [
            Column(letter(column), header, keys.get(column))
            for column, header in enumerate(self._header)
            if header or self._filled(column)
        ]

    def _match(self) -> dict[str, int]:
        layout = self.layout
        claims = layout.claims(self._header)
        taken = {column for columns in claims.values() for column in columns}
        claims.pop("ignore", None)
        for key, (first, *others) in claims.items():
            for column in others:
                self.wrong(
                    self._top,
                    column,
                    _(
                        "two columns hold one thing: this and column {first} {header}. Delete or "
                        "rename one."
                    ).format(first=letter(first), header=quote(self._header[first]))
                    + self._or_set(f'{key} = "{letter(first)}"'),
                )
        missing = [key for key in layout.ours if key not in claims]
        vague = ["name"] * any(layout.is_vague(self._header[n]) for n in claims.get("name", ()))
        for column, header in enumerate(self._header):
            if column in taken or not header or layout.recognised([header]):
                continue
            cells = [_cell(cell) for cell in self._filled(column)[:20]]
            if near := layout.resembles(header, cells, missing + vague):
                labels = layout.ours[near].labels()
                ours = quote(
                    next((n for n in labels if n.isascii() == header.isascii()), labels[0])
                )
                self.wrong(
                    self._top,
                    column,
                    _(
                        "this header is nearly {ours}. If it is that, write it so; if not, rename "
                        "it."
                    ).format(ours=ours)
                    + self._or_set(f'{near} = "{header}" {_("or")} ignore = ["{header}"]'),
                )
        for key in missing:
            if absent := ", ".join(quote(name) for name in layout.own.get(key, ()) if name):
                self.mistakes.add(
                    _("row {row}").format(row=self._top),
                    _(
                        "there is no column {absent}, which game.toml gives for {key}. Correct it "
                        "under [columns]."
                    ).format(absent=absent, key=key),
                    self._top,
                )
        if "name" not in claims:
            self.mistakes.refuse_if_any()
            raise no_header(self.source, layout, self.sheet)
        return {key: columns[0] for key, columns in claims.items()}

    def _or_set(self, setting: str) -> str:
        if not self.layout.vague_names:  # [columns] speaks of the roster alone
            return ""
        return _(" Or write under [columns] in game.toml: {setting}").format(setting=setting)

    def rows(self) -> Iterator[Row]:
        """The rows that hold something, but for repeated headers, headings and totals."""
        name = self.used["name"]
        headings = self._unmerge()
        for number, raw in enumerate(self._body, self._top + 1):
            found = ((key, _cell(raw[n])) for key, n in self.used.items() if n < len(raw))
            cells = {key: text for key, text in found if text}
            if not cells or self._repeats_header(cells):
                continue
            if number in headings or _is_furniture(cells):
                message = _("skipped as a heading or a total.")
                self.warn(number, name, message)
            elif not self._is_shifted(number, raw):
                yield Row(self, number, cells)

    def _repeats_header(self, cells: dict[str, str]) -> bool:
        return len(cells) >= min(2, len(self.used)) and all(
            header_key(text) == header_key(self._header[self.used[key]])
            for key, text in cells.items()
        )

    def _unmerge(self) -> set[int]:
        """Give a merged cell's value to each row it spans. Returns the rows that are headings."""
        headings = set()
        rows, name = self.sheet.rows, self.used["name"]
        for (top, left), (bottom, right) in self.sheet.merged:
            if not self._top <= top < len(rows) or left >= len(rows[top]):
                continue
            spanned = [column for column in self.used.values() if left <= column <= right]
            if name not in spanned:
                for row in rows[top : bottom + 1]:
                    for column in spanned if row[name] else ():
                        row[column] = rows[top][left]
            elif len(spanned) > 1 and sum(map(bool, rows[top])) == 1:
                headings.add(top + 1)
        return headings

    def _is_shifted(self, number: int, raw: list[str]) -> bool:
        width = len(self._header)
        if not self.sheet.is_text:
            return False
        if not self._top and len(raw) != width:
            message = _(
                "the row has {count} cells, but order in game.toml lists {width}. Correct the "
                "list, or remove the separator from the row's text."
            ).format(count=len(raw), width=width)
        elif any(map(str.strip, raw[width:])):
            message = _(
                "the row runs past the header, so its columns may have shifted. Put text that "
                'holds a comma or a semicolon in "quotes", or give this column a header.'
            )
        else:
            if len(raw) > width and len(self._body[number - self._top - 2]) <= width:
                message = _(
                    "the row has a separator too many. See that its columns have not shifted."
                )
                self.warn(number, width, message)
            return False
        self.wrong(number, min(width, len(raw)), message)
        return True
