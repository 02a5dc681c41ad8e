"""Counts the instructions that the firmware takes, with callgrind, less the emulator's own."""

import re
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

from larpbadge.errors import Refusal
from larpbadge.language import _
from larpbadge.virtual.device import VirtualBadge

_CALIBRATION_CALLS = 100  # as in onchip/board_meter.py
_TOTAL = re.compile(rb"^totals: (\d+)", re.MULTILINE)


class Instructions:
    """From the badge's next boot on, MicroPython runs under callgrind.

    Each stretch between two calls into the stand-ins is counted by itself. The stand-ins, the
    flash chip among them, are left out; littlefs and the garbage collector are counted.
    """

    def __init__(self, badge: VirtualBadge) -> None:
        valgrind = shutil.which("valgrind")
        if not valgrind:
            raise Refusal(_("Install valgrind first."))
        self._badge, self._folder = badge, tempfile.TemporaryDirectory()
        self.calls = 0  # into the stand-ins, during the last action; most are reads of the flash
        self._toll: float | None = None
        badge.core.runner.count_instructions = True
        badge.core.runner.wrapper = [
            valgrind,
            "--quiet",
            "--vgdb=no",
            "--tool=callgrind",
            f"--callgrind-out-file={self._folder.name}/%p",
            "--dump-before=unsetenv",
            "--zero-before=getenv",
            "--dump-line=no",
        ]

    def _stretches(self) -> list[int]:
        """Those finished since the last look, in order."""
        files = [file for file in Path(self._folder.name).iterdir() if file.suffix]
        counts: list[int] = []
        for file in sorted(files, key=lambda file: (int(file.stem), int(file.suffix[1:]))):
            counts += map(int, _TOTAL.findall(file.read_bytes()))
            file.unlink()
        return counts

    def during(self, action: Callable[[], object]) -> int:
        """The count for an action that leaves the badge awake, its idle polling included."""
        self._stretches()
        action()
        stretches = self._stretches()
        self.calls = len(stretches)
        if self._toll is None:
            self._badge.core.runner.probe("calibrate")
            *wrapped, bare = self._stretches()
            self._toll = (sum(wrapped) - bare) / _CALIBRATION_CALLS
        return round(sum(stretches) - self._toll * len(stretches))
