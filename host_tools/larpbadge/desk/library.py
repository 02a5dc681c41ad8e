"""Where games are kept: in Documents, so that a new version of the tool finds them."""

import json
import os
import re
import zlib
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import TypedDict

import platformdirs

from larpbadge.errors import Refusal
from larpbadge.files import write_atomically
from larpbadge.game.folder import CONFIG, open_game

_NOTES = ".desk.json"
_BACKUPS = "backups"
_LONGEST_NAME = 60
_NOT_IN_A_NAME = re.compile(r'[<>:"/\\|?*\x00-\x1f]')
_WINDOWS_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\..*)?")


class Notes(TypedDict, total=False):
    """What the desk remembers between runs. Losing it loses no game."""

    language: str
    opened: list[str]  # game folders, the latest first
    url: str  # of the desk that is running


@dataclass(frozen=True)
class Entry:
    path: Path
    title: str
    rules: str | None  # None if the game cannot be opened


@dataclass(frozen=True)
class Backup:
    path: Path
    time: datetime


def folder() -> Path:
    chosen = os.environ.get("LARPBADGE_GAMES")
    return Path(chosen).resolve() if chosen else platformdirs.user_documents_path() / "larpbadge"


def notes() -> Notes:
    found = Notes()
    with suppress(OSError, ValueError, TypeError, AttributeError):
        saved = json.loads((folder() / _NOTES).read_bytes())
        found["language"] = str(saved.get("language", ""))
        found["url"] = str(saved.get("url", ""))
        found["opened"] = [str(path) for path in saved.get("opened", [])]
    return found


def remember(changes: Notes) -> None:
    with suppress(Refusal, OSError):
        write_atomically(folder() / _NOTES, json.dumps(notes() | changes).encode())


def remember_opened(path: Path) -> None:
    latest = dict.fromkeys([str(path.resolve()), *notes().get("opened", [])])
    remember({"opened": list(latest)})


def _entry(path: Path) -> Entry:
    try:
        game = open_game(path)
    except (Refusal, OSError):
        return Entry(path, path.name, None)
    return Entry(path, game.title, game.rules)


def entries() -> list[Entry]:
    """The games opened before, the latest first, then the others in the library."""
    kept = sorted(file.parent.resolve() for file in folder().glob(f"*/{CONFIG}"))
    paths = dict.fromkeys([*map(Path, notes().get("opened", [])), *kept])
    return [_entry(path) for path in paths if os.path.isfile(path / CONFIG)]


def free_place(title: str) -> Path:
    """A new folder for a game, named as near to its title as Windows allows."""
    name = " ".join(_NOT_IN_A_NAME.sub(" ", title).split())[:_LONGEST_NAME].strip(". ") or "game"
    if _WINDOWS_DEVICE.fullmatch(name):
        name = f"game {name}"
    path, number = folder() / name, 1
    while path.exists() or path.name.lower() == _BACKUPS:
        number += 1
        path = folder() / f"{name} {number}"
    return path


def backup_folder(game: Path) -> Path:
    """Games in different places may have folders of one name."""
    return folder() / _BACKUPS / f"{game.name} {zlib.crc32(os.fsencode(game)):08x}"


def backups(game: Path) -> list[Backup]:
    """The latest first."""
    paths = sorted(backup_folder(game).glob("*.zip"), key=os.path.getmtime, reverse=True)
    return [Backup(path, datetime.fromtimestamp(path.stat().st_mtime)) for path in paths]
