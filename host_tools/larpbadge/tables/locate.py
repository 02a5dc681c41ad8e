"""Where in a file its table is: which sheet, and below which row."""

from pathlib import Path

from larpbadge.errors import Refusal
from larpbadge.language import _
from larpbadge.tables.delimited import HEADER_WITHIN
from larpbadge.tables.headers import Layout
from larpbadge.tables.sheet import Sheet, encoding_hint
from larpbadge.tables.text import fold, quote


def locate(
    sheets: list[Sheet], layout: Layout, wanted: str, path: Path
) -> tuple[Sheet, int, list[str]]:
    """The sheet that holds the table, its header's row number (0 if none) and the header."""
    if wanted and any(sheet.name for sheet in sheets):
        names = ", ".join(quote(sheet.name) for sheet in sheets)
        sheets = [sheet for sheet in sheets if fold(sheet.name) == fold(wanted)]
        if not sheets:
            raise Refusal(
                _("{file} has no sheet {wanted}, only {names}. Correct sheet in game.toml.").format(
                    file=path.name, wanted=quote(wanted), names=names
                )
            )
    found = []
    for sheet in sheets:
        top, header = layout.find_header(sheet.rows[:HEADER_WITHIN])
        keys = layout.recognised(header)
        if layout.order and not ("name" in keys and (len(keys) > 1 or top == 1)):
            keys, top = set(layout.order), 0
        if keys:
            has_values = bool(keys - {"name", "player"})
            filled = any(map(any, sheet.rows[top:]))
            # A list of names beside the roster is no rival to it, but a second roster is.
            rank = ("name" in keys, filled, not sheet.hidden, has_values, has_values or len(keys))
            found.append((rank, (sheet, top, header)))
    if not found:
        raise no_header(path.name, layout, sheets[0] if sheets else Sheet([]))
    best = max(rank for rank, _ in found)
    rivals = [table for rank, table in found if rank == best]
    if any(sheet.rows != rivals[0][0].rows for sheet, _, _ in rivals):
        names = ", ".join(quote(sheet.name) for sheet, _, _ in rivals)
        setting = f'sheet = "{rivals[0][0].name}"'
        raise Refusal(
            _(
                "{file} has several sheets that could be the table: {names}. Hide the others, or "
                "for a roster choose one in game.toml: {setting}"
            ).format(file=path.name, names=names, setting=setting)
        )
    return rivals[0]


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
