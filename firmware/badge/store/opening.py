"""Opens a game folder: the snapshot, and the events that follow it."""

from badge.store import records
from badge.store.journal import Journal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    from badge.store.types import Mark


class NewerFormat(Exception):
    """The folder was written by a later version, and must be left as it is."""


def open_journal(folder: str, busy: "Callable[[], None] | None" = None) -> Journal:
    """Writes nothing. `busy` is called for each event that is replayed, to feed the watchdog."""
    folder += "/"
    damage = []

    def read(name: str) -> "Any":
        value = records.read(folder + name)
        if value is None:
            damage.append(name)
        return value

    version = read("format")
    if version and version["format"] > records.FORMAT:
        raise NewerFormat(version["format"])
    mark: "Mark | None" = read("mark")
    snapshot = read("snapshot")
    if not snapshot:
        from badge.store.fresh import empty

        snapshot = empty(), 0
    state, size = snapshot
    journal = Journal(folder, mark or {}, state, size, damage)
    if not _replay(journal, busy):
        damage.append("journal")
    expect(journal, journal.mark.get("n", 0))
    return journal


def _replay(journal: Journal, busy: "Callable[[], None] | None") -> bool:
    """Fold the events that follow the snapshot, and say whether they were whole."""
    state = journal.state
    start, journal.size = journal.size, 0
    whole = True
    try:
        with open(journal.folder + "journal", "rb") as file:
            journal.size = file.seek(0, 2)
            if journal.size < start:
                whole, start = False, 0
            if journal.size:
                file.seek(-1, 2)
                journal.lacks_newline = file.read(1) != b"\n"
            file.seek(start)
            while start < journal.size:
                line = records.read_line(file)
                if not line:
                    break
                start += len(line)
                # A last line that lacks only its newline counts: the next append adds it.
                event = records.unseal(line) or records.unseal(line + b"\n")
                if event is None:
                    whole = False
                elif event["n"] > state["n"]:
                    whole = whole and event["n"] == state["n"] + 1
                    journal.take(event, line)
                if busy:
                    busy()
    except OSError:
        return False
    return whole


def expect(journal: Journal, last: int) -> None:
    """Events up to `last` were saved. The numbers of missing ones are not given out again."""
    if last > journal.state["n"]:
        journal.state["n"] = last
        if "journal" not in journal.damage:
            journal.damage.append("journal")


def repair(journal: Journal) -> None:
    """Rewrite all but the journal, whose damaged lines stay for the master to see."""
    records.write(journal.folder + "format", {"format": records.FORMAT})
    journal.save_mark()
    journal.save_snapshot()
    journal.damage = []
