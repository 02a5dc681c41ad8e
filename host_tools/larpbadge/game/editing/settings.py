"""Changing game.toml for a master, so that their comments and their order stay."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import tomlkit
from tomlkit.exceptions import TOMLKitError

from larpbadge.errors import Refusal
from larpbadge.game.config import read_config
from larpbadge.game.editing.files import save_text, with_line_feeds
from larpbadge.game.folder import CONFIG
from larpbadge.game.options import Value
from larpbadge.game.toml_file import read_text
from larpbadge.language import _

Changes = Mapping[tuple[str, ...], Value | Sequence[str] | None]  # by the way to each value


def document(folder: Path) -> tomlkit.TOMLDocument:
    path = folder / CONFIG
    read_config(path)  # refuses a broken file with the line and the fix
    try:
        return tomlkit.parse(with_line_feeds(read_text(path)).replace("\xa0", " "))
    except TOMLKitError as error:
        message = _("{path} cannot be changed from here ({error}). Edit it as text.")
        raise Refusal(message.format(path=path, error=error)) from error


def change(folder: Path, values: Changes) -> None:
    """Set values, or remove those that are None. Nothing is saved unless the result is sound."""
    changed = document(folder)
    before = changed.as_string()
    for keys, value in values.items():
        *sections, key = keys
        table = changed
        for section in sections:
            table = table.setdefault(section, tomlkit.table())
        if value is None:
            table.pop(key, None)
        else:
            table[key] = value
    text = changed.as_string()
    if text != before:
        read_config(folder / CONFIG, text)
        save_text(folder / CONFIG, text)
