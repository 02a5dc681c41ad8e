"""Where in a file its table is: which sheet, and below which row."""

from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path

from larpbadge.errors import Refusal
from larpbadge.language import _
from larpbadge.tables.blocks import Block, find_blocks
from larpbadge.tables.headers import Layout
from larpbadge.tables.notes import Note
from larpbadge.tables.sheet import HEADER_WITHIN, Sheet, encoding_hint
from larpbadge.tables.text import alike, quote, quote_all


class SeveralSheets(Refusal):
    """The master has to choose."""


def locate(
    sheets: list[Sheet], layout: Layout, wanted: str, path: Path
) -> tuple[Sheet, list[Block]]:
    if wanted and any(sheet.name for sheet in sheets):
        names = quote_all(sheet.name for sheet in sheets)
        sheets = [sheet for sheet in sheets if alike(sheet.name) == alike(wanted)]
        if not sheets:
            raise SeveralSheets(
                _("{file} has no sheet {wanted}, only {names}. Correct sheet in game.toml.").format(
                    file=path.name, wanted=quote(wanted), names=names
                )
            )
    tables = [(sheet, blocks) for sheet in sheets if (blocks := _blocks(sheet, layout))]
    if not tables:
        raise no_header(path.name, layout, sheets[0] if sheets else Sheet([]))
    best = max(_rank(*table, layout) for table in tables)
    rivals = [sheet for sheet, blocks in tables if _rank(sheet, blocks, layout) == best]
    if any(sheet.rows != rivals[0].rows for sheet in rivals):
        settings = _(" or ").join(f'sheet = "{sheet.name}"' for sheet in rivals)
        raise SeveralSheets(
            _(
                "{file} has several sheets that could be the table: {names}. If all are needed, "
                "copy them onto one sheet, one below another. If one is, hide the others, or for "
                "a roster choose it in game.toml: {setting}"
            ).format(
                file=path.name, names=quote_all(sheet.name for sheet in rivals), setting=settings
            )
        )
    return next(table for table in tables if table[0] is rivals[0])


def _blocks(sheet: Sheet, layout: Layout) -> list[Block]:
    """A file with a header goes by it, even where game.toml gives the columns' order."""
    blocks = find_blocks(sheet.rows, layout)
    keys = layout.recognised(blocks[0].header) if blocks else set()
    has_header = "name" in keys and (len(keys) > 1 or blocks[0].header_rows.start == 0)
    if has_header or not layout.order:
        return blocks
    header = [layout.ours[key].label() if key else "" for key in layout.order]
    used = {key: column for column, key in enumerate(layout.order) if key}
    return [Block(header, range(0), len(sheet.rows), used)]


def _rank(sheet: Sheet, blocks: list[Block], layout: Layout) -> tuple[int, ...]:
    """A list of names beside the roster is no rival to it, but a second roster is."""
    keys = {key for block in blocks for key in layout.recognised(block.header)}
    has_values = bool(keys - {"name", "player"})
    filled = any(any(sheet.rows[index]) for block in blocks for index in block.rows)
    return "name" in keys, filled, not sheet.hidden, has_values, has_values or len(keys)


def _names(sheet: Sheet, layout: Layout) -> list[str]:
    """Whatever stands below a header of names, however the sheet is laid out."""
    found, columns = [], list[int]()
    for row in sheet.rows:
        if "name" in layout.recognised(row):
            columns = layout.claims(row).get("name", [])
        else:
            found += [cell for column, cell in enumerate(row) if column in columns and cell.strip()]
    return found


def other_sheets(sheets: list[Sheet], read: Sheet, layout: Layout, chosen: bool) -> Iterator[Note]:
    """A note for each sheet that is not read. `chosen` says that the master named the one."""
    others = [sheet for sheet in sheets if sheet is not read]
    known = set(map(alike, _names(read, layout))) if others else set()
    for sheet in others:
        names = _names(sheet, layout)
        left_out = [name for name in names if alike(name) not in known]
        if left_out:
            text = _(
                "sheet {sheet} is not read, so these are left out: {names}. If they are needed, "
                "copy them below the others."
            ).format(sheet=quote(sheet.name), names=quote_all(left_out))
            yield Note("aside" if chosen else "warning", text)
        elif names:
            text = _("sheet {sheet} is not read. It holds no other names.")
            yield Note("aside", text.format(sheet=quote(sheet.name)))
        else:
            text = _("sheet {sheet} is not read: it has no column of names. It holds {content}")
            content = quote_all(cell for row in sheet.rows for cell in row)
            yield Note("aside", text.format(sheet=quote(sheet.name), content=content))
        if names:
            yield from _above_its_names(sheet, layout)


def _above_its_names(sheet: Sheet, layout: Layout) -> Iterator[Note]:
    text = _("sheet {sheet} also holds, above its header: {content}")
    top = takewhile(lambda row: "name" not in layout.recognised(row), sheet.rows[:HEADER_WITHIN])
    for content in filter(None, map(quote_all, top)):
        yield Note("aside", text.format(sheet=quote(sheet.name), content=content))


def no_header(source: str, layout: Layout, sheet: Sheet) -> Refusal:
    name = layout.ours["name"]
    headers = _(" or ").join(map(quote, dict.fromkeys([name.label(), *name.labels()])))
    message = _(
        "{source} has no column headed {headers} in its first {header_within} rows. "
        "Add that header."
    ).format(source=source, headers=headers, header_within=HEADER_WITHIN)
    if layout.vague_names:
        message += _(
            ' Or, under [columns] in game.toml, give yours (name = "Hero"), or list the columns of '
            'a file with no headers, such as classic NIMS (order = ["name", "player"]).'
        )
    return Refusal(message + encoding_hint(sheet))
