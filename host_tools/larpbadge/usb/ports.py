"""Which serial ports may be badges. Nothing here opens one."""

import contextlib
import os
import re
import sys
from collections.abc import Iterable
from pathlib import Path

from serial.tools import list_ports
from serial.tools.list_ports_common import ListPortInfo

from larpbadge.boards import Board, board_names, load_board
from larpbadge.errors import Refusal
from larpbadge.language import _
from larpbadge.usb.problems import Trouble

_SHORTCUTS = {"a": "/dev/ttyACM", "u": "/dev/ttyUSB", "c": "COM"}  # as in mpremote
_VENDORS_PORT = re.compile("wchusbserial|SLAB_USBtoUART")


def profiles(game_folder: Path | None) -> list[Board]:
    """Every valid board. A faulty profile is reported to whoever asks for it by name."""
    found = []
    for name in board_names(game_folder):
        with contextlib.suppress(Refusal):
            found.append(load_board(name, game_folder))
    return found


def _one_for_each_socket() -> list[ListPortInfo]:
    """With a vendor's driver, macOS lists a board twice, and only the vendor's port is sound.

    Serial numbers cannot tell boards apart, since every CP2102 has the same.
    """
    chosen: dict[str, ListPortInfo] = {}
    for port in sorted(list_ports.comports()):
        location = port.location if sys.platform == "darwin" else None
        socket = location or port.device
        if socket not in chosen or _VENDORS_PORT.search(port.device):
            chosen[socket] = port
    return list(chosen.values())


def attached(extra: Iterable[str] = (), game_folder: Path | None = None) -> list[str]:
    """The ports whose USB id is that of a known board, then the `extra` ones."""
    known = {usb.lower() for board in profiles(game_folder) for usb in board["usb"]}
    found = [
        port.device
        for port in _one_for_each_socket()
        if f"{port.vid or 0:04x}:{port.pid or 0:04x}" in known
    ]
    return list(dict.fromkeys([*found, *extra]))


def resolve(port: str, game_folder: Path | None = None) -> str:
    """The device or URL that mpremote would mean by `port`; `auto` means the one badge."""
    if port == "auto":
        found = attached(game_folder=game_folder)
    elif port.startswith("id:"):
        found = [each.device for each in _one_for_each_socket() if each.serial_number == port[3:]]
    elif shortcut := re.fullmatch(r"([auc])(\d+)", port):
        return _SHORTCUTS[shortcut[1]] + shortcut[2]
    else:
        return port.removeprefix("port:")
    if not found:
        raise Trouble("missing", port)
    if len(found) > 1:
        names = ", ".join(found)
        raise Refusal(
            _("Several badges are plugged in. Name one with --port: {names}.").format(names=names)
        )
    return found[0]


def why_closed(device: str) -> str:
    """The kind of trouble when `device` does not open. mpremote does not pass the cause on."""
    if os.name != "nt" and os.path.exists(device):
        return "busy" if os.access(device, os.R_OK | os.W_OK) else "forbidden"
    listed = {port.device.lower() for port in list_ports.comports()}
    return "busy" if device.lower() in listed else "missing"
