"""Which of a block's columns is which of ours, and what to say where that is in doubt."""

from collections.abc import Sequence
from dataclasses import dataclass

from larpbadge.language import _
from larpbadge.tables.blocks import Block
from larpbadge.tables.headers import Layout
from larpbadge.tables.notes import Level, Note, Notes
from larpbadge.tables.sheet import Sheet, letter
from larpbadge.tables.text import quote
from larpbadge.tables.values import cell_text, is_nothing

_SAMPLE = 20  # cells that tell what a column holds
_ENOUGH_TO_JUDGE = 3


@dataclass(frozen=True)
class Column:
    letter: str
    header: str
    key: str | None  # what it was read as; None if ignored
    suggested: str | None = None  # the column of ours that an ignored one may be


class Matcher:
    def __init__(self, sheet: Sheet, block: Block, layout: Layout, notes: Notes) -> None:
        self._sheet, self._block, self._layout, self._notes = sheet, block, layout, notes
        self._header = block.header
        self._suggested: dict[int, str] = {}

    def match(self) -> None:
        """Fill in the block's `used`."""
        layout = self._layout
        claims = layout.claims(self._header)
        taken = {column for columns in claims.values() for column in columns}
        claims.pop("ignore", None)
        for key in layout.newer:
            if key in claims and self._holds_something_else(key, claims[key][0]):
                del claims[key]
        self._block.used = {key: columns[0] for key, columns in claims.items()}
        for key, (first, *others) in claims.items():
            for column in others:
                self._twice(key, first, column)
            self._check_contents(key, first)
        wanted = [key for key in layout.ours if key not in claims]
        if any(layout.is_vague(self._header[column]) for column in claims.get("name", ())):
            wanted.append("name")
        for column, header in enumerate(self._header):
            if column in taken or not header:
                continue
            if named := layout.key(header):
                self._outranked(named, column)
            else:
                self._check_resemblance(column, wanted)

    def columns(self) -> list[Column]:
        keys = {column: key for key, column in self._block.used.items()}
        return [
            Column(letter(column), header, keys.get(column), self._suggested.get(column))
            for column, header in enumerate(self._header)
            if header or self._cells(column)
        ]

    def _cells(self, column: int) -> list[str]:
        rows = (self._sheet.rows[number] for number in self._block.rows)
        filled = [row[column] for row in rows if column < len(row) and row[column].strip()]
        return [cell_text(cell) for cell in filled[:_SAMPLE]]

    def _say(self, level: Level, column: int, text: str, *settings: str) -> None:
        if settings and self._layout.vague_names:  # [columns] speaks of the roster alone
            advice = _(" Or write under [columns] in game.toml: {setting}")
            text += advice.format(setting=_(" or ").join(settings))
        self._notes.add(
            Note(level, text, self._block.header_rows.stop, column, self._header[column])
        )

    def _twice(self, key: str, first: int, column: int) -> None:
        self._suggested[column] = key
        text = _(
            "two columns hold one thing: this and column {first} {header}. Delete or rename one."
        ).format(first=letter(first), header=quote(self._header[first]))
        # Only the master knows which is meant, so each choice shows what it would read.
        choices = [
            " ".join([f'{key} = "{letter(each)}"', *map(quote, self._cells(each)[:1])])
            for each in (first, column)
        ]
        self._say("mistake", column, text, *choices)

    def _outranked(self, key: str, column: int) -> None:
        if key in self._block.used and self._cells(column):
            read = self._block.used[key]
            text = _("not read, since column {column} {header} is read in its place.")
            header = quote(self._header[read])
            self._say("aside", column, text.format(column=letter(read), header=header))

    def _fitting(self, key: str, column: int) -> tuple[int, int]:
        """How many of the column's cells ours could hold, and of how many."""
        cells = self._cells(column)
        telling = [cell for cell in cells if not is_nothing(cell)] or cells
        return sum(self._layout.accepts(key, cell) for cell in telling), len(telling)

    def _holds_something_else(self, key: str, column: int) -> bool:
        """A roster that an earlier version read must not be refused for a column that we added."""
        rows = (self._sheet.rows[number] for number in self._block.rows)
        cells = [cell_text(row[column]) for row in rows if column < len(row)]
        strange = [cell for cell in cells if cell and not self._layout.accepts(key, cell)]
        if not strange or self._layout.own.get(key):
            return False
        text = _("not read, since it holds {cell}. If it is meant, correct that cell.")
        ignore = f'ignore = ["{letter(column)}"]'
        self._say("warning", column, text.format(cell=quote(strange[0])), ignore)
        return True

    def _check_contents(self, key: str, column: int) -> None:
        """One of our headers above something else: each cell will be a mistake, with one cure."""
        if key in self._layout.checked and self._layout.vague_names:
            fitting, of = self._fitting(key, column)
            if not fitting and of >= _ENOUGH_TO_JUDGE:
                self._notes.hints += "\n" + _(
                    "If column {column} holds something else, write under [columns] in "
                    'game.toml: ignore = ["{column}"]'
                ).format(column=letter(column))

    def _check_resemblance(self, column: int, wanted: Sequence[str]) -> None:
        """A header that is nearly ours is judged by what stands below it."""
        layout, header = self._layout, self._header[column]
        for key in wanted:
            misspelt = layout.is_misspelling(header, key)
            if not (misspelt or layout.mentions(header, key)):
                continue
            fitting, of = self._fitting(key, column)
            if misspelt and key == "name":
                return self._nearly("mistake", key, column)
            if of and (fitting == of or misspelt and 2 * fitting >= of):
                return self._nearly("mistake", key, column)
            if of and misspelt and (fitting or key not in layout.checked):
                return self._nearly("warning", key, column)

    def _nearly(self, level: Level, key: str, column: int) -> None:
        level = "warning" if key in self._layout.newer else level
        header, labels = self._header[column], self._layout.ours[key].labels()
        ours = next((label for label in labels if label.isascii() == header.isascii()), labels[0])
        self._suggested[column] = key
        text = _("this header is nearly {ours}. If it is that, write it so; if not, rename it.")
        if level == "warning":
            text = _("not read: ") + text
        settings = f'{key} = "{letter(column)}"', f'ignore = ["{letter(column)}"]'
        self._say(level, column, text.format(ours=quote(ours)), *settings)
