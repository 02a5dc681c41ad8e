"""A roster to a cast: its rows, and what must hold between them."""

from itertools import product
from pathlib import Path

from larpbadge.errors import Refusal
from larpbadge.game import exports
from larpbadge.game.cast import Cast, Character, name_key, note_name
from larpbadge.game.character import VAGUE_NAME, CharacterReader, roster_columns
from larpbadge.game.config import Config
from larpbadge.game.glyphs import glyph_warning
from larpbadge.language import _
from larpbadge.tables import values
from larpbadge.tables.headers import Layout
from larpbadge.tables.mistakes import did_you_mean
from larpbadge.tables.table import Row, Table
from larpbadge.tables.text import quote

Found = list[tuple[Row, Character]]


def read_roster(path: Path, config: Config) -> Cast:
    table = open_roster(path, config)
    return finish(table, read_characters(table, config), path)


def roster_layout(config: Config) -> Layout:
    reader = CharacterReader(config.parts, config.dialect)
    return Layout(
        roster_columns(config.parts),
        own=config.columns,
        vague_names=VAGUE_NAME.spellings(),
        accepts=reader.accepts,
        checked=reader.checked,
        newer=("doctor",),
        exported=exports.known_columns,
    )


def open_roster(path: Path, config: Config) -> Table:
    table = Table(path, roster_layout(config), config.host["sheet"], config.host["encoding"])
    for part, block in product(config.parts, table.blocks):
        for key in part.unread_columns:
            block.used.pop(key, None)
    return table


def read_characters(table: Table, config: Config) -> Found:
    """Whatever is wrong goes into the table's notes."""
    reader = CharacterReader(config.parts, config.dialect)
    rows = [row for row in table.rows() if _is_character(row)]
    _warn_of_bare_names(rows)
    exports.drop_addresses(rows)
    found = [(row, reader.character(row)) for row in rows]
    seen: dict[str, int] = {}
    for row, character in found:
        name = character["name"]
        if name:
            note_name(row, name, seen)
        if values.looks_like_date(name):
            row.warn("name", str(values.date_mistake(name)))
        if warning := glyph_warning(name):
            row.warn("name", warning)
    _link_spares(found)
    return found


def finish(table: Table, found: Found, path: Path) -> Cast:
    notes = table.notes
    notes.refuse_mistakes()
    if not found:
        text = _("{source} has no characters. Add a row for each, below the header.")
        raise Refusal("\n".join([text.format(source=table.source), *notes.lines("warning")]))
    characters = [character for _row, character in found]
    warnings, asides = notes.lines("warning"), notes.lines("aside")
    return Cast(characters, path, table.sheet.name, table.columns(), warnings, asides)


def _is_character(row: Row) -> bool:
    """A nameless row is a mistake, unless it is only unticked boxes or a player with no part."""
    if reason := exports.why_not_playing(row):
        row.skip(reason)
        return False
    if "name" in row.cells:
        return True
    if not all(values.is_nothing(text) for key, text in row.cells.items() if key != "player"):
        row.wrong("name", _("the name is missing. Write it, or clear the row."))
        return True
    if "player" in row.cells:
        row.skip(_("a player with no character"))
    else:
        row.skip_nameless()
    return False


def _warn_of_bare_names(rows: list[Row]) -> None:
    """Among filled rows, a lone name may well be a heading or a footnote."""
    bare = [row for row in rows if row.cells.keys() == {"name"}]
    for row in bare if len(bare) * 2 < len(rows) else ():
        row.warn(
            "name",
            _(
                "{name} has only a name, so gets the defaults. If it is a heading or a note, "
                "delete it."
            ).format(name=quote(row.cells["name"])),
        )


def _link_spares(found: Found) -> None:
    names = {name_key(character["name"]): character["name"] for _, character in found}
    owners: dict[str, int] = {}
    hints = 20  # each one searches the whole cast
    for row, character in found:
        if "spare" not in character:
            continue
        written = character["spare"]
        spare = character["spare"] = names.get(name_key(written), "")
        if not spare or spare == character["name"]:
            hints -= 1
            row.wrong(
                "spare",
                _("{written} must be the name in another row. Give the spare a row.").format(
                    written=quote(written)
                )
                + (did_you_mean(written, names.values()) if hints > 0 and not spare else ""),
            )
        elif (first := owners.setdefault(spare, row.number)) != row.number:
            row.warn(
                "spare",
                _("{spare} is also the spare in row {first}.").format(
                    spare=quote(spare), first=first
                ),
            )
