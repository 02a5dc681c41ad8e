"""A file's one table, row by row. Whatever is in the file and is not read is noted."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path
from typing import TypeVar

from larpbadge.language import _
from larpbadge.tables import values
from larpbadge.tables.blocks import Block
from larpbadge.tables.columns import Column, Matcher
from larpbadge.tables.headers import Layout
from larpbadge.tables.locate import locate, no_header, other_sheets
from larpbadge.tables.mistakes import Mistake
from larpbadge.tables.notes import Level, Note, Notes
from larpbadge.tables.sheet import encoding_hint
from larpbadge.tables.sources import read_sheets
from larpbadge.tables.text import fold, quote, quote_all

T = TypeVar("T")

_RULED = re.compile(r"[-=*'~]{3,}(csv)?|(#|//) .*")
_TOTAL = re.compile(r"(?:(?:grand |sub)?totals?|итого?|всего)\b(?P<of_what>[^:]*)(?P<colon>:.*)?")


@dataclass
class Row:
    table: "Table"
    block: Block
    number: int  # as the spreadsheet shows it
    cells: dict[str, str]  # by our column names; blank ones left out

    def read(self, key: str, reader: Callable[[str], T | None]) -> T | None:
        """A cell's value. None if it is blank, or wrong, in which case the mistake is noted."""
        text = self.cells.get(key)
        if text is None:
            return None
        try:
            values.check_is_typed(text)
            return reader(text)
        except Mistake as mistake:
            self.wrong(key, values.date_mistake(text) if values.looks_like_date(text) else mistake)
            return None

    @property
    def raw(self) -> list[str]:
        return self.table.sheet.rows[self.number - 1]

    def say(self, level: Level, column: int, message: object) -> None:
        header = self.block.header[column] if column < len(self.block.header) else ""
        self.table.notes.add(Note(level, str(message), self.number, column, header))

    def wrong(self, key: str, message: object) -> None:
        self.say("mistake", self.block.used[key], message)

    def warn(self, key: str, message: str) -> None:
        self.say("warning", self.block.used[key], message)

    def skip(self, reason: str, level: Level = "warning") -> None:
        self.table.skip(self.number, reason, level, self.cells.get("name", ""))

    def skip_nameless(self) -> None:
        """A prepared row holds a number and unticked boxes. Any other text may be a name."""
        if all(map(values.is_filler, self.raw)):
            self.skip(_("no name"), "aside")
        else:
            self.skip(_("no name in the column of names"))


class Table:
    def __init__(self, path: Path, layout: Layout, sheet: str = "", encoding: str = "") -> None:
        self.layout = layout
        self.sheets = read_sheets(path, layout.fit, encoding or None)
        self.sheet, self.blocks = locate(self.sheets, layout, sheet, path)
        named = f", {_('sheet')} {quote(self.sheet.name)}" if len(self.sheets) > 1 else ""
        self.source = path.name + named
        self.notes = Notes(self.source)
        self.notes.hints = encoding_hint(self.sheet)
        self._matchers = [Matcher(self.sheet, block, layout, self.notes) for block in self.blocks]
        for block, matcher in zip(self.blocks, self._matchers, strict=True):
            if block.header_rows:
                matcher.match()
        self._check_mapped_columns()
        if any("name" not in block.used for block in self.blocks):
            self.notes.refuse_mistakes()
            raise no_header(self.source, layout, self.sheet)
        for note in other_sheets(self.sheets, self.sheet, layout, chosen=bool(sheet)):
            self.notes.add(note)

    def _check_mapped_columns(self) -> None:
        top = self.blocks[0].header_rows.stop
        for key in self.layout.ours if top else ():
            given = [name for name in self.layout.own.get(key, ()) if name]
            if given and not any(key in block.used for block in self.blocks):
                text = _(
                    "there is no column {absent}, which game.toml gives for {key}. Correct it "
                    "under [columns]."
                ).format(absent=quote_all(given), key=key)
                self.notes.add(Note("mistake", text, top))

    def columns(self) -> list[Column]:
        """Those of every block; one that the blocks share is listed once."""
        found = (column for matcher in self._matchers for column in matcher.columns())
        return list({(each.letter, each.key): each for each in found}.values())

    def skip(self, number: int, reason: str, level: Level, name: str = "") -> None:
        content = quote(name) if name else quote_all(self.sheet.rows[number - 1])
        text = _("skipped {content}: {reason}.").format(content=content, reason=reason)
        self.notes.add(Note(level, text, number))

    def rows(self) -> Iterator[Row]:
        """The rows that hold something of ours, but for headers, headings and totals."""
        self._note_rows_above()
        self._note_unseen()
        for block in self.blocks:
            self._note_header(block)
            self._note_other_tables(block)
            headings = self._unmerge(block)
            for index in block.rows:
                raw = self.sheet.rows[index]
                if not any(map(str.strip, raw)):
                    continue
                found = {key: raw[n] for key, n in block.used.items() if n < len(raw)}
                cells = {key: text for key in found if (text := values.cell_text(found[key]))}
                row = Row(self, block, index + 1, cells)
                if not cells:
                    row.skip_nameless()
                elif index in headings or _is_furniture(row):
                    row.skip(_("a heading or a total"))
                elif (index, block.used["name"]) in self.sheet.marks.struck:
                    row.skip(_("the name is struck out"))
                elif not self._is_shifted(row):
                    self._note_marks(row)
                    yield row

    def _note_rows_above(self) -> None:
        under_a_header = False
        for number, row in enumerate(self.sheet.rows[: self.blocks[0].header_rows.start], 1):
            if filled := [cell for cell in row if cell.strip()]:
                level: Level = "warning" if under_a_header or len(filled) > 1 else "aside"
                self.skip(number, _("above the header"), level)
                under_a_header |= "name" in self.layout.recognised(row)

    def _note_header(self, block: Block) -> None:
        for index in block.header_rows:
            if index != self.blocks[0].header_rows.start:
                self.skip(index + 1, _("a header"), "aside")
        for column in self.sheet.marks.hidden_columns & set(block.used.values()):
            text = _("this column is hidden, but is read. Delete it if it is not meant.")
            top = block.header_rows.stop or 1
            self.notes.add(Note("warning", text, top, column, block.header[column]))

    def _note_unseen(self) -> None:
        if self.sheet.values_only:
            text = _(
                "in this kind of file, struck-out and hidden rows, merged cells and failed "
                "formulas cannot be seen. Save it as xlsx."
            )
            self.notes.add(Note("warning", text))
        if self.sheet.code_page_guessed:
            text = _("it is not in UTF-8, so its code page was guessed or taken from game.toml.")
            self.notes.add(Note("aside", text + encoding_hint(self.sheet).replace("\n", " ")))
        if self.sheet.cut_off:
            text = _(
                "the file ends in the middle of this row, so more rows may be missing. Save or "
                "download it again."
            )
            note = Note("warning", text, len(self.sheet.rows))
            self.notes.add(note)
            self.notes.hints += "\n" + note.line(self.source)

    def _note_marks(self, row: Row) -> None:
        marks, index = self.sheet.marks, row.number - 1
        if index in marks.hidden_rows and "name" in row.cells:
            text = _("{name} is in a hidden row, but is read. Delete the row if it is not meant.")
            row.warn("name", text.format(name=quote(row.cells["name"])))
        for key, cell in row.cells.items():
            place = index, row.block.used[key]
            if place in marks.struck or place in marks.partly_struck:
                text = _("{text} is read with its struck-out part. Delete what is not meant.")
                row.warn(key, text.format(text=quote(cell)))

    def _note_other_tables(self, block: Block) -> None:
        """A column that is not read, and holds a header of names, may hold characters."""
        rows = self.sheet.rows[block.rows.start : block.end]
        for column, cells in enumerate(zip_longest(*rows, fillvalue="")):
            tops = [n for n, cell in enumerate(cells) if cell and self.layout.key(cell) == "name"]
            if not tops or column in block.used.values():
                continue
            below = [cell for cell in cells[tops[0] :] if cell and not self.layout.key(cell)]
            # A column such as "Type" says "Character" too, but its words repeat and names do not.
            if below and len(set(below)) == len(below):
                text = _(
                    "another table seems to begin here, and is not read: {names}. Put it below "
                    "the first, with the same columns."
                ).format(names=quote_all(below))
                self.notes.add(Note("warning", text, block.rows.start + tops[0] + 1, column))

    def _unmerge(self, block: Block) -> set[int]:
        """Give a merged cell's value to each row it spans. Returns the rows that are headings."""
        headings = set()
        rows, name = self.sheet.rows, block.used["name"]
        for (top, left), (bottom, right) in self.sheet.marks.merged:
            if top not in block.rows or left >= len(rows[top]):
                continue
            spanned = [column for column in block.used.values() if left <= column <= right]
            if name not in spanned:
                for row in rows[top : min(bottom + 1, block.end)]:
                    row += [""] * (len(block.header) - len(row))
                    for column in spanned if row[name] else ():
                        row[column] = rows[top][left]
            elif len(spanned) > 1 and sum(map(bool, rows[top])) == 1:
                headings.add(top)
        return headings

    def _is_shifted(self, row: Row) -> bool:
        raw, width = row.raw, len(row.block.header)
        if not self.sheet.is_text:
            return False
        if not row.block.header_rows and len(raw) != width:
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
            if len(raw) > width and len(self.sheet.rows[row.number - 2]) <= width:
                message = _(
                    "the row has a separator too many. See that its columns have not shifted."
                )
                row.say("warning", width, message)
            return False
        row.say("mistake", min(width, len(raw)), message)
        return True


def _is_furniture(row: Row) -> bool:
    """A total, a ruled line or a comment, where a name would be."""
    name = fold(row.cells.get("name", ""))
    if not name:
        return any(_TOTAL.fullmatch(fold(cell)) for cell in row.raw if cell)
    others = [text for key, text in row.cells.items() if key != "name"]
    if total := _TOTAL.fullmatch(name):
        # "Total Recall" is a name, unless it stands before sums.
        are_sums = bool(others) and all(map(values.is_number, others))
        return bool(total["colon"]) or not total["of_what"] or are_sums
    return not others and bool(_RULED.fullmatch(name))
