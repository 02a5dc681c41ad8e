"""A game on flash: the journal of events, a snapshot of the state for quick waking, the mark."""

import os

from micropython import const

from badge.store import records
from badge.store.state import empty, fold

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Iterator

    from badge.store.types import Event, Mark, State

SNAPSHOT_EVERY = 12
_NO_SPACE = const(28)  # ENOSPC


class NewerFormat(Exception):
    """The folder was written by a later version, and must be left as it is."""


class Journal:
    """One game folder. Opening it writes nothing; `damage` then names the broken files."""

    def __init__(self, folder: str, busy: "Callable[[], None] | None" = None) -> None:
        """`busy` is called for each event that is replayed, to feed the watchdog."""
        self.folder = folder + "/"
        self.damage: "list[str]" = []
        version = self._read("format")
        if version and version["format"] > records.FORMAT:
            raise NewerFormat(version["format"])
        mark: "Mark | None" = self._read("mark")
        self.mark: "Mark" = mark or {}
        self.state: "State"
        self._size: int  # of the journal, in bytes
        self.state, self._size = self._read("snapshot") or (empty(), 0)
        self._since_snapshot = 0
        self._lacks_newline = False
        self.reserve = ""  # a file to delete when the flash is full
        self.witness = ""  # a file outside the folder that takes each event's number
        # Lines that wait to be saved with the next event, and the state before them.
        self._joined: "tuple[bytes, State] | None" = None
        self._replay(busy)

    def _read(self, name: str) -> "Any":
        value = records.read(self.folder + name)
        if value is None:
            self.damage.append(name)
        return value

    def _replay(self, busy: "Callable[[], None] | None") -> None:
        """Fold the events that follow the snapshot."""
        state = self.state
        start, self._size = self._size, 0
        whole = True
        try:
            with open(self.folder + "journal", "rb") as file:
                self._size = file.seek(0, 2)
                if self._size < start:
                    whole, start = False, 0
                if self._size:
                    file.seek(-1, 2)
                    self._lacks_newline = file.read(1) != b"\n"
                file.seek(start)
                while start < self._size:
                    line = file.readline(records.LONGEST)
                    if not line:
                        break
                    start += len(line)
                    # A last line that lacks only its newline counts: the next append adds it.
                    event = records.unseal(line) or records.unseal(line + b"\n")
                    if event is None:
                        whole = False
                    elif event["n"] > state["n"]:
                        whole = whole and event["n"] == state["n"] + 1
                        self._fold(event, line)
                    if busy:
                        busy()
        except OSError:
            whole = False
        if not whole:
            self.damage.append("journal")
        self.expect(self.mark.get("n", 0))

    def expect(self, last: int) -> None:
        """Events up to `last` were saved. The numbers of missing ones are not given out again."""
        if last > self.state["n"]:
            self.state["n"] = last
            if "journal" not in self.damage:
                self.damage.append("journal")

    def _fold(self, event: "Event", line: bytes) -> None:
        fold(self.state, event)
        self.state["crc"] = line[:8].decode()
        self._since_snapshot += 1

    def _put(self, data: bytes, vital: bool) -> None:
        """On a full flash, delete the reserve file and save only wounds and masters' actions."""
        if "full" in self.mark and not vital:
            raise OSError(_NO_SPACE)
        try:
            with open(self.folder + "journal", "ab") as file:
                file.write(data)
        except OSError:
            if not (vital and self.reserve):
                raise
            os.remove(self.reserve)  # raises OSError if it is gone already
            self.mark["full"] = 1
            self.save_mark()
            self._put(data, vital)

    def append(self, event: "Event") -> None:
        """Put an event, with its "t", on flash. After an OSError it has not happened.

        One that is "joined" is saved together with the next, or not at all.
        """
        joined = event.pop("joined", False)
        event["n"] = self.state["n"] + 1
        event["prev"] = self.state["crc"]
        line = records.seal(event)
        if len(line) > records.LONGEST:
            raise ValueError("an event of %d bytes is too long" % len(line))
        data, before = self._joined or (
            b"\n" if self._lacks_newline else b"",
            self.state.copy() if joined else self.state,
        )
        data += line
        self._joined = (data, before) if joined else None
        if joined:
            return self._fold(event, line)
        try:
            self._put(data, vital="act" not in event or "ops" in event)
        except OSError:
            if before is not self.state:
                self.state.update(before)
            raise
        self._size += len(data)
        self._lacks_newline = False
        self._fold(event, line)
        self.mark["t"] = event["t"]
        try:
            try:
                records.write(self.witness, event["n"])
            except OSError:  # there is none on a laptop, or on a flash that was always full
                self.save_mark()
            if self._since_snapshot >= SNAPSHOT_EVERY:
                self.save_snapshot()
        except OSError:
            pass  # the event itself is safe, and both are written again with the next one

    def save_mark(self) -> None:
        """Under 128 bytes, so that littlefs keeps it inline and seldom erases for it."""
        self.mark["n"] = self.state["n"]
        records.write(self.folder + "mark", self.mark)

    def save_snapshot(self) -> None:
        records.write(self.folder + "snapshot", (self.state, self._size))
        self._since_snapshot = 0

    def tidy(self) -> None:
        """Before a sleep, so that waking has no events to replay."""
        if self._since_snapshot:
            try:
                self.save_snapshot()
            except OSError:
                pass  # the journal has them all

    def repair(self) -> None:
        """Rewrite all but the journal, whose damaged lines stay for the master to see."""
        records.write(self.folder + "format", {"format": records.FORMAT})
        self.save_mark()
        self.save_snapshot()
        self.damage = []

    def newest_first(self) -> "Iterator[Event]":
        """Every readable event from the last backwards, in little memory."""
        with open(self.folder + "journal", "rb") as file:
            position, rest = self._size, b""
            while position:
                step = min(position, 512)
                position -= step
                file.seek(position)
                lines = (file.read(step) + rest).split(b"\n")
                rest = lines.pop(0)[-records.LONGEST :] if position else b""
                while lines:
                    event = records.unseal(lines.pop() + b"\n")
                    if event:
                        yield event
