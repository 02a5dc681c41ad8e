"""Installed as /fw<N>/badge.mpy: serves the package `badge` from the one file /fw<N>/pack.

Each import from littlefs walks the folders four times, which was half the cost of waking.

The pack is a hash table, then the files. An entry is the CRC-32 of a path, the file's offset and
its size, little-endian; a folder has no size. It lies in one of 12 slots from CRC modulo 256.
"""

import sys

# Or each import of a built-in module would first search the flash for a file of its name.
sys.path[:] = (".frozen",)

# ruff: noqa: E402
import io
import struct
from binascii import crc32

import vfs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__path__ = "/pack"

_path = __file__[: __file__.rfind("/")] + "/pack"
_file = open(_path, "rb")


def _find(path: str) -> "Any":
    if not path.endswith(".py"):
        key = struct.pack("<I", crc32(path.encode()))
        _file.seek(10 * key[0])
        slots = _file.read(120)
        at = slots.find(key)
        if at >= 0:
            return struct.unpack_from("<IH", slots, at + 4)
    raise OSError(2)


class Part:
    """A font or a file of words, read a little at a time. With no start, the file system."""

    def __init__(self, start: int = 0, size: int = 0) -> None:
        self.start, self.at, self.end = start, start, start + size

    def mount(self, *_: object) -> None:
        pass

    close = umount = mount

    def stat(self, path: str) -> "Any":
        size = _find(path)[1]
        return 0x8000 if size else 0x4000, 0, 0, 0, 0, 0, size, 0, 0, 0

    def open(self, path: str, mode: str) -> "Any":
        start, size = _find(path)
        part = Part(start, size)
        if not path.endswith(".mpy"):
            return part
        if size <= 6000:
            return io.BytesIO(part.read(size))
        file = open(_path, "rb")  # a big module, whose loader stops at its end
        file.seek(start)
        return file

    def seek(self, offset: int) -> None:
        self.at = self.start + offset

    def read(self, size: int) -> bytes:
        _file.seek(self.at)
        size = min(size, self.end - self.at)
        self.at += size
        return _file.read(size)


vfs.mount(Part(), __path__)
