"""A roster to a cast: its rows, and what must hold between them."""

from pathlib import Path

from larpbadge.errors import Refusal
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


def read_roster(path: Path, config: Config) -> Cast:
    reader = CharacterReader(config.parts, config.dialect)
    columns = roster_columns(config.parts)
    layout = Layout(columns, config.columns, VAGUE_NAME.spellings(), reader.accepts)
    table = Table(path, layout, config.host["sheet"], config.host["encoding"])
    for part in config.parts:
        for key in part.unread_columns:
            table.used.pop(key, None)
    found: list[tuple[Row, Character]] = []
    seen: dict[str, int] = {}
    for row in table.rows():
        if "name" not in row.cells and _is_no_character(row):
            continue
        character = reader.character(row)
        found.append((row, character))
        if character["name"]:
            note_name(row, character["name"], seen)
        if warning := glyph_warning(character["name"]):
            row.warn("name", warning)
    _link_spares(found)
    table.mistakes.refuse_if_any()
    if not found:
        raise Refusal(
            _("{source} has no characters. Add a row for each, below the header.").format(
                source=table.source
            )
        )
    _warn_of_bare_names([row for row, _ in found])
    characters = [character for _, character in found]
    return Cast(characters, path, table.sheet.name, table.columns(), table.warnings)


def _is_no_character(row: Row) -> bool:
    """A nameless row is a mistake, unless it is only unticked boxes or a player with no part."""
    if not all(values.is_nothing(text) for key, text in row.cells.items() if key != "player"):
        row.wrong(
            "name",
            _("the name is missing. Write it, or clear the row."),
        )
        return False
    if "player" in row.cells:
        row.warn("name", _("skipped: a player with no character."))
    return True


def _warn_of_bare_names(rows: list[Row]) -> None:
    """Among filled rows, a lone name may well be a heading or a footnote."""
    bare = [row for row in rows if len(row.cells) == 1]
    for row in bare if len(bare) * 2 < len(rows) else ():
        row.warn(
            "name",
            _(
                "{name} has only a name, so gets the defaults. If it is a heading or a note, "
                "delete it."
            ).format(name=quote(row.cells["name"])),
        )


def _link_spares(found: list[tuple[Row, Character]]) -> None:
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
