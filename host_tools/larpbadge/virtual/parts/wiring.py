"""The chip's pads, and what the board has soldered to them."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from larpbadge.boards import Board, wiring
from larpbadge.chips import CHIPS
from larpbadge.virtual.parts.bm8563 import Bm8563
from larpbadge.virtual.parts.oled import Sh1106, Ssd1306
from larpbadge.virtual.parts.st7789 import St7789
from larpbadge.virtual.parts.units import SECOND

_PANELS: dict[str, type[St7789 | Sh1106]] = {"st7789": St7789, "ssd1306": Ssd1306, "sh1106": Sh1106}


@dataclass
class Pad:
    role: str = "input"  # or "output", "pwm", or a bus line such as "sck2"
    latch: int = 0
    pulled_up: bool = False
    duty: float = 0
    frequency: int = 0
    held: bool = False
    level: float | None = None  # what the pad drives; None while it floats


class Wiring:
    def __init__(self, board: Board, noise: Random, fault: Callable[[str], None]) -> None:
        self.board, self.chip, self._fault = board, CHIPS[board["chip"]], fault
        self.pins = wiring(board)
        self.pads: defaultdict[int, Pad] = defaultdict(Pad)
        self.panel = _PANELS[board["panel"]["controller"]](board, noise, fault)
        self.clock_chip = Bm8563() if "clock" in board else None
        self.battery_volts = 4.0
        self.sounds: list[tuple[float, int]] = []  # (seconds, hertz), 0 for silence
        self.blinks: list[tuple[float, bool]] = []
        self.hold_dropped = False
        self._names = {pin: name for name, pin in self.pins.items()}
        self._transaction = b""

    def level(self, name: str) -> float | None:
        return self.pads[self.pins[name]].level if name in self.pins else None

    def write(self, pin: int, level: int, now: int) -> None:
        self.pads[pin].latch = level
        self.drive(pin, now)

    def drive(self, pin: int, now: int) -> None:
        """Let the pad's settings take effect, unless it is held."""
        pad = self.pads[pin]
        if pad.held:
            return
        before = pad.level
        pad.level = pad.latch if pad.role == "output" else pad.duty if pad.role == "pwm" else None
        name = self._names.get(pin)
        if name == "buzzer.pin":
            _note(self.sounds, now, pad.frequency if pad.level and pad.level < 1 else 0)
        elif pad.level == before:
            return
        elif name == "led.pin":
            active_low = self.board["led"]["active_low"]
            _note(self.blinks, now, pad.level is not None and pad.level != active_low)
        elif name == "power.hold":
            self.hold_dropped = bool(before) and not pad.level
        elif isinstance(self.panel, St7789):
            if name == "panel.backlight":
                self.panel.backlight = pad.level or 0
                self.panel.changed()
            elif name == "panel.reset" and 0 in (pad.level, before):
                self.panel.reset(now)

    def release(self, now: int, keep_holds: bool) -> None:
        """A reset or a deep sleep: every pad floats, but for a held one in the RTC's domain."""
        self._transaction = b""
        for pin, pad in list(self.pads.items()):
            held = keep_holds and pad.held and pin in self.chip.wake
            self.pads[pin] = Pad(held=held, level=pad.level)
            self.drive(pin, now)

    def stop_pwm(self, pin: int, now: int) -> None:
        if self.pads[pin].role == "pwm":
            self.pads[pin].role = "output"
            self.write(pin, 0, now)

    def _joined(self, part: str, lines: tuple[str, str], bus: int) -> bool:
        pins = [self.pins.get(f"{part}.{line}") for line in lines]
        return all(
            pin is not None and self.pads[pin].role == f"{line}{bus}"
            for line, pin in zip(lines, pins, strict=True)
        )

    def spi(self, bus: int, data: bytes, now: int) -> None:
        panel, pads, pins = self.panel, self.pads, self.pins
        if not isinstance(panel, St7789) or pads[pins["panel.cs"]].level != 0:
            return
        is_data = pads[pins["panel.dc"]].level
        if is_data is None or not self._joined("panel", ("sck", "mosi"), bus):
            self._fault("the panel was selected, but its clock, data or D/C line is not driven")
        elif pads[pins["panel.reset"]].level != 0:
            panel.receive(data, bool(is_data), now)

    def i2c_devices(self, bus: int) -> dict[int, Sh1106 | Bm8563]:
        return {
            self.board[part]["address"]: device
            for part, device in (("panel", self.panel), ("clock", self.clock_chip))
            if isinstance(device, Sh1106 | Bm8563) and self._joined(part, ("sda", "scl"), bus)
        }

    def i2c(self, bus: int, address: int, data: bytes, now: int) -> None:
        """A transaction comes in parts, and the top bit of the address marks its end."""
        self._transaction += data
        if address & 0x80:
            whole, self._transaction = self._transaction, b""
            device = self.i2c_devices(bus).get(address & 0x7F)
            if device and whole:
                device.write(whole, now)

    def volts(self, pin: int) -> float:
        battery = self.board.get("battery", {})
        if pin != battery.get("adc") or ("enable" in battery and not self.level("battery.enable")):
            return 0.0
        return float(self.battery_volts / battery["divider"])


def _note(log: list[tuple[float, int]] | list[tuple[float, bool]], now: int, value: int) -> None:
    if value != (log[-1][1] if log else 0):
        log.append((now / SECOND, value))  # type: ignore[arg-type]
