"""The hardware that /board.json describes."""

import json
import select
import sys

from micropython import const

from badge.drivers.buttons import Buttons
from badge.store.records import read

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.drivers.radio import Radio
    from badge.drivers.types import Panel, Profile

RESIDENT = True

_USB_BUFFER = const(260)  # bytes
_CTRL_C = const(b"\x03")


class Board:
    def __init__(self) -> None:
        self.profile: "Profile" = read("/spare/board")  # sealed, so damage shows
        if not self.profile:
            with open("/board.json", "rb") as file:
                self.profile = json.loads(file.read())
        self.buttons = Buttons(self.profile["buttons"])
        self._panel: "Panel | None" = None
        self.radio: "Radio | None" = None
        self._usb = select.poll()
        self._usb.register(sys.stdin, select.POLLIN)

    def panel(self) -> "Panel":
        """Started when first needed: most timer wakes never light it."""
        if not self._panel:
            profile = self.profile.pop("panel")  # the panel keeps what it needs
            if profile["controller"] == "st7789":
                from badge.drivers import st7789

                self._panel = st7789.Panel(profile)
            else:
                from badge.drivers import oled

                self._panel = oled.Panel(profile)
        return self._panel

    def chip_seconds(self) -> "int | None":
        if "clock" not in self.profile:
            return None
        from badge.drivers.bm8563 import seconds

        return seconds(self.profile["clock"])

    def start_radio(self) -> bool:
        if self.radio:
            return True
        from badge.drivers.radio import Radio

        try:
            self.radio = Radio(self.profile.get("radio", {}))
        except (MemoryError, OSError):
            return False
        return True

    def stop_radio(self) -> None:
        if self.radio:
            self.radio.stop()
            self.radio = None

    def usb_spoke(self) -> bool:
        """Whether a byte came in. Ctrl-C is raised here, where nothing is half saved."""
        if not self._usb.poll(0):
            return False
        for _ in range(_USB_BUFFER):
            if sys.stdin.buffer.read(1) == _CTRL_C:
                raise KeyboardInterrupt
            if not self._usb.poll(0):
                break
        return True
