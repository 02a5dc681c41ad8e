"""A game is a folder: game.toml, its key, a roster and a table of moves."""

import json
import secrets
from functools import cached_property
from pathlib import Path
from typing import Any

from larpbadge import language as spoken
from larpbadge.errors import Refusal
from larpbadge.files import read_file, write_atomically
from larpbadge.game import samples
from larpbadge.game.cast import Cast, Character
from larpbadge.game.config import FORMAT, Config, read_config
from larpbadge.game.roster import read_roster
from larpbadge.games.sword.moves import Move, known_moves, read_moves
from larpbadge.language import _
from larpbadge.tables.mistakes import newer_format
from larpbadge.tables.sources import SUFFIXES
from larpbadge.tables.text import clean, fold

__all__ = ["Cast", "Character", "Game", "create_game", "open_game"]

CONFIG = "game.toml"
KEY = "game.key"
_STEMS = {"roster": ("roster", "сетка", "сетка ролей"), "moves": ("moves", "приемы")}


class Game:
    def __init__(self, path: Path, config: Config, game_id: str, secret: bytes) -> None:
        self.path = path
        self.id = game_id
        self.secret = secret
        self.title: str = config.host["title"] or clean(path.resolve().name)
        self.settings: dict[str, Any] = config.settings
        self.board: str | None = config.host["board"] or None
        self.oled: str | None = config.host["oled"] or None
        self._config = config

    @cached_property
    def moves_path(self) -> Path | None:
        return None if self.settings["rules"] == "house" else _table_file(self.path, "moves")

    @cached_property
    def _moves(self) -> tuple[list[Move], list[str]]:
        return read_moves(self.moves_path, self._config) if self.moves_path else ([], [])

    @property
    def moves(self) -> list[Move]:
        """Every move, as {"name", "kind", "level", "parry", "effect"}; none in a House game."""
        return self._moves[0]

    def known_moves(self, character: Character) -> list[Move]:
        return known_moves(self.moves, character)

    def cast(self, roster: Path | None = None) -> Cast:
        """Read the roster afresh: the one given, or else the game's own."""
        path = Path(roster) if roster else self._roster_path()
        cast = read_roster(path, self._config, self.moves)
        cast.warnings += self._moves[1]
        cast.is_sample = is_sample(path)
        if cast.is_sample and roster is None:
            others = [each.name for each in _tables(self.path) if not _is_ours(each)]
            if others:
                cast.warnings.append(
                    _(
                        "The sample was read, not {others}. To use your file, write in game.toml: "
                        'roster = "{other}"'
                    ).format(others=", ".join(others), other=others[0])
                )
        if any(
            path.with_name(lock).exists() for lock in (f"~${path.name}", f".~lock.{path.name}#")
        ):
            cast.warnings.append(
                _("{file} is open in a spreadsheet. Only what is saved has been read.").format(
                    file=path.name
                )
            )
        return cast

    def _roster_path(self) -> Path:
        if named := self._config.host["roster"]:
            return self.path / named
        if found := _table_file(self.path, "roster"):
            return found
        raise Refusal(
            _(
                "There is no roster in {path}. Save it there as roster.xlsx or roster.csv, or name "
                'your file in game.toml: roster = "cast.xlsx"'
            ).format(path=self.path)
        )


def is_sample(path: Path) -> bool:
    return path.stat().st_size < 10_000 and samples.is_sample(read_file(path))


def _tables(folder: Path) -> list[Path]:
    return sorted(
        path
        for path in folder.iterdir()
        if path.suffix.lower() in SUFFIXES and not path.name.startswith(("~$", "."))
        if path.is_file()
    )


def _is_named(path: Path, table: str) -> bool:
    # Windows hides extensions, so a renamed file is often roster.xlsx.xlsx.
    stem = Path(path.stem)
    return fold(stem.stem if stem.suffix.lower() in SUFFIXES else stem.name) in _STEMS[table]


def _is_ours(path: Path) -> bool:
    """Is this one of the game's tables, or likely a record or a note rather than a roster?"""
    return path.suffix in (".json", ".txt") or any(_is_named(path, table) for table in _STEMS)


def _table_file(folder: Path, table: str) -> Path | None:
    """The master's own file of this name; the sample only while there is no other."""
    found = [path for path in _tables(folder) if _is_named(path, table)]
    if len(found) > 1:
        found = [path for path in found if not is_sample(path)] or found[:1]
    if len(found) > 1:
        names = ", ".join(path.name for path in found)
        raise Refusal(
            _("{folder} holds {names}, and only one can be read. Move the others out.").format(
                folder=folder, names=names
            )
        )
    return found[0] if found else None


def _read_key(path: Path) -> tuple[str, bytes]:
    try:
        key = json.loads(read_file(path)) if path.exists() else {}
        if key["format"] > FORMAT:
            raise newer_format(str(path))
        game_id, secret = bytes.fromhex(key["id"]), bytes.fromhex(key["secret"])
        if game_id and len(secret) >= 16:
            return game_id.hex(), secret
    except (ValueError, LookupError, TypeError):
        pass
    raise Refusal(
        _(
            "{path} is missing or damaged. It ties the badges and the masters' codes to this game, "
            "so restore it from a copy of the folder. If no badge is loaded yet, make another game "
            "with `larpbadge new` and copy its game.key here."
        ).format(path=path)
    )


def open_game(path: Path | str) -> Game:
    folder = Path(path)
    if folder.name == CONFIG and folder.is_file():
        folder = folder.parent
    if not (folder / CONFIG).exists():
        raise Refusal(
            _(
                "{folder} is not a game folder: there is no {config} in it. Check the path, or "
                "make a game with `larpbadge new`."
            ).format(folder=folder, config=CONFIG)
        )
    config = read_config(folder / CONFIG)
    spoken.prefer(config.settings["language"])
    return Game(folder, config, *_read_key(folder / KEY))


def create_game(path: Path | str, rules: str = "both", language: str = "en") -> Game:
    """Make a game in a new or an existing folder. No file that is there is replaced."""
    folder = Path(path)
    spoken.prefer(language)
    if (folder / CONFIG).exists() or folder.is_file():
        raise Refusal(
            _("{folder} already exists, and is left as it is. Choose another name.").format(
                folder=folder
            )
        )
    folder.mkdir(parents=True, exist_ok=True)
    if (folder / KEY).exists():
        _read_key(folder / KEY)
    else:
        key = {"format": FORMAT, "id": secrets.token_hex(8), "secret": secrets.token_hex(32)}
        write_atomically(folder / KEY, json.dumps(key).encode("ascii") + b"\n")
    tables = {"roster": samples.roster(rules, language)}
    if rules != "house":
        tables["moves"] = samples.moves(language)
    for table, data in tables.items():
        if not any(_is_named(each, table) for each in _tables(folder)):
            write_atomically(folder / f"{table}.csv", data)
    # Last, so that a folder left half-made is not yet a game and `new` can finish it.
    title = clean(folder.resolve().name)
    write_atomically(folder / CONFIG, samples.game_toml(title, rules, language))
    return open_game(folder)
