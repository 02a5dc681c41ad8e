"""Installed as /fw<N>/badge.mpy: serves the package `badge` from the one file /fw<N>/pack.

Each import from littlefs walks the folders four times, which was half the cost of waking.

The pack is a hash table, then the files. An entry is the CRC-32 of a path, the offset of its
content and its size, little-endian. It lies in one of 16 slots from the CRC modulo 1024. A folder
has no size; the names in it, one to a line, are under its path with a / at the end.
"""

import sys

# Or each import of a built-in module would first search the flash for a file of its name.
sys.path[:] = (".frozen",)

# ruff: noqa: E402
import io
import struct
from binascii import crc32

import vfs
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator

__path__ = "/pack"

_SLOTS = const(1024)
_PROBES = const(16)
_ENTRY = const(10)  # bytes
_FILE = const(0x8000)
_FOLDER = const(0x4000)
_NOT_FOUND = const(2)
_ASKS_BUFFER_SIZE = const(11)  # MP_STREAM_GET_BUFFER_SIZE
_LARGEST_BUFFER = const(255)

_file = open(__file__[: __file__.rfind("/")] + "/pack", "rb")


def _find(path: str) -> "tuple[int, ...]":
    """The offset and the size."""
    if not path.endswith(".py"):
        checksum = crc32(path.encode())
        _file.seek(_ENTRY * (checksum % _SLOTS))
        slots = _file.read(_ENTRY * _PROBES)
        at = slots.find(struct.pack("<I", checksum))
        if at >= 0:
            return struct.unpack_from("<IH", slots, at + 4)
    raise OSError(_NOT_FOUND)


class Part(io.IOBase):
    """One file, read a little at a time: a whole module might find no gap in the heap."""

    def __init__(self, start: int, size: int) -> None:
        self.start, self.at, self.end = start, start, start + size

    def seek(self, offset: int) -> None:
        self.at = self.start + offset

    def read(self, size: int = 0xFFFF) -> bytes:
        _file.seek(self.at)
        size = min(size, self.end - self.at)
        self.at += size
        return _file.read(size)

    def readinto(self, buffer: bytearray) -> int:
        _file.seek(self.at)
        size = min(_file.readinto(buffer), self.end - self.at)
        self.at += size
        return size

    def ioctl(self, request: int, _: int) -> int:
        return _LARGEST_BUFFER if request == _ASKS_BUFFER_SIZE else 0

    def close(self) -> None:
        pass


class Pack:
    """As much of a file system as `import`, `open` and `os.listdir` need."""

    def mount(self, *_: object) -> None:
        pass

    umount = mount

    def stat(self, path: str) -> "tuple[int, ...]":
        _, size = _find(path)
        return _FILE if size else _FOLDER, 0, 0, 0, 0, 0, size, 0, 0, 0

    def ilistdir(self, path: str) -> "Iterator[tuple[str, int, int]]":
        names = Part(*_find(path.rstrip("/") + "/")).read().decode().split("\n")
        return iter([(name, _FILE if "." in name else _FOLDER, 0) for name in names])

    def open(self, path: str, mode: str) -> object:
        return Part(*_find(path))


vfs.mount(Pack(), __path__)
