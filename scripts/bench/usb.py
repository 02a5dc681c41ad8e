"""Install and check-in times, on virtual badges whose ports are held to 115,200 baud.

Every figure is measured in wall-clock seconds. The flash's erase time is the emulator's model.
"""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from larpbadge.build import firmware
from larpbadge.game.folder import Game, create_game
from larpbadge.gate import checkin
from larpbadge.usb import install
from larpbadge.virtual.device import VirtualBadge

CROWD = 8


def _timed(*command: object, cwd: Path | None = None) -> float:
    """A whole command as a user runs it, from the start of Python to its exit."""
    began = time.monotonic()
    subprocess.run(
        [sys.executable, "-m", *map(str, command)], check=True, capture_output=True, cwd=cwd
    )
    return time.monotonic() - began


@contextmanager
def _badges(count: int, game: Game | None = None) -> Iterator[list[VirtualBadge]]:
    """Blank, or with the firmware if there is a `game`. Only then are their ports throttled."""
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        badges = [stack.enter_context(VirtualBadge(Path(folder, str(n)))) for n in range(count)]
        for badge in badges:
            if game:
                install.prepare(badge.direct_port, game)
            badge.usb.throttle = True
        yield badges
        if any(badge.usb.dropped for badge in badges):
            raise RuntimeError("the chip's input buffer overflowed")


def _game(folder: Path) -> Game:
    """Gold fencers, who carry the longest table of moves."""
    game = create_game(folder)
    rows = ["name,level", *(f"Fencer {n},gold" for n in range(CROWD))]
    (folder / "roster.csv").write_text("\n".join(rows), encoding="utf-8")
    return game


def install_against_mpremote(folder: Path) -> dict[str, float]:
    built, copy = firmware.build(), folder / "files"
    files = {**built.loader, **{f"fw1/{name}": data for name, data in built.files.items()}}
    for name, data in files.items():
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        (copy / name).write_bytes(data)
    game = _game(folder / "install")
    with _badges(2) as (ours, theirs):
        desk = _timed("larpbadge", "checkin", game.path, "--firmware-only", "--port", ours.port)
        copying = ("fs", "cp", "-r", "fw1", *built.loader, ":")
        plain = _timed("mpremote", "connect", theirs.port, *copying, cwd=copy)
        return {
            "firmware_bytes": sum(map(len, files.values())),
            "install_wire_bytes": ours.usb.bytes_in,
            "mpremote_wire_bytes": theirs.usb.bytes_in,
            "install_seconds": desk,
            "mpremote_seconds": plain,
            "install_speedup": plain / desk,
        }


def check_in_seconds(folder: Path, asleep: bool) -> float:
    """To current firmware, until it has restarted. The in-process port takes no time to open."""
    game = _game(folder / f"check-in-{asleep}")
    with _badges(1, game) as (badge,):
        if asleep:
            badge.wait(120)
        began = time.monotonic()
        if not checkin.check_in(game, "Fencer 0", badge.direct_port).verified:
            raise RuntimeError("the check-in was not verified")
        return time.monotonic() - began


def crowd_seconds(folder: Path, count: int, blank: bool) -> float:
    game = _game(folder / f"crowd-{count}-{blank}")
    with _badges(count, None if blank else game) as badges:
        ports = [word for badge in badges for word in ("--port", badge.port)]
        # With --all, a real badge on this computer would be loaded too.
        name = ["Fencer 0"] if count == 1 else []
        before = badges[0].usb.bytes_in
        seconds = _timed("larpbadge", "checkin", game.path, *name, *ports)
        if not blank and badges[0].usb.bytes_in - before > before / 2:
            raise RuntimeError("the firmware was installed again: its source changed meanwhile")
        return seconds


def measure() -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        figures = install_against_mpremote(folder)
        figures["checkin_seconds"] = check_in_seconds(folder, asleep=False)
        figures["checkin_asleep_seconds"] = check_in_seconds(folder, asleep=True)
        for label, blank in (("blank", True), ("ready", False)):
            one, eight = (crowd_seconds(folder, count, blank) for count in (1, CROWD))
            figures[f"one_{label}_seconds"], figures[f"eight_{label}_seconds"] = one, eight
            figures[f"eight_{label}_ratio"] = eight / one
    return {name: round(value, 2) for name, value in figures.items()}


if __name__ == "__main__":
    print(json.dumps(measure(), indent=2))
