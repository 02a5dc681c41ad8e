"""The compiled rules, read from flash a record at a time so that their size costs no RAM.

A record is its length in four hex digits, then its data. The first is the index, which gives the
offset of each "kind:key". The records of one kind lie together, from the offset of "kind:" to an
empty one.
"""

import json
from binascii import crc32

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, BinaryIO, Iterator

    from badge.games.own.types import OwnLoad

LENGTH_DIGITS, OFFSET_DIGITS = 4, 5
_CHUNK = const(1024)


def version(load: "OwnLoad") -> str:
    """It changes with the rules, and with what the roster gives this badge."""
    return load["own_rules"][-6:] + load["own_cast"]


def intact(path: str) -> bool:
    """The name of a file of rules ends in its checksum."""
    checksum, chunk = 0, memoryview(bytearray(_CHUNK))
    try:
        with open(path, "rb") as file:
            while size := file.readinto(chunk):
                checksum = crc32(chunk[:size], checksum)
    except OSError:
        return False
    return path.endswith("%08x" % checksum)


def entry(kind: str, key: str) -> bytes:
    """What stands before an offset in the index. Unlike a new str, bytes cost no search."""
    return b" " + kind.encode()[:3] + b":" + key.encode() + b"="


class Book:
    def __init__(self, file: "BinaryIO") -> None:
        self._file = file
        self._index = self._data()  # searched as bytes, which is smaller than a dict

    def _data(self) -> bytes:
        return self._file.read(int(self._file.read(LENGTH_DIGITS), 16))

    def place(self, kind: str, key: str) -> int:
        """The offset of a record, which follows the order of rules.toml; -1 for none."""
        needle = entry(kind, key)
        at = self._index.find(needle)
        if at < 0:
            return -1
        at += len(needle)
        return LENGTH_DIGITS + len(self._index) + int(self._index[at : at + OFFSET_DIGITS], 16)

    def read(self, offset: int) -> "Any":
        self._file.seek(offset)
        data = self._data()
        return json.loads(data) if data else None

    def get(self, kind: str, key: str) -> "Any":
        """The record, or None if these rules have no such thing."""
        offset = self.place(kind, key)
        return self.read(offset) if offset >= 0 else None

    def each(self, kind: str) -> "Iterator[Any]":
        offset = self.place(kind, "")
        while offset >= 0 and (record := self.read(offset)):
            offset = self._file.tell()  # the caller may read others meanwhile
            yield record

    def has(self, kind: str) -> bool:
        return self.place(kind, "") >= 0


_open: "dict[str, Book]" = {}  # it leaves RAM with this module


def opened(path: str) -> Book:
    if path not in _open:
        _open[path] = Book(open(path, "rb"))  # noqa: SIM115
    return _open[path]
