"""Keeps the backups in /spare. Runs after a restart, never after a sleep."""

import json
import os
import sys

from micropython import const

from badge.store import records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

    from badge.drivers.types import Memory
    from badge.store.journal import Journal

_RESERVE_BLOCKS = const(6)  # about 70 wounds, bandages and actions of a master
_BLOCK = const(4096)
_PIECE = const(1024)
_STATVFS_FREE = const(3)
_PACKAGE = __file__.rsplit("/", 2)[0]

# All that the safe screen imports or opens. The loader runs these copies on damaged firmware.
SAFE_SCREEN = (
    "system/safe.mpy store/records.mpy drivers/rtc.mpy "
    "drivers/board.mpy drivers/buttons.mpy drivers/power.mpy drivers/st7789.mpy drivers/oled.mpy "
    "screen/paint.mpy screen/shown.mpy screen/style.mpy screen/font.mpy "
    "screen/fonts/small.bin screen/fonts/mono.bin"
)


def _read(path: str, size: int = _PIECE) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read(size)
    except OSError:
        return b""


def _make_folders(path: str) -> None:
    """Those that lead to a file."""
    folder = ""
    for name in path.split("/")[1:-1]:
        folder += "/" + name
        try:
            os.mkdir(folder)
        except OSError:
            pass  # it is there already, or else the write that follows fails


def _remove(path: str) -> None:
    """A file or a whole folder, if it is there."""
    try:
        names = os.listdir(path)
    except OSError:
        names = []
    for name in names:
        _remove(path + "/" + name)
    try:
        os.remove(path)  # littlefs removes an empty folder as it does a file
    except OSError:
        pass


def _copy(source: str, target: str) -> None:
    _make_folders(target)
    original = open(source, "rb")
    with open(target, "wb") as file:
        while data := original.read(_PIECE):
            file.write(data)
    original.close()


def _profile(memory: "Memory") -> None:
    """The desk removes the copy when it changes /board.json, so a difference is damage."""
    kept = records.read("/spare/board")
    try:
        found = json.loads(_read("/board.json", _BLOCK))
    except ValueError:
        found = None
    if kept and found != kept:
        memory["mended"] = ["board.json"]
        with open("/board.json", "wb") as file:
            file.write(json.dumps(kept, separators=(",", ":")).encode())
    elif found and not kept:
        _make_folders("/spare/board")
        records.write("/spare/board", found)


def _safe_screen(busy: "Callable[[], None]") -> None:
    """The copy appears by one rename. That of `build` comes last, and says that it is current."""
    build = str(sys.modules["badge"].__file__).rsplit("/", 1)[0] + "/build"
    if _read("/spare/build") == _read(build):
        return
    _remove("/spare/new")
    for name in SAFE_SCREEN.split():
        _copy(_PACKAGE + "/" + name, "/spare/new/" + name)
        busy()
    _remove("/spare/old")
    if "badge" in os.listdir("/spare"):
        os.rename("/spare/badge", "/spare/old")
    os.rename("/spare/new", "/spare/badge")
    _remove("/spare/old")
    _copy(build, "/spare/build")


def _reserve() -> None:
    """Space that the journal frees when the flash is full, so that wounds can still be saved."""
    if not _read("/spare/reserve") and os.statvfs("/")[_STATVFS_FREE] > 2 * _RESERVE_BLOCKS:
        with open("/spare/reserve", "wb") as file:
            for _ in range(_RESERVE_BLOCKS * _BLOCK // _PIECE - 1):  # littlefs takes the rest
                file.write(bytes(_PIECE))


def tend(memory: "Memory", busy: "Callable[[], None]") -> None:
    try:
        _profile(memory)
        _reserve()
        _safe_screen(busy)
    except OSError:
        pass  # a full flash: the game comes first


def witnessed(journal: "Journal") -> int:
    """The number of the last event that this badge saved in this game.

    Damage to a folder's metadata makes littlefs roll all its files back together, the mark with
    the journal. So the number is kept in a folder of its own, beside the game that it is of.
    """
    first_checksum = _read(journal.folder + "journal", 8).hex()
    folder, checksum = records.read("/spare/last/game") or ("", "")
    if folder == journal.folder and (checksum == first_checksum or "journal" in journal.damage):
        return records.read(journal.witness) or 0
    try:
        _make_folders(journal.witness)
        records.write(journal.witness, journal.state["n"])
        records.write("/spare/last/game", [journal.folder, first_checksum])
    except OSError:
        pass  # a full flash
    return 0
