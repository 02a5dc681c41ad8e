"""What a master's badge carries between the desk and the field, in the folder `field` of its game.

docs/masters-badge.md describes the files. The desk writes all but the copies of journals.
"""

import os
from binascii import crc32

from micropython import const

from badge.store import records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from badge.session import Session

    class Issue(TypedDict):
        made: int  # Unix time at the desk
        zero: int  # added to this badge's clock, it gives Unix time
        boot: int  # the count of restarts for which that holds

    class Entry(TypedDict, total=False):
        badge: str  # its number and the checksum of its first event
        end: int  # of the journal that the desk holds
        tail: int
        parcel: list[int]  # its offset and size in `parcels`; absent if it needs the cable
        files: list[str]


FOLDER = "field"
_STATVFS_TOTAL = const(2)
_BLOCK = const(4096)
_KEPT_FREE = const(16)  # blocks, for this badge's own journal and for an update


def path(session: "Session", name: str) -> str:
    assert session.journal
    return session.journal.folder + FOLDER + "/" + name


def issue(session: "Session") -> "Issue | None":
    """None if the desk has not packed this badge."""
    found: "Issue | None" = records.read(path(session, "issue"))
    return found


def wall(session: "Session") -> "int | None":
    """Unix time, unless a restart has cost this badge some of it."""
    packed = issue(session)
    return packed["zero"] + session.now if packed and packed["boot"] == session.boot else None


def entry(session: "Session", badge: str) -> "Entry":
    """Empty for a badge that the desk had not seen when it packed this one."""
    wanted = ('"%s"' % badge).encode()
    try:
        with open(path(session, "index"), "rb") as file:
            while line := records.read_line(file):
                if wanted in line:
                    found: "Entry | None" = records.unseal(line)
                    return found or {}
    except OSError:
        pass
    return {}


def room(session: "Session") -> int:
    """Bytes that are left for copies."""
    try:
        os.mkdir(path(session, "").rstrip("/"))
    except OSError:
        pass  # the desk has made it, or else the flash is full
    total, free = os.statvfs("/")[_STATVFS_TOTAL : _STATVFS_TOTAL + 2]
    # littlefs may count a block twice, so on a full flash `free` wraps around.
    return (free - _KEPT_FREE) * _BLOCK if free <= total else 0


def copied(session: "Session", badge: str) -> "tuple[int, int] | None":
    """Where this badge's copy of that journal ends, and its tail."""
    last = None
    try:
        with open(path(session, "copy-" + badge), "rb") as file:
            while header := records.unseal(records.read_line(file)):
                last = header["end"], header["tail"]
                file.seek(header["size"], 1)
    except OSError:
        pass
    return last


def keep(session: "Session", badge: str, header: "dict[str, int | None]", block: bytes) -> int:
    """Add a block to that copy, whole or not at all. Returns the bytes that it took."""
    header["size"], header["crc"] = len(block), crc32(block)
    line = records.seal(header)
    with open(path(session, "copy-" + badge), "ab") as file:
        file.write(line)
        file.write(block)
    return len(line) + len(block)
