"""An SSD1306 or SH1106 mono panel on I2C. Both are written page by page."""

import time

from machine import I2C, Pin
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.drivers.types import PanelProfile

RESIDENT = True

_SH1106_MARGIN = const(2)  # its 128 columns stand in the middle of 132


class Panel:
    colour = False

    def __init__(self, profile: "PanelProfile") -> None:
        self.width, self.height = profile["width"], profile["height"]
        self._address = profile["address"]
        self._sh1106 = profile["controller"] == "sh1106"
        self._bus = I2C(
            profile["i2c"], sda=Pin(profile["sda"]), scl=Pin(profile["scl"]), freq=400_000
        )
        self._frame = bytearray(self.width * self.height // 8)  # what the panel holds
        self._lit = False

    def _command(self, commands: bytes) -> None:
        self._bus.writevto(self._address, (b"\x00", commands))

    def wake(self) -> None:
        """Ready to be drawn on, and still dark: its memory may hold noise."""
        # Off; clock; no offset; first line 0; both axes flipped; pins; precharge; VCOM; from RAM.
        self._command(b"\xae\xd5\x80\xd3\x00\x40\xa1\xc8\xda\x12\xd9\xf1\xdb\x30\xa4\xa6")
        self._command(bytes((0xA8, self.height - 1)))
        # The SH1106's converter; or the SSD1306's page addressing and charge pump.
        self._command(b"\xad\x8b" if self._sh1106 else b"\x20\x02\x8d\x14")
        self._lit = False

    def write(self, x: int, y: int, width: int, height: int, strip: bytearray) -> None:
        """Of a page, only the runs of eight columns that differ are sent."""
        page, start, run = strip[:width], y // 8 * self.width + x, 0
        held = self._frame[start : start + width] if self._lit else b""
        self._frame[start : start + width] = page
        for at in range(0, width + 8, 8):
            if at >= width or page[at : at + 8] == held[at : at + 8]:
                if run < at:
                    column = x + run + (_SH1106_MARGIN if self._sh1106 else 0)
                    self._command(bytes((0xB0 | y // 8, column & 15, 0x10 | column >> 4)))
                    self._bus.writevto(self._address, (b"\x40", page[run:at]))
                run = at + 8

    def light(self, night: bool) -> None:
        self._command(bytes((0x81, 1 if night else 0xCF, 0xAF)))
        self._lit = True

    def sleep(self) -> None:
        self._command(b"\xae\xad\x8a" if self._sh1106 else b"\xae\x8d\x10")
        time.sleep_ms(100)  # the panel's supply drains
