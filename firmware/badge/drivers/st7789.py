"""An ST7789 colour panel on SPI."""

import struct
import time

from machine import PWM, SPI, Pin
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.drivers.types import PanelProfile

RESIDENT = True

_RESET = const(0x01)
_SLEEP_IN = const(0x10)
_SLEEP_OUT = const(0x11)
_NORMAL = const(0x13)
_INVERT_OFF = const(0x20)
_DISPLAY_OFF = const(0x28)
_DISPLAY_ON = const(0x29)
_COLUMNS = const(0x2A)
_ROWS = const(0x2B)
_WRITE = const(0x2C)
_ORIENTATION = const(0x36)
_DEPTH = const(0x3A)


class Panel:
    colour = True

    def __init__(self, profile: "PanelProfile") -> None:
        self._left, self._top = profile["x_offset"], profile["y_offset"]
        self._madctl, self._invert = profile["madctl"], profile["invert"]
        self._light_pin, self._dimmest = profile["backlight"], profile.get("dimmest", 5)
        self._hertz = profile.get("backlight_hz", 2000)
        self.width, self.height = profile["width"], profile["height"]
        self._light: "PWM | None" = None
        self._dark()
        self._select = Pin(profile["cs"], Pin.OUT, value=1)
        # Without miso=None the bus would take its default pin, which these boards use otherwise.
        self._spi = SPI(
            profile["spi"],
            baudrate=profile["baudrate"],
            sck=Pin(profile["sck"]),
            mosi=Pin(profile["mosi"]),
            miso=None,
        )
        self._data = Pin(profile["dc"], Pin.OUT, value=0)
        reset = Pin(profile["reset"], Pin.OUT, value=0)
        time.sleep_ms(10)
        reset(1)
        time.sleep_ms(10)
        self._send(_RESET)  # not every revision of a board wires the reset line
        time.sleep_ms(120)

    def _dark(self) -> None:
        if self._light:
            self._light.deinit()
            self._light = None
        # Held, or the pin would float in deep sleep and the backlight glow.
        self._backlight(True)

    def _backlight(self, hold: bool) -> Pin:
        # The stubs lack the ESP32's `hold`.
        return Pin(self._light_pin, Pin.OUT, value=0, hold=hold)  # type: ignore[call-arg]

    def _send(self, command: int, data: "bytes | memoryview" = b"") -> None:
        self._select(0)
        self._data(0)
        self._spi.write(bytes((command,)))
        if data:
            self._data(1)
            self._spi.write(data)
        self._select(1)

    def wake(self) -> None:
        """Ready to be drawn on, and still dark: its memory may hold noise."""
        self._send(_SLEEP_OUT)
        time.sleep_ms(120)
        self._send(_DEPTH, b"\x55")
        self._send(_ORIENTATION, bytes((self._madctl,)))
        self._send(_INVERT_OFF + self._invert)
        self._send(_NORMAL)

    def write(self, x: int, y: int, width: int, height: int, strip: bytearray) -> None:
        x += self._left
        y += self._top
        self._send(_COLUMNS, struct.pack(">HH", x, x + width - 1))
        self._send(_ROWS, struct.pack(">HH", y, y + height - 1))
        self._send(_WRITE, memoryview(strip)[: 2 * width * height])

    def light(self, night: bool) -> None:
        percent = self._dimmest if night else 80
        duty = 0xFFFF // 100 * percent
        if self._light:
            self._light.duty_u16(duty)
        else:
            self._send(_DISPLAY_ON)
            self._light = PWM(self._backlight(False), freq=self._hertz, duty_u16=duty)

    def sleep(self) -> None:
        self._dark()
        self._send(_DISPLAY_OFF)
        self._send(_SLEEP_IN)
        time.sleep_ms(120)  # the controller takes no wake command sooner
