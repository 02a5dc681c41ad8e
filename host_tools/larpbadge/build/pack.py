"""Joins the firmware's files into the one that firmware/pack.py serves, and describes."""

import struct
import zlib
from collections import defaultdict
from pathlib import PurePosixPath

_SLOTS, _PROBES = 1024, 16
_ENTRY = struct.Struct("<IIH")


def _folders(paths: list[str]) -> dict[str, bytes]:
    """An empty entry for each folder, and one that lists the names in it."""
    names = defaultdict(set)
    for path in map(PurePosixPath, paths):
        for child in (path, *path.parents[:-1]):
            names[str(child.parent).rstrip("/")].add(child.name)
    listings = {f"{folder}/": "\n".join(sorted(names[folder])).encode() for folder in names}
    return dict.fromkeys(names, b"") | listings


def pack(files: dict[str, bytes]) -> bytes:
    """Each path begins with a slash."""
    entries = dict(sorted((files | _folders(list(files))).items()))
    slots = [b""] * (_SLOTS + _PROBES)
    offset = _ENTRY.size * len(slots)
    for path, data in entries.items():
        checksum = zlib.crc32(path.encode())
        first = checksum % _SLOTS
        slots[slots.index(b"", first, first + _PROBES)] = _ENTRY.pack(checksum, offset, len(data))
        offset += len(data)
    return b"".join([*(slot or bytes(_ENTRY.size) for slot in slots), *entries.values()])
