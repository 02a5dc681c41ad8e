"""Keeps /spare, which is what a badge falls back on. Runs after a restart, never after a sleep."""

import json
import os
import sys

from badge.store import records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    from badge.store.journal import Journal

_RESERVE_BLOCKS = 6  # about 70 wounds, bandages and actions of a master
_BLOCK = 4096

# All that the safe screen imports or opens. The loader runs these copies on damaged firmware.
_SAFE_SCREEN = (
    "system/safe.mpy store/records.mpy drivers/board.mpy drivers/buttons.mpy drivers/power.mpy "
    "drivers/st7789.mpy drivers/oled.mpy screen/paint.mpy screen/style.mpy screen/font.mpy "
    "screen/fonts/small.bin screen/fonts/mono.bin"
)


def _read(path: str, size: int = _BLOCK) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read(size)
    except OSError:
        return b""


def _make_folder(path: str) -> None:
    try:
        os.mkdir(path)
    except OSError:
        pass  # it is there already, or else the write that follows fails


def _copy(source: str, target: str) -> None:
    left = os.stat(source)[6]
    original = open(source, "rb")
    with open(target, "wb") as file:
        while left:
            left -= file.write(original.read(min(left, 1024)))
    original.close()


def _profile(memory: "dict[str, Any]") -> None:
    """The desk removes the copy when it changes /board.json, so a difference is damage."""
    kept = records.read("/spare/board")
    try:
        found = json.loads(_read("/board.json"))
    except ValueError:
        found = None
    if kept and found != kept:
        memory["mended"] = ["board.json"]
        with open("/board.json", "wb") as file:
            file.write(records.seal(kept)[9:-1])
    elif found and not kept:
        _make_folder("/spare")
        records.write("/spare/board", found)


def _safe_screen(busy: "Callable[[], None]") -> None:
    """The copy of `build` is written last, and says that the rest is whole and current."""
    build = str(sys.modules["badge"].__file__).rsplit("/", 1)[0] + "/build"
    if _read("/spare/build") == _read(build):
        return
    for folder in ("", "/system", "/store", "/drivers", "/screen", "/screen/fonts"):
        _make_folder("/spare/badge" + folder)
    for name in _SAFE_SCREEN.split():
        _copy(__file__.rsplit("/", 2)[0] + "/" + name, "/spare/badge/" + name)
        busy()
    _copy(build, "/spare/build")


def _reserve() -> None:
    """Space that the journal gives up when the flash is full, so that wounds can still be saved."""
    if not _read("/spare/reserve") and os.statvfs("/")[3] > 2 * _RESERVE_BLOCKS:
        with open("/spare/reserve", "wb") as file:
            for _ in range(4 * _RESERVE_BLOCKS - 1):  # the rest is littlefs's own pointers
                file.write(bytes(_BLOCK // 4))


def tend(memory: "dict[str, Any]", busy: "Callable[[], None]") -> None:
    try:
        _profile(memory)
        _reserve()
        _safe_screen(busy)
    except OSError:
        pass  # a full flash: the game comes first


def witnessed(journal: "Journal") -> int:
    """The number of the last event that this badge saved in this game.

    Damage to a folder's own log makes littlefs take all its files back together, the mark with
    the journal. So the number is kept in a folder of its own, with the game that it is of.
    """
    game = [journal.folder, _read(journal.folder + "journal", 8).hex()]
    known = records.read("/spare/last/game") or [""]
    if known == game or "journal" in journal.damage and known[0] == game[0]:
        return records.read(journal.witness) or 0
    try:
        _make_folder("/spare/last")
        records.write(journal.witness, journal.state["n"])
        records.write("/spare/last/game", game)
    except OSError:
        pass  # a full flash
    return 0
