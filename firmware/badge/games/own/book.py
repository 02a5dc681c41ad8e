"""The compiled rules, read from flash a record at a time so that their size costs no RAM.

The first record is an index from "kind:key" to an offset after it. The records of one kind lie
together, from the offset of "kind:" to an empty record.
"""

from binascii import crc32

from badge.store import records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, BinaryIO, Iterator

DEAD = "dead"  # the key of the condition that every game has
_EIO = 5


class Book:
    """Raises OSError if the file is damaged."""

    def __init__(self, file: "BinaryIO") -> None:
        self._file = file
        self._index = file.readline()  # searched as bytes, which is smaller than a dict
        self._start = len(self._index)
        if self._index[:8] != ("%08x" % crc32(memoryview(self._index)[9:-1])).encode():
            raise OSError(_EIO)

    def place(self, kind: str, key: str) -> int:
        """The offset of a record, which follows the order of rules.toml; -1 for none."""
        needle = ('"%s:%s":' % (kind, key)).encode()
        at = self._index.find(needle)
        if at < 0:
            return -1
        at += len(needle)
        return self._start + int(self._index[at : self._index.find(b",", at)])

    def read(self, offset: int) -> "Any":
        self._file.seek(offset)
        record = records.unseal(self._file.readline())
        if record is None:
            raise OSError(_EIO)
        return record

    def get(self, kind: str, key: str) -> "Any":
        """The record, or None if these rules have no such thing."""
        offset = self.place(kind, key)
        return self.read(offset) if offset >= 0 else None

    def each(self, kind: str) -> "Iterator[Any]":
        offset = self.place(kind, "")
        while True:
            record = self.read(offset)
            if not record:
                return
            offset = self._file.tell()
            yield record
