"""`badges/register.json`: a summary of each read and a copy of each note, so that few are opened.

It can be deleted. It also remembers a file that has since been damaged or moved away.
"""

import contextlib
import json
import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypedDict

from larpbadge.files import read_file, write_atomically
from larpbadge.game.folder import Game
from larpbadge.record.folder import format1, notes, reads
from larpbadge.record.folder.notes import Note
from larpbadge.record.folder.reads import Summary, Unreadable
from larpbadge.record.reading import MISSHAPEN
from larpbadge.tables.mistakes import newer_format
from larpbadge.usb import wire

FORMAT = 2
FILE = "register.json"
_LIMIT = 500_000_000  # bytes
_KEPT_IN = {"reads": ".zip", "other": ".zip", "notes": ".txt"}

Listing = dict[str, list[int]]  # a path below `badges/`, and for a read its size and time


class Entry(TypedDict):
    file: list[int] | None  # as in a listing; None once the file is lost
    summary: Summary | None


@dataclass
class Index:
    reads: dict[str, Entry] = field(default_factory=dict)
    notes: dict[str, list[Note]] = field(default_factory=dict)
    damaged: list[str] = field(default_factory=list)


def folder(game: Game) -> Path:
    return game.path / "badges"


def marks(path: Path | os.DirEntry[str]) -> list[int]:
    status = path.stat()
    return [status.st_size, status.st_mtime_ns]


def listing(game: Game) -> Listing:
    """Changes whenever the record does."""
    found: Listing = {}
    with contextlib.suppress(FileNotFoundError):
        found[FILE] = marks(folder(game) / FILE)
    for place, suffix in _KEPT_IN.items():
        with contextlib.suppress(FileNotFoundError), os.scandir(folder(game) / place) as entries:
            for entry in entries:
                if not entry.name.endswith(suffix) or entry.name.startswith("."):
                    continue
                try:
                    found[f"{place}/{entry.name}"] = [] if place == "notes" else marks(entry)
                except FileNotFoundError:  # a newer read has just replaced it
                    continue
    return found


def load(game: Game) -> Index:
    """As it was saved. One that is missing or damaged is empty, and so is made again."""
    path = folder(game) / FILE
    if not path.exists():
        return Index()
    data = read_file(path, _LIMIT)
    with contextlib.suppress(*MISSHAPEN):
        stored = json.loads(data)
        if stored["format"] > FORMAT:
            raise newer_format(str(path))
        if stored["format"] == 1:
            return Index(notes={f"notes/0-{wire.digest(data)}.txt": format1.as_notes(stored)})
        content = [stored["reads"], stored["notes"]]
        if stored["check"] == wire.digest(json.dumps(content).encode()):
            return Index(*content)
    return Index()


def save(game: Game, index: Index) -> None:
    check = wire.digest(json.dumps([index.reads, index.notes]).encode())
    stored = {"format": FORMAT, "check": check, "reads": index.reads, "notes": index.notes}
    write_atomically(folder(game) / FILE, json.dumps(stored).encode())


def refreshed(game: Game, old: Index, files: Listing) -> Index:
    """The index of these files. Only those that `old` does not know are opened."""
    lost = {name: Entry(file=None, summary=each["summary"]) for name, each in old.reads.items()}
    index = Index({name: each for name, each in lost.items() if each["summary"]}, dict(old.notes))
    for name in sorted(files.keys() - {FILE} - old.notes.keys()):
        try:
            if name.startswith("notes/"):
                index.notes[name] = notes.notes_in(folder(game) / name)
            elif name in old.reads and old.reads[name]["file"] == files[name]:
                index.reads[name] = old.reads[name]
            else:
                summary = reads.summary_of(game, folder(game) / name)
                index.reads[name] = Entry(file=files[name], summary=summary)
        except Unreadable:
            if not name.startswith("other/") and (folder(game) / name).exists():
                index.damaged.append(name)
    return index


def restore_notes(game: Game, index: Index, files: Listing) -> None:
    """Write the notes that only the index holds: those of format 1, and any that were deleted."""
    for name in index.notes.keys() - files.keys():
        notes.write(folder(game) / name, index.notes[name])
