"""The flash chip as a block device, and the file system that an ESP32 puts on it at boot."""

import sys

import board_link as link
import vfs
from board_link import shared
from micropython import const

_BLOCK = const(4096)
_BLOCKS = const(512)
_WRITTEN = const(7)

_flash = link.share(int(sys.argv[3]), _BLOCK * _BLOCKS)
_blank = shared[len(shared) - _BLOCK :]  # an erased block that costs the heap nothing


class Flash:
    def readblocks(self, block: int, buffer: bytearray, offset: int = 0) -> None:
        if shared[0]:  # the emulator wants to know that we are inside littlefs
            link.ask("drain", (True,))
        offset += block * _BLOCK
        buffer[:] = _flash[offset : offset + len(buffer)]

    def writeblocks(self, block: int, buffer: bytearray, offset: int) -> None:
        offset += block * _BLOCK
        size = len(buffer)
        if link.fuse == 1 or _flash[offset : offset + size] != _blank[:size]:
            link.ask("program", (offset, buffer))
        else:
            link.log(_WRITTEN, 0, b"", True)
            link.fuse -= 1
            _flash[offset : offset + size] = buffer

    def ioctl(self, operation: int, block: int) -> int:
        if operation == 6:
            if link.fuse == 1 or link.slow_erase:
                link.ask("erase", (block,))
            else:
                link.log(_WRITTEN, 1, b"", True)
                link.fuse -= 1
                _flash[block * _BLOCK : (block + 1) * _BLOCK] = _blank
        return _BLOCKS if operation == 4 else _BLOCK if operation == 5 else 0


def mount() -> bool:
    """Blank flash is formatted. Returns False for a damaged one, which is left as it is."""
    vfs.umount("/")
    flash = Flash()
    try:
        vfs.mount(vfs.VfsLfs2(flash), "/")
    except OSError:
        if _flash[:_BLOCK] != _blank:
            return False
        print("Performing initial setup")
        vfs.VfsLfs2.mkfs(flash)
        vfs.mount(vfs.VfsLfs2(flash), "/")
        with open("boot.py", "w") as file:
            file.write("# Runs at every boot.\n")
    return True
