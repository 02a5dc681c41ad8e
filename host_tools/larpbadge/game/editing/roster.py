"""Giving a game its roster, and saying in game.toml how that is to be read."""

import tempfile
from pathlib import Path
from typing import NamedTuple

from larpbadge.errors import Refusal
from larpbadge.files import write_atomically
from larpbadge.game.character import CharacterReader
from larpbadge.game.config import Spellings, read_config
from larpbadge.game.editing.files import put_aside
from larpbadge.game.editing.settings import Changes, change
from larpbadge.game.folder import CONFIG, Game
from larpbadge.game.preview import Preview
from larpbadge.game.samples import ROSTER
from larpbadge.game.table_files import tables_in
from larpbadge.tables.headers import header_key
from larpbadge.tables.sheet import column_number
from larpbadge.tables.sources import SUFFIXES
from larpbadge.tables.text import alike
from larpbadge.tables.words import YES_NO

IGNORE, ORDER = "ignore", "order"


class StrangeWord(NamedTuple):
    column: str
    word: str
    meanings: dict[str, str]  # the words that the column takes, with their labels


def replace(game: Game, name: str, data: bytes) -> list[Path]:
    """Make an uploaded file the roster, mistakes and all. Gives the files that were put aside.

    A file with the name of another of the game's tables replaces that one.
    """
    others = (table for part in game.parts for table in part.tables)
    table = next((each for each in others if each.is_named(Path(name))), ROSTER)
    suffix = Path(name).suffix.lower()
    path = game.path / (table.stem.labels()[0] + (suffix if suffix in SUFFIXES else ".csv"))
    before = game.preview()
    with tempfile.TemporaryDirectory() as scratch:
        draft = Path(scratch, path.name)
        draft.write_bytes(data)
        after = game.preview(draft)
    if not (after.rows or after.sheets):
        raise Refusal(after.refusal.replace(str(draft), path.name).replace(path.name, name))
    former = [each for each in tables_in(game.path) if table.is_named(each)]
    kept = [put_aside(each) for each in former if not table.is_sample(each)]
    write_atomically(path, data)
    for sample in former:
        if sample != path:
            sample.unlink(missing_ok=True)
    if table is ROSTER:
        change(game.path, _outdated(game, before, after))
    return kept


def _outdated(game: Game, before: Preview, after: Preview) -> Changes:
    """What game.toml said of the former file, and would mislead about the new one."""
    config = read_config(game.path / CONFIG)
    outdated: dict[tuple[str, ...], str] = {}
    if config.host["roster"]:
        outdated["roster",] = ""
    if config.host["sheet"] and alike(config.host["sheet"]) not in map(alike, after.sheets):
        outdated["sheet",] = ""
    headers = {column.letter: column.header for column in after.columns}
    moved = {each.letter for each in before.columns if headers.get(each.letter) != each.header}
    columns = {
        key: [name for name in names if name not in moved] for key, names in config.columns.items()
    }
    if ORDER in columns and _width(before) != _width(after):
        columns[ORDER] = []
    return {**outdated, **_differences(config.columns, columns)}


def _width(shown: Preview) -> int:
    return max((len(row.cells) for row in shown.rows), default=0)


def _differences(old: Spellings, new: Spellings) -> Changes:
    return {
        ("columns", key): names or None for key, names in new.items() if names != old.get(key, [])
    }


def choose_sheet(game: Game, sheet: str) -> None:
    change(game.path, {("sheet",): sheet})


def is_headless(shown: Preview) -> bool:
    """Is it read by the order of its columns?"""
    has_header = any(row.kind == "header" for row in shown.rows)
    return not has_header and any(column.key for column in shown.columns)


def may_be_headless(game: Game, shown: Preview) -> bool:
    """Nothing but the master's choice makes its first row a header, so it may be a character."""
    read = [column for column in shown.columns if column.key]
    ours = {header_key(name) for term in game.columns.values() for name in term.spellings()}
    return len(read) == 1 and header_key(read[0].header) not in ours


def set_headless(game: Game, headless: bool) -> None:
    """The names stay in the column that was chosen for them, or else are taken from the first."""
    old = read_config(game.path / CONFIG).columns
    new: Spellings = {ORDER: ["name"] if headless else []}
    for column in game.preview().columns:
        if headless and column.key == "name":
            new[ORDER] = _reordered([], column_number(column.letter), "name")
            names = old.get("name", [])
            new["name"] = [name for name in names if not _names(name, column.letter, column.header)]
    change(game.path, _differences(old, new))


def choose_column(game: Game, letter: str, header: str, key: str) -> None:
    """Read a column as `key`, which may be IGNORE."""
    shown, old = game.preview(), read_config(game.path / CONFIG).columns
    if is_headless(shown):
        order = _reordered(old[ORDER], column_number(letter), key)
        return change(game.path, {("columns", ORDER): order})
    columns = {
        each: [name for name in names if not _names(name, letter, header)]
        for each, names in old.items()
        if each != ORDER
    }
    others = [column for column in shown.columns if column.letter != letter]
    for rival in (column for column in others if column.key == key):
        names = columns.get(key, [])
        columns[key] = [name for name in names if not _names(name, rival.letter, rival.header)]
    # A header still holds when columns are moved, so a letter is only for want of one.
    telling = header_key(header) not in ["", *(header_key(column.header) for column in others)]
    columns[key] = [*columns.get(key, []), header if telling else letter]
    change(game.path, _differences(old, columns))


def _names(written: str, letter: str, header: str) -> bool:
    return written == letter or header_key(written) == header_key(header)


def _reordered(order: list[str], column: int, key: str) -> list[str]:
    order = ["" if each == key else each for each in order]
    order += [""] * (column + 1 - len(order))
    order[column] = "" if key == IGNORE else key
    return order


def strange_words(game: Game, shown: Preview) -> list[StrangeWord]:
    """The mistakes that [words] in game.toml can cure, each once."""
    config = read_config(game.path / CONFIG)
    reader = CharacterReader(config.parts, config.dialect)
    groups = [YES_NO, *(group for part in config.parts for group in part.words)]
    labels = {meaning: term.label() for group in groups for meaning, term in group.items()}
    keys = {(column_number(each.letter), each.header): each.key for each in shown.columns}
    rows = {row.number: row.cells for row in shown.rows}
    found: dict[tuple[str, str], StrangeWord] = {}
    for note in shown.notes:
        if "[words]" not in note.text or note.column is None:
            continue
        key, word = keys.get((note.column, note.header)), rows[note.row][note.column]
        if key and (key, alike(word)) not in found:
            taken = {each: label for each, label in labels.items() if reader.accepts(key, label)}
            found[key, alike(word)] = StrangeWord(key, word, taken)
    return list(found.values())


def add_word(game: Game, word: str, meaning: str) -> None:
    known = read_config(game.path / CONFIG).dialect.words.get(meaning, ())
    change(game.path, {("words", meaning): list(dict.fromkeys([*known, word]))})
