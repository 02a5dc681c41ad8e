"""The board behind the stand-ins. Most methods answer a call of `machine`, `os` or `espnow`.

It is no judge, as the emulated board is: it accepts any pin, and has no watchdog or battery.
"""

import browser_link as link
import page  # type: ignore[import-not-found]  # board.js registers it
import uctypes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    class Pins(TypedDict):
        buttons: dict[str, int]
        data: int  # high while the panel is sent data, low for a command


POWER_ON, HARD_RESET, DEEP_SLEEP = 1, 2, 4  # machine.reset_cause()
_EXT0, _EXT1, _TIMER = 2, 3, 4  # machine.wake_reason()
_PIN, _SPI = 2, 3  # the kinds of output in `board_machine`
_FULL_BATTERY_UV = 2_000_000  # behind a divider of 2
_MOST_FRAMES = 32
_RSSI = -50


class Reboot(BaseException):
    """Ends the firmware's run, as a deep sleep or a reset does on a chip."""


class Board:
    def __init__(self, pins: "Pins", chip_id: bytes) -> None:
        self.pins, self._chip_id = pins, chip_id
        self.pins_down: "set[int]" = set()
        self.asleep_until: "int | None" = None
        self.cause = POWER_ON
        self.lit = False
        self._woken_by = 0
        self._rtc_memory = b""
        self._sending_data = False
        self._listening = False
        self._frames: "list[list[bytes | int]]" = []

    def output(self, kind: int, detail: int, data: "bytes | memoryview") -> None:
        if kind == _SPI:
            page.spi(uctypes.addressof(data), len(data), self._sending_data)
        elif kind == _PIN and detail >> 1 == self.pins["data"]:
            self._sending_data = bool(detail & 1)

    def pin_init(self, pin: int, *args: object, **options: object) -> bool:
        """Whether the pin reads a button."""
        return pin in self.pins["buttons"].values()

    # Peripherals. The one PWM of this board is the backlight, so a kind is name enough.

    def make(self, kind: str, *args: object, duty_u16: int = 0, **options: object) -> object:
        if kind == "PWM":
            self._duty_u16(duty_u16)
        return 0 if kind == "SPI" else kind

    def use(self, kind: str, method: str, *args: object, **options: object) -> object:
        if kind == "WLAN":
            return self._chip_id if args == ("mac",) else None
        return getattr(self, "_" + method)(*args)

    def _duty_u16(self, duty: int) -> None:
        self.lit = duty > 0
        page.backlight(duty / 65535)

    def _deinit(self) -> None:
        self._duty_u16(0)

    def _read_uv(self) -> int:
        return _FULL_BATTERY_UV

    def _memory(self, data: "bytes | None" = None) -> bytes:
        if data is not None:
            self._rtc_memory = bytes(data)
        return self._rtc_memory

    # ESP-NOW

    def _active(self, on: bool) -> None:
        self._listening = on
        self._frames.clear()

    def _add_peer(self, address: bytes) -> None:
        """Every frame is a broadcast here."""

    def _send(self, address: bytes, frame: bytes, sync: bool = True) -> bool:
        page.send(self._chip_id.hex(), bytes(frame).hex())
        return True

    def _any(self) -> bool:
        return bool(self._frames)

    def _take(self) -> "list[bytes | int] | None":
        return self._frames.pop(0) if self._frames else None

    def hear(self, sender: str, frame: str) -> None:
        if self._listening and len(self._frames) < _MOST_FRAMES:
            self._frames.append([bytes.fromhex(sender), bytes.fromhex(frame), _RSSI])

    # Sleep and reset

    def lightsleep(self, milliseconds: int) -> None:
        """Returns at once. The sleep is taken between this step of the firmware and the next."""
        self.asleep_until = link.now + milliseconds * 1000
        self._woken_by = _TIMER

    def deepsleep(self, milliseconds: int) -> None:
        self.asleep_until = link.now + milliseconds * 1000
        self._reboot(DEEP_SLEEP)

    def reset(self) -> None:
        self._reboot(HARD_RESET)

    def _reboot(self, cause: int) -> None:
        self.cause = cause
        self._duty_u16(0)
        self._active(False)
        raise Reboot

    def wake(self) -> None:
        self.asleep_until = None
        if self.pins["buttons"]["a"] in self.pins_down:
            self._woken_by = _EXT1
        else:
            self._woken_by = _EXT0 if self.pins_down else _TIMER

    def reset_cause(self) -> int:
        return self.cause

    def wake_reason(self) -> int:
        return self._woken_by

    def _ignore(self, *args: object) -> None:
        """Either button always wakes this board, and nothing can interrupt it."""

    wake_on_ext0 = wake_on_ext1 = watchdog = kbd_intr = freq = _ignore

    # The rest

    def unique_id(self) -> bytes:
        return self._chip_id

    def urandom(self, count: int) -> bytes:
        return bytes.fromhex(page.random(count))

    def crash(self, traceback: str) -> None:
        page.crash(traceback)
