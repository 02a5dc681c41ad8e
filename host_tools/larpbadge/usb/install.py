"""Puts the firmware on a badge, so that a power cut leaves the old one or the new one."""

import json
import re
from dataclasses import dataclass
from typing import Any

from badge.store import records
from larpbadge.boards import Board
from larpbadge.build import firmware
from larpbadge.chips import CHIPS
from larpbadge.game.folder import Game
from larpbadge.language import _
from larpbadge.usb import wire
from larpbadge.usb.detect import choose_board
from larpbadge.usb.device import STAGE, Battery, Device, attend
from larpbadge.usb.problems import NewerBadge, Trouble
from larpbadge.usb.progress import Progress, quiet


@dataclass(frozen=True)
class Installed:
    """What a badge runs. `state` is missing, current, old, newer or changed."""

    state: str
    folder_is_ours: bool
    loader: dict[str, str | None]  # the digests of boot.py and main.py
    foreign: bool  # it has someone else's program and no firmware


@dataclass(frozen=True)
class Prepared:
    chip_id: str
    board: str
    installed: bool
    battery: Battery | None
    notes: list[str]


def _release(version: Any) -> list[int]:
    return [int(part) for part in re.findall(r"\d+", str(version))[:3]]


def _record(device: Device, path: str) -> dict[str, Any]:
    record = records.unseal(device.head(path))
    if not isinstance(record, dict):
        return {}
    if isinstance(record.get("format"), int) and record["format"] > records.FORMAT:
        raise NewerBadge
    return record


def examine(device: Device) -> Installed:
    """Compare the badge's firmware with ours. A badge of a newer format goes no further."""
    ours = firmware.build().record
    # With no file system mounted, the root is empty and has no blocks.
    if not device.root and not device.ask("(maybe(os.statvfs,'/') or [0]*3)[2]"):
        raise Trouble("unreadable", device.port)
    if device.game_folder:
        _record(device, device.game_folder + "/format")
    found = device.ask(f"[maybe(digest,'/'+name) for name in {firmware.LOADER!r}]")
    loader = dict(zip(firmware.LOADER, found, strict=True))
    folder = device.firmware_folder
    if folder is None:
        our_main = ours["loader"][firmware.LOADER.index("main.py")]
        return Installed("missing", False, loader, loader["main.py"] not in (None, our_main))
    record = _record(device, folder + "/build")
    whole = device.ask(f"maybe(folder_digest,{folder!r})") == record.get("digest", "")
    # An update replaces the loader first, so after a power cut ours may start the old firmware.
    known = [*ours["loader"], *record.get("loader", ())]
    if not whole or any(digest not in known for digest in found):
        state, device.will_greet = "changed", False
    elif _release(record.get("version")) > _release(ours["version"]):
        state = "newer"
    else:
        state = "current" if record == ours and found == ours["loader"] else "old"
    return Installed(state, whole and record == ours, loader, False)


def admit(device: Device, named: bool) -> Installed:
    """Refuse a board that cannot be a badge, or that may be something else and was not `named`."""
    present = examine(device)
    if present.foreign and not named:
        raise Trouble("foreign", device.port)
    if not device.runs_our_bytecode or device.chip not in CHIPS:
        detail = f"{device.micropython} ({device.chip.upper()})"
        raise Trouble("wrong_micropython", device.port, detail)
    return present


def install(device: Device, present: Installed, board: Board, progress: Progress) -> bool:
    """Bring the firmware and the profile up to date. True if the firmware was written."""
    ours = firmware.build()
    profile = {key: value for key, value in board.items() if key not in ("current", "usb")}
    root = {}
    if profile != device.board:
        root["board.json"] = json.dumps(profile, separators=(",", ":")).encode()
    folder = {}
    if present.state != "newer":
        for name, data in ours.loader.items():
            if wire.digest(data) != present.loader[name]:
                root[name] = data
        if not present.folder_is_ours:
            folder = {**ours.files, "build": records.seal(ours.record)}
    if root or folder:
        staged = {**root, **{f"fw/{name}": data for name, data in folder.items()}}
        device.stage(staged, lambda fraction: progress("firmware", fraction))
        steps = [f"os.rename('{STAGE}/{name}','/{name}')" for name in root]
        if present.foreign:
            steps.insert(0, "os.rename('/main.py','/main.py.old')")
        if folder:
            # On a blank board main.py comes last: nothing starts until all of it is there.
            before_main = device.firmware_folder is None and "main.py" in root
            steps.insert(
                len(steps) - 1 if before_main else len(steps),
                f"os.rename('{STAGE}/fw',{device.next_folder('fw')!r})",
            )
        if "board.json" in root:
            # Remove the firmware's backup, or it would take the change for damage and restore it.
            steps.insert(0, "maybe(os.remove,'/spare/board')")
        device.change(*steps)
        device.board = profile
    device.tidy()
    return bool(folder)


def install_notes(present: Installed) -> list[str]:
    if not present.foreign:
        return []
    return [_("The board's own main.py is kept on it as main.py.old.")]


def start(device: Device) -> list[str]:
    """Restart the badge. The result is empty, or a note that the firmware did not come up."""
    if device.link.restart():
        return []
    return [_("The firmware was not heard to start. If the screen is dark, check --board.")]


def prepare(
    port: str,
    game: Game | None = None,
    *,
    board: str | None = None,
    oled: str | None = None,
    progress: Progress = quiet,
    named: bool = True,
) -> Prepared:
    """Install the firmware alone. A game on the badge stays as it is."""
    firmware.build()

    def work(device: Device) -> Prepared:
        present = admit(device, named)
        profile = choose_board(device, game, board, oled)
        installed = install(device, present, profile, progress)
        battery = device.battery()
        notes = install_notes(present) + start(device)
        return Prepared(device.chip_id, profile["id"], installed, battery, notes)

    return attend(port, work, game.path if game else None, progress)
