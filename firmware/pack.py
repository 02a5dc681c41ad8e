"""Installed as /fw<N>/badge.mpy: serves the package `badge` from the one file /fw<N>/pack.

It also takes over the import of the package's modules. MicroPython's own import would intern each
module's path and short name until the next restart, keep an object for each folder, and search all
interned names twice for each dot of each import statement. Here every module is loaded under one
name, and then filed under its own. So `import badge` must come before any import of its modules.

The pack is a hash table, then the files. An entry is the CRC-32 of a path, the offset of its
content and its size, little-endian. It lies in one of 16 slots from the CRC modulo 1024. A folder
has no size; the names in it, one to a line, are under its path with a / at the end.
"""

import sys

# Or each import of a built-in module would first search the flash for a file of its name.
sys.path[:] = (".frozen",)

# ruff: noqa: E402
import builtins
import gc
import io
import struct
from binascii import crc32

import vfs
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

# Two levels below the data files, where a module that opens them expects its `__file__` to be.
__path__ = "/pack/modules"

_SLOTS = const(1024)
_PROBES = const(16)
_ENTRY = const(10)  # bytes
_FILE = const(0x8000)
_FOLDER = const(0x4000)
_NOT_FOUND = const(2)
_ASKS_BUFFER_SIZE = const(11)  # MP_STREAM_GET_BUFFER_SIZE
_LARGEST_BUFFER = const(255)

_LOADING = const("badge.loading")

# Set while the radio is on. With the garbage gone, a module fills the holes that the last one left.
collect_first = False

_plain_import = __import__
_wanted: "tuple[int, ...]" = ()  # the offset and the size of the module that is being loaded
_file = open(__file__[: __file__.rfind("/")] + "/pack", "rb")


def _look_up(path: bytes) -> "tuple[int, ...]":
    """The offset and the size, or nothing."""
    checksum = crc32(path)
    _file.seek(_ENTRY * (checksum % _SLOTS))
    slots = _file.read(_ENTRY * _PROBES)
    at = slots.find(struct.pack("<I", checksum))
    return struct.unpack_from("<IH", slots, at + 4) if at >= 0 else ()


def _find(path: str) -> "tuple[int, ...]":
    if path.startswith("/modules/"):
        found = () if path.endswith(".py") else _wanted
    else:
        found = _look_up(path.encode())
    if not found:
        raise OSError(_NOT_FOUND)
    return found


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
        return _FILE, 0, 0, 0, 0, 0, size, 0, 0, 0

    def ilistdir(self, path: str) -> "Iterator[tuple[str, int, int]]":
        names = Part(*_find(path.rstrip("/") + "/")).read().decode().split("\n")
        return iter([(name, _FILE if "." in name else _FOLDER, 0) for name in names])

    def open(self, path: str, mode: str) -> object:
        return Part(*_find(path))


class Package:
    """What `from badge.screen import words` takes its names from."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, name: str) -> object:
        return _import(self._name + "." + name, None, None, (name,))


def _locate(name: str) -> "tuple[int, ...]":
    """The offset and the size of a module. A folder's size is 0."""
    path = name.encode()[len("badge") :].replace(b".", b"/")  # bytes are never interned
    found = _look_up(path + b".mpy") or _look_up(path)
    if not found:
        raise ImportError(name)
    return found


def _import(
    name: str, scope: "Any" = None, _: object = None, names: "Any" = None, level: int = 0
) -> object:
    """Imports nest, and the chip's stack is small, so this calls the plain one directly."""
    global _wanted
    if not name.startswith("badge."):
        return _plain_import(name, scope, None, names, level)
    if name not in sys.modules:
        _, size = _wanted = _locate(name)
        if not size:
            return Package(name if names else "badge")
        if collect_first:
            gc.collect()
        sys.modules.pop(_LOADING, None)  # the module that is importing this one
        sys.modules[name] = _plain_import(_LOADING, None, None, ("*",))
        sys.modules.pop(_LOADING, None)
        del globals()["loading"]  # where `import` has put it, since this module is the package
    return sys.modules[name] if names else Package("badge")


vfs.mount(Pack(), "/pack")
builtins.__import__ = _import  # type: ignore[assignment]
