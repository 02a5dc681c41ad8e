"""Installed as /fw<N>/badge.mpy: serves the package `badge` from the one file /fw<N>/pack.

Each import from littlefs walks the folders four times, which was half the cost of waking.

The pack is the index's length (two bytes), the index, then the files. An entry of the index is the
CRC-32 of a path, the file's offset and its size; a folder has no size. All are little-endian.
"""

import io
import struct
from binascii import crc32

import vfs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__path__ = "/pack"

_file = open(__file__[: __file__.rfind("/")] + "/pack", "rb")
_index = _file.read(struct.unpack("<H", _file.read(2))[0])


def _find(path: str) -> "Any":
    at = _index.find(struct.pack("<I", crc32(path.encode())))
    if at < 0:
        raise OSError(2)
    return struct.unpack_from("<IH", _index, at + 4)


class Part:
    """A file too large to read whole. With no start, it is the file system itself."""

    def __init__(self, start: int = 0) -> None:
        self.start = self.at = start

    def mount(self, *_: object) -> None:
        pass

    close = umount = mount

    def stat(self, path: str) -> "Any":
        size = _find(path)[1]
        return 0x8000 if size else 0x4000, 0, 0, 0, 0, 0, size, 0, 0, 0

    def open(self, path: str, mode: str) -> "Any":
        start, size = _find(path)
        part = Part(start)
        return part if path.endswith(".bin") else io.BytesIO(part.read(size))

    def seek(self, offset: int) -> None:
        self.at = self.start + offset

    def read(self, size: int) -> bytes:
        _file.seek(self.at)
        self.at += size
        return _file.read(size)


vfs.mount(Part(), __path__)
