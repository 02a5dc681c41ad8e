"""The flash chip as a block device, and the file system that an ESP32 puts on it at boot."""

import sys

import board_link as link
import vfs
from board_link import shared
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_BLOCK = const(4096)
_BLOCKS = const(512)
_WRITTEN = const(7)

_flash = link.share(sys.argv[3], _BLOCK * _BLOCKS)
_blank = shared[len(shared) - _BLOCK :]  # an erased block that costs the heap nothing
_copy = link.libc.func("v", "memcpy", "ppL")
_differs = link.libc.func("i", "memcmp", "ppL")


def _delegated(name: str, first: int, second: object) -> bool:
    try:
        link.ask(name, (first, second))
    except MemoryError:  # the collector is closing a forgotten file, and the heap is locked
        return False
    return True


class Flash:
    """Allocates nothing on its usual paths, as the chip's driver does not."""

    def readblocks(self, block: int, buffer: bytearray, offset: int = 0) -> None:
        if shared[0]:  # the emulator wants to know that we are inside littlefs
            _delegated("drain", True, False)
        _copy(buffer, _flash + block * _BLOCK + offset, len(buffer))

    def writeblocks(self, block: int, buffer: bytearray, offset: int) -> None:
        offset += block * _BLOCK
        unusual = link.fuse == 1 or _differs(_flash + offset, _blank, len(buffer))
        if not (unusual and _delegated("program", offset, buffer)):
            link.log(_WRITTEN, 0, b"", True)
            link.fuse -= 1
            _copy(_flash + offset, buffer, len(buffer))

    def ioctl(self, operation: int, block: int) -> int:
        if operation == 6:
            unusual = link.fuse == 1 or link.slow_erase
            if not (unusual and _delegated("erase", block, link.slow_erase)):
                link.log(_WRITTEN, 1, b"", True)
                link.fuse -= 1
                _copy(_flash + block * _BLOCK, _blank, _BLOCK)
        return _BLOCKS if operation == 4 else _BLOCK if operation == 5 else 0


def mount() -> bool:
    """Blank flash is formatted. Returns False for a damaged one, which is left as it is."""
    vfs.umount("/")
    # The stubs take VfsLfs2 for a block device, and want Flash to inherit from one.
    flash: "Any" = Flash()
    littlefs: "Any" = vfs.VfsLfs2
    try:
        vfs.mount(littlefs(flash), "/")
    except OSError:
        if _differs(_flash, _blank, _BLOCK):
            return False
        print("Performing initial setup")
        littlefs.mkfs(flash)
        vfs.mount(littlefs(flash), "/")
        with open("boot.py", "w") as file:
            file.write("# Runs at every boot.\n")
    return True
