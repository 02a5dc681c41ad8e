"""Runs esptool. It is under the GPL, so it is a program that we start and never an import."""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from larpbadge.errors import Refusal
from larpbadge.language import _
from larpbadge.usb import drivers
from larpbadge.usb.flash.images import BUILDS, Image

COMMAND = [sys.executable, "-m", "esptool"]

_FAST, _SLOW = 460_800, 115_200
_FILES = 0x200000  # where MicroPython's file system begins
_SUPERBLOCKS = 2 * 4096

Progress = Callable[[float], None]


@dataclass(frozen=True)
class Found:
    chip: str  # as a board's profile names it
    mac: str  # as `machine.unique_id()` gives it, in hex
    has_files: bool  # its flash holds a MicroPython file system


class _BrokeOff(Refusal):
    """The chip answered and then the transfer failed, which a lower speed often cures."""


def _failure(port: str, output: str) -> Refusal:
    text = " ".join(output.split())
    said = re.search(r"error occurred: (.*?)(?= For troubleshooting| Note:| Hint:|$)", text)
    detail = f"\n(esptool: {said[1] if said else text[-300:]})"
    if "Could not open" in text:
        message = _(
            "{port} cannot be opened. Check the cable, and close any program that uses the port. "
            "On Linux, join the group dialout."
        ).format(port=port)
    elif sys.platform == "darwin" and "Failed to write to target RAM" in text:
        message = drivers.for_ch9102_on_macos()
    elif "Connected to" not in text:
        message = _(
            "No ESP32 answers on {port}. Try another cable. Or hold the board's BOOT button (the "
            "left one on a T-Display), tap RST, let go, and run this again."
        ).format(port=port)
    else:
        message = _(
            "The transfer on {port} broke off. Plug the board straight into the computer with a "
            "short cable, and run this again."
        ).format(port=port)
        return _BrokeOff(message + detail)
    return Refusal(message + detail)


def _run(port: str, arguments: list[str], progress: Progress | None = None) -> str:
    plain = {"NO_COLOR": "1", "TERM": "dumb", "COLUMNS": "200", "PYTHONIOENCODING": "utf-8"}
    output = ""
    with subprocess.Popen(
        [*COMMAND, "--port", port, *arguments],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env={**os.environ, **plain, "PYTHONUNBUFFERED": "1"},
        encoding="utf-8",
        errors="replace",
    ) as process:
        assert process.stdout
        for line in process.stdout:
            output += line
            if progress and (share := re.search(r"(\d+(?:\.\d+)?) ?%", line)):
                progress(float(share[1]) / 100)
    if process.returncode:
        raise _failure(port, output)
    return output


def _transfer(port: str, chip: str, arguments: list[str], progress: Progress) -> None:
    try:
        _run(port, ["--chip", chip, "--baud", str(_FAST), *arguments], progress)
    except _BrokeOff:
        _run(port, ["--chip", chip, "--baud", str(_SLOW), *arguments], progress)


def detect(port: str) -> Found:
    """Ask the chip's ROM what it is, changing nothing in its flash.

    The chip stays in its loader, where a board with no automatic reset was put by hand.
    """
    with tempfile.TemporaryDirectory() as folder:
        sample = Path(folder, "sample.bin")
        read = ["read-flash", hex(_FILES), hex(_SUPERBLOCKS), str(sample)]
        output = _run(port, ["--after", "no-reset", *read])
        has_files = b"littlefs" in sample.read_bytes()
    name = re.search(r"^Connected to (\S+) on ", output, re.MULTILINE)
    mac = re.search(r"^MAC: +([0-9a-f:]+)", output, re.MULTILINE)
    if not (name and mac):
        raise _failure(port, output)
    chip = name[1].lower().replace("-", "")
    if chip not in BUILDS:
        restart(port)
        raise Refusal(
            _("The chip on {port} is an {chip}. A badge needs an ESP32 or an ESP32-C3.").format(
                port=port, chip=name[1]
            )
        )
    return Found(chip, mac[1].replace(":", ""), has_files)


def restart(port: str) -> None:
    """Let the chip run its own program again, if it can still be reached."""
    with suppress(Refusal):
        _run(port, ["--no-stub", "--connect-attempts", "2", "--after", "hard-reset", "read-mac"])


def read_all(port: str, chip: str, progress: Progress) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "flash.bin")
        _transfer(port, chip, ["read-flash", "0", "ALL", str(copy)], progress)
        return copy.read_bytes()


def erase_and_write(port: str, image: Image, progress: Progress) -> None:
    """esptool compares the chip's hash of what was written, and then restarts the chip."""
    offset, file = hex(BUILDS[image.chip].offset), str(image.path.absolute())
    _transfer(port, image.chip, ["write-flash", "--erase-all", offset, file], progress)
