"""A game on flash: the journal of events, a snapshot of the state for quick waking, the mark."""

import os

from micropython import const

from badge.store import records
from badge.store.state import fold

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.store.types import Event, Mark, State

RESIDENT = True

SNAPSHOT_EVERY = 12
_NO_SPACE = const(28)  # ENOSPC


class Journal:
    """One game folder, from `opening.open_journal`. `damage` names its broken files."""

    def __init__(
        self, folder: str, mark: "Mark", state: "State", size: int, damage: "list[str]"
    ) -> None:
        """`state` holds the events in the journal's first `size` bytes."""
        self.folder, self.mark, self.state, self.size = folder, mark, state, size
        self.damage = damage
        self.lacks_newline = False
        self.reserve = ""  # a file to delete when the flash is full
        self.witness = ""  # a file outside the folder that takes each event's number
        self._since_snapshot = 0
        # Lines that wait to be saved with the next event, and the state before them.
        self._joined: "tuple[bytes, State] | None" = None

    def take(self, event: "Event", line: bytes) -> None:
        """Apply an event that the journal holds as `line`."""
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
            b"\n" if self.lacks_newline else b"",
            self.state.copy() if joined else self.state,
        )
        data += line
        self._joined = (data, before) if joined else None
        if joined:
            return self.take(event, line)
        try:
            self._put(data, vital="act" not in event or "ops" in event)
        except OSError:
            if before is not self.state:
                self.state.update(before)
            raise
        self.size += len(data)
        self.lacks_newline = False
        self.take(event, line)
        self.mark["t"] = event["t"]
        try:
            try:
                records.write(self.witness, event["n"])
            except OSError:  # there is none on a laptop, or on a flash that was always full
                self.save_mark()
            if self._since_snapshot >= SNAPSHOT_EVERY:
                self.save_snapshot()
        except (OSError, MemoryError):
            pass  # the event itself is safe, and both are written again with the next one

    def save_mark(self) -> None:
        """Under 128 bytes, so that littlefs keeps it inline and seldom erases for it."""
        self.mark["n"] = self.state["n"]
        records.write(self.folder + "mark", self.mark)

    def save_snapshot(self) -> None:
        records.write(self.folder + "snapshot", (self.state, self.size))
        self._since_snapshot = 0

    def tidy(self) -> None:
        """Before a sleep, so that waking has no events to replay."""
        if self._since_snapshot:
            try:
                self.save_snapshot()
            except (OSError, MemoryError):
                pass  # the journal has them all
