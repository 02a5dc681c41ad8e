"""Opens a game's record, and adds to it under a lock.

What is about to be written to a badge is noted first, and confirmed by the next read of that chip,
so a killed tool leaves nothing unexplained.
"""

import contextlib
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import filelock

from larpbadge.errors import Refusal
from larpbadge.game.cast import name_key
from larpbadge.game.folder import Game
from larpbadge.language import _
from larpbadge.record.folder import index, notes, reads
from larpbadge.record.folder.index import Index, Listing
from larpbadge.record.folder.index import folder as folder
from larpbadge.record.folder.rebuild import rebuild
from larpbadge.record.model import Holding, Register
from larpbadge.record.reading import Reading

_LOCK_WAIT = 60  # seconds


@dataclass
class _Opened:
    files: Listing
    index: Index

    @cached_property
    def book(self) -> Register:
        return rebuild(self.index)


_opened: dict[tuple[Path, str], _Opened] = {}  # by folder and game


def _open(game: Game) -> _Opened:
    key, files = (game.path.absolute(), game.id), index.listing(game)
    last = _opened.get(key)
    if last is None or last.files != files:
        unchanged = last is not None and last.files.get(index.FILE) == files.get(index.FILE)
        known = last.index if last and unchanged and index.FILE in files else index.load(game)
        last = _opened[key] = _Opened(files, index.refreshed(game, known, files))
    return last


def read(game: Game) -> Register:
    """The same object for as long as the folder is unchanged. Nothing is written."""
    return _open(game).book


def holdings(game: Game) -> list[Holding]:
    """Every issue of a badge, ended ones included, oldest first."""
    return read(game).holdings


def same_name(one: str | None, other: str | None) -> bool:
    return one is other if one is None or other is None else name_key(one) == name_key(other)


class Ledger:
    """The record while it is locked. Each addition is on disk at once."""

    def __init__(self, game: Game) -> None:
        self.game = game
        opened = _open(game)
        index.restore_notes(game, opened.index, opened.files)
        self._now, self._latest = opened, opened.book.latest
        self._changed = False

    @property
    def book(self) -> Register:
        return self._now.book

    def stamp(self, *known: int) -> int:
        """Unix time in milliseconds, but after all that is known, however wrong the clock."""
        self._latest = max(int(time.time() * 1000), 1 + max([self._latest, *known]))
        return self._latest

    def note(self, kind: str, at: int | None = None, **facts: object) -> None:
        note = {"kind": kind, "at": at or self.stamp(), **facts}
        name = notes.new_name(self._latest)
        notes.write(folder(self.game) / name, [note])
        written = notes.notes_in(folder(self.game) / name)
        self._use(replace(self._now.index, notes={**self._now.index.notes, name: written}))

    def save(self, reading: Reading, label: reads.Label, outdates: Iterable[str]) -> Path:
        """Keep a read, and delete the files that hold nothing more than it does."""
        summary = reads.summarise(self.game, reading, label)
        name = reads.file_name(summary)
        path = folder(self.game) / name
        reads.write(path, reading, label)
        entries = {
            **self._now.index.reads,
            name: index.Entry(file=index.marks(path), summary=summary),
        }
        for old in outdates:
            with contextlib.suppress(OSError):  # one that stays does no harm
                if entries.pop(old)["file"]:
                    (folder(self.game) / old).unlink()
        self._use(replace(self._now.index, reads=entries))
        return path

    def adopt(self, other: Index) -> None:
        """Take in the notes of another copy, and what it remembers of reads that it has lost."""
        mine, files = self._now.index, index.listing(self.game)
        lost = {name: entry for name, entry in other.reads.items() if entry["file"] is None}
        both = Index({**lost, **mine.reads}, {**other.notes, **mine.notes})
        index.restore_notes(self.game, both, files)
        self._use(index.refreshed(self.game, both, files))

    def _use(self, new: Index) -> None:
        self._now, self._changed = _Opened({}, new), True

    def close(self) -> None:
        if self._changed:
            index.save(self.game, self._now.index)
            # Only the index's own file is vouched for: others may have been copied in meanwhile.
            self._now.files = {index.FILE: index.marks(folder(self.game) / index.FILE)}
            _opened[self.game.path.absolute(), self.game.id] = self._now


@contextlib.contextmanager
def changing(game: Game) -> Iterator[Ledger]:
    """The record, locked against other threads and tools."""
    folder(game).mkdir(exist_ok=True)
    # The system releases this lock when its process dies.
    lock = filelock.FileLock(folder(game) / "register.lock")
    try:
        lock.acquire(_LOCK_WAIT, poll_interval=0.005)
    except filelock.Timeout:
        raise Refusal(
            _("Another larpbadge is holding {folder}. Close it and try again.").format(
                folder=folder(game)
            )
        ) from None
    try:
        ledger = Ledger(game)
        yield ledger
        ledger.close()
    finally:
        lock.release()
