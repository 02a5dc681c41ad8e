"""The hardware that /board.json describes."""

import json
import select
import sys
import time

from machine import PWM, Pin

from badge.drivers import power
from badge.drivers.buttons import Buttons
from badge.store.records import read

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Board:
    def __init__(self) -> None:
        self.profile: "dict[str, Any]" = read("/spare/board")  # sealed, so damage shows
        if not self.profile:
            with open("/board.json", "rb") as file:
                self.profile = json.loads(file.read())
        self.buttons = Buttons(self.profile["buttons"])
        self._panel: "Any" = None
        self.radio: "Any" = None
        self._usb = select.poll()
        self._usb.register(sys.stdin, select.POLLIN)

    def panel(self) -> "Any":
        """Started when first needed: most timer wakes never light it."""
        if not self._panel:
            profile = self.profile["panel"]
            driver = "st7789" if profile["controller"] == "st7789" else "oled"
            self._panel = __import__("badge.drivers." + driver, None, None, ("Panel",)).Panel(
                profile
            )
        return self._panel

    def millivolts(self) -> "int | None":
        return power.millivolts(self.profile.get("battery"))

    def chip_seconds(self) -> "int | None":
        if "clock" not in self.profile:
            return None
        from badge.drivers.bm8563 import seconds

        return seconds(self.profile["clock"])

    def start_radio(self) -> bool:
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
        for _ in range(260):
            if sys.stdin.buffer.read(1) == b"\x03":
                raise KeyboardInterrupt
            if not self._usb.poll(0):
                break
        return True

    def alert(self, sound: bool) -> None:
        """Three blinks, and beeps if the game allows them, from whatever the board has."""
        led, buzzer = self.profile.get("led"), self.profile.get("buzzer") if sound else None
        for step in range(6 if led or buzzer else 0):
            on = not step % 2
            if led:
                Pin(led["pin"], Pin.OUT, value=on != led["active_low"])
            tone = PWM(Pin(buzzer["pin"]), freq=2700, duty_u16=32768) if buzzer and on else None
            time.sleep_ms(80)
            if tone:
                tone.deinit()
