"""A game is a folder: game.toml, its key, a roster, and what its rule sets add."""

import hashlib
import json
import platform
import secrets
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

from larpbadge import language as spoken
from larpbadge import rulesets
from larpbadge.errors import Refusal
from larpbadge.files import read_file, write_atomically
from larpbadge.game import samples
from larpbadge.game.cast import Cast, Character
from larpbadge.game.character import COLUMNS, DOCTOR, roster_columns
from larpbadge.game.config import FORMAT, Config, read_config
from larpbadge.game.part import Cargo, Part, Shown, load_parts
from larpbadge.game.preview import Preview, preview
from larpbadge.game.roster import read_roster
from larpbadge.game.table_files import tables_in
from larpbadge.language import _
from larpbadge.tables.mistakes import newer_format
from larpbadge.tables.text import clean
from larpbadge.tables.words import Names

__all__ = ["Cast", "Character", "Game", "create_game", "open_game"]

CONFIG = "game.toml"
KEY = "game.key"

P = TypeVar("P", bound=Part)


class Game:
    def __init__(
        self, path: Path, config: Config, game_id: str, secret: bytes, home: Sequence[str] = ()
    ) -> None:
        self.path = path
        self.id = game_id
        self.secret = secret
        self.home = list(home)  # the `place` where it was made; older games do not say
        self.title: str = config.host["title"] or clean(path.resolve().name)
        self.settings: dict[str, Any] = config.settings
        self.board: str | None = config.host["board"] or None
        self.oled: str | None = config.host["oled"] or None
        self.flag_aid_without_radio = config.host["flag_aid_without_radio"] == str(True)
        self.rules = str(config.settings["rules"])
        self.parts = [part for part in config.parts if part.played]
        self._config = config

    @property
    def columns(self) -> Names:
        return roster_columns(self._config.parts)

    def part(self, kind: type[P]) -> P:
        return next(part for part in self._config.parts if isinstance(part, kind))

    def cargo(self, characters: Sequence[Character]) -> Cargo:
        cargo = Cargo([dict(character) for character in characters])
        for part in self._config.parts:
            part.pack(characters, cargo)
        return cargo

    def cast(self, roster: Path | None = None) -> Cast:
        """Read the roster afresh: the one given, or else the game's own."""
        path = Path(roster) if roster else self.roster_path()
        warnings = [warning for part in self.parts for warning in part.warnings()]
        cast = read_roster(path, self._config)
        for part in self.parts:
            cast.characters = part.multiply(cast.characters)
        cast.warnings += warnings
        cast.is_sample = samples.ROSTER.is_sample(path)
        if cast.is_sample and roster is None:
            cast.warnings += samples.ROSTER.unread_warnings(self.path, path)
            others = [each.name for each in tables_in(self.path) if not self._is_ours(each)]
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

    def preview(self, roster: Path | None = None) -> Preview:
        """The roster with its mistakes in place, however many there are."""
        try:
            return preview(roster or self.roster_path(), self._config)
        except Refusal as refusal:
            return Preview("", refusal=str(refusal))

    def listing(self, cast: Cast) -> list[dict[str, str]]:
        """The cast as it was understood: each row by its headers, less the columns of no use."""
        rows = [self._cells(character) for character in cast.characters]
        headers = [header for header in rows[0] if any(row[header] for row in rows)]
        return [{header: row[header] for header in headers} for row in rows]

    def _cells(self, character: Character) -> dict[str, str]:
        shown = Shown()
        shown.cells[COLUMNS["name"].label()] = character["name"]
        shown.cells[COLUMNS["player"].label()] = character["player"]
        for part in self.parts:
            part.show(character, shown)
        if "doctor" in character:
            shown.notes.append(DOCTOR.label())
        if "spare" in character:
            shown.notes.append(_("spare: ") + character["spare"])
        return shown.cells | {_("also"): ", ".join(shown.notes)}

    def roster_path(self) -> Path:
        if named := self._config.host["roster"]:
            return self.path / named
        if found := samples.ROSTER.find(self.path):
            return found
        raise Refusal(
            _(
                "There is no roster in {path}. Save it there as roster.xlsx or roster.csv, or name "
                'your file in game.toml: roster = "cast.xlsx"'
            ).format(path=self.path)
        )

    def _is_ours(self, path: Path) -> bool:
        """Is this one of the game's tables, or likely a record or a note rather than a roster?"""
        tables = [samples.ROSTER, *(table for part in self._config.parts for table in part.tables)]
        return path.suffix in (".json", ".txt") or any(table.is_named(path) for table in tables)


def place(folder: Path) -> list[str]:
    """Two marks of where a folder is. Moving it on its disk keeps one, and a copy has neither."""
    facts = (folder.resolve(), folder.stat().st_ino or folder.resolve())
    marks = (f"{platform.node()}/{fact}".encode(errors="replace") for fact in facts)
    return [hashlib.sha256(mark).hexdigest()[:12] for mark in marks]


def _read_key(path: Path) -> tuple[str, bytes, list[str]]:
    try:
        key = json.loads(read_file(path)) if path.exists() else {}
        if key["format"] > FORMAT:
            raise newer_format(str(path))
        game_id, secret = bytes.fromhex(key["id"]), bytes.fromhex(key["secret"])
        if game_id and len(secret) >= 16:
            return game_id.hex(), secret, [str(mark) for mark in key.get("home", ())]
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
    spoken.prefer(str(config.settings["language"]))
    return Game(folder, config, *_read_key(folder / KEY))


def create_game(
    path: Path | str,
    rules: str = rulesets.ALL_LISTED,
    language: str = "en",
    title: str = "",
    start: str = "",
) -> Game:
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
        key = {
            "format": FORMAT,
            "id": secrets.token_hex(8),
            "secret": secrets.token_hex(32),
            "home": place(folder),
        }
        write_atomically(folder / KEY, json.dumps(key).encode("ascii") + b"\n")
    with spoken.speaking(language):
        samples.ROSTER.create(folder, samples.roster(rules))
        for part in load_parts(folder, rules):
            if part.played:
                part.create(start)
        # Last, so that a folder left half-made is not yet a game and `new` can finish it.
        title = clean(title or folder.resolve().name)
        write_atomically(folder / CONFIG, samples.game_toml(folder, title, rules))
    return open_game(folder)
