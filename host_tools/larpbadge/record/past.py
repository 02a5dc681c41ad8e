"""A journal that is too long for the badge that replaces its own goes there compressed.

The file `past-CRC` then holds the events so far, which only the desk reads. The journal goes on
from them, starting with a `carried` event that repeats the state.
"""

import zlib
from pathlib import Path

from badge.store import records
from badge.store.journal import Journal
from badge.store.opening import open_journal
from larpbadge.usb.wire import Files

LONG = 512 * 1024  # bytes; a weekend takes a tenth of it, and a badge holds three times as much
_LARGEST = 64 * LONG  # when inflated: nothing on a badge is trusted
_PREFIX = "past-"
_OF_THE_EVENT = ("n", "t", "crc", "load")  # the load follows in the next event


def _name(packed: bytes) -> str:
    return f"{_PREFIX}{zlib.crc32(packed):08x}"


def history(files: Files) -> bytes:
    """The events before the journal's first. Empty if there are none, or they are damaged."""
    for name, packed in files.items():
        if name == _name(packed):
            try:
                return zlib.decompressobj().decompress(packed, _LARGEST)
            except zlib.error:
                break
    return b""


def shelve(journal: Journal, files: Files) -> Journal:
    """Move the whole journal into the past. `journal` is open on a local copy of `files`."""
    folder = Path(journal.folder)
    packed = zlib.compress(history(files) + files["journal"], 9)
    for old in folder.glob(_PREFIX + "*"):
        old.unlink()
    (folder / _name(packed)).write_bytes(packed)
    (folder / "journal").write_bytes(b"")
    records.write(str(folder / "snapshot"), (journal.state, 0))
    journal = open_journal(str(folder))
    state = journal.state
    changes = {key: value for key, value in state.items() if key not in _OF_THE_EVENT}
    boot = journal.mark.get("boot", 0)
    journal.append(
        {"event": "carried", "t": state["t"], "who": state["who"], "boot": boot, "set": changes}
    )
    return journal
