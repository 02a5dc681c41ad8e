"""What the stand-in modules ask of the board. Each public method is called from the chip.

A `Calls` lasts as long as one MicroPython process. An exception is raised again on the chip.
"""

from collections.abc import Callable
from typing import Any

from larpbadge.virtual.chip import peripherals, states
from larpbadge.virtual.chip.machine import Machine
from larpbadge.virtual.chip.peripherals import checked_pin, route
from larpbadge.virtual.chip.repl import SOFT_RESET, cooked
from larpbadge.virtual.chip.states import WAIT, State
from larpbadge.virtual.parts.units import MS, NEVER, SECOND

_ERASE = 45 * MS
_KEEP = -1


class Calls:
    def __init__(self, machine: Machine, track_heap: bool, count_instructions: bool) -> None:
        self._machine = machine
        self._modes = track_heap, count_instructions
        self._objects: dict[str | int, Any] = {
            part.key: part for part in (peripherals.RTC(machine), peripherals.ESPNow(machine))
        }
        self._frequency = 160_000_000

    def hello(self) -> list[object]:
        machine = self._machine
        return [machine.board["chip"], machine.chip.machine, *self._modes]

    def make(self, kind: str, *args: Any, **options: Any) -> str | int:
        made: peripherals.Peripheral = peripherals.MADE[kind](self._machine, *args, **options)
        self._objects[made.key] = made
        return made.key

    def use(self, key: str | int, method: str, *args: Any, **options: Any) -> Any:
        return getattr(self._objects[key], method.lstrip("_"))(*args, **options)

    # Running programs, and the console

    def job(self, outcome: str, traceback: str) -> object:
        machine = self._machine
        machine.usb.interrupt, machine.interrupted = -1, False
        traceback = _without_stand_ins(traceback)
        if outcome == "failed" and machine.repl.job in ("boot.py", "main.py"):
            machine.tracebacks.append(traceback)
        job = machine.repl.finished(outcome, traceback)
        return self._begin(job) if job else self._await(self._next_job)

    def _next_job(self) -> object:
        job = self._machine.repl.read(self._machine.usb.buffer)
        return self._begin(job) if job else WAIT

    def _begin(self, job: str) -> object:
        if job == SOFT_RESET:
            self._machine.soft_reset()
            return WAIT
        self._machine.usb.interrupt = 3
        return job

    def source(self) -> bytes:
        return self._machine.repl.source

    def crash(self, traceback: str) -> None:
        self._machine.tracebacks.append(_without_stand_ins(traceback))
        self.write(cooked(self._machine.tracebacks[-1].encode()))

    def kbd_intr(self, byte: int) -> None:
        self._machine.usb.interrupt = byte

    def write(self, data: bytes) -> None:
        self._machine.say(data)

    def read(self, count: int | None, endings: str = "") -> object:
        buffer, taken = self._machine.usb.buffer, bytearray()

        def more() -> object:
            while len(taken) != count and not (taken and chr(taken[-1]) in endings):
                if not buffer:
                    return WAIT
                taken.append(buffer.pop(0))
            return bytes(taken)

        return self._await(more)

    def await_input(self, milliseconds: int | None) -> object:
        machine = self._machine
        end = NEVER if milliseconds is None or milliseconds < 0 else machine.now + milliseconds * MS
        return self._await(lambda: None if machine.usb.buffer or machine.now >= end else WAIT, end)

    def _await(self, reader: Callable[[], object], end: int = NEVER) -> object:
        self._machine.reader = reader
        self._machine.block(State.READING, end)
        return reader()

    def sleep(self, until: int) -> object:
        return self._machine.block(State.PAUSED, until)

    # Flash

    def drain(self, inside_littlefs: bool, busy: bool = False) -> object:
        """A `busy` loop that only draws or writes is charged time, or it would outlive the WDT."""
        state = State.ERASING if inside_littlefs else State.PAUSED
        return self._machine.block(state, self._machine.now + busy * SECOND)

    def program(self, offset: int, data: bytes) -> object:
        flash = self._machine.flash
        torn = flash.count(erase=False)
        flash.program(offset, data, self._machine.noise if torn else None)
        return self._after_flash(torn, 0)

    def erase(self, block: int, slow: bool) -> object:
        flash = self._machine.flash
        torn = flash.count(erase=True)
        flash.erase(block, self._machine.noise if torn else None)
        return self._after_flash(torn, _ERASE * slow)

    def _after_flash(self, torn: bool, duration: int) -> object:
        self._machine.block(State.ERASING, self._machine.now + duration)
        if torn:
            self._machine.power_off()
        return WAIT

    # Pins and buses

    def pin_init(
        self,
        pin: int,
        mode: int | None = None,
        pull: int | None = _KEEP,
        *,
        value: object = None,
        drive: int = 2,
        hold: bool | None = None,
    ) -> bool:
        """True if the pin now reads a button, which the chip can then do without us."""
        machine = self._machine
        pad = machine.wiring.pads[checked_pin(machine, pin, output=bool(mode and mode & 2))]
        if value is not None:
            pad.latch = int(bool(value))
        if mode is not None:
            pad.role = "output" if mode & 2 else "input"
        if pull != _KEEP:
            pad.pulled_up = pull == 2 and pin not in machine.chip.input_only
        if hold is not None:
            pad.held = False
        machine.wiring.drive(pin, machine.now)
        pad.held = pad.held or bool(hold)
        pulled_up = pad.pulled_up or machine.board["buttons"]["pull_up"] != "internal"
        return pin in machine.buttons.pins.values() and pad.role == "input" and pulled_up

    def pin_read(self, pin: int) -> int:
        pad = self._machine.wiring.pads[pin]
        if pad.level is not None:
            return round(pad.level)
        return 1 if pad.pulled_up else self._machine.noise.getrandbits(1)

    def i2c_init(self, id: int = 0, *, scl: int, sda: int, freq: int = 400_000) -> list[object]:
        machine = self._machine
        if id not in machine.chip.i2c:
            raise ValueError(f"I2C({id}) doesn't exist")
        if freq > 400_000:
            machine.fault("the board's I2C parts are rated for 400 kHz at most")
        route(machine, scl, f"scl{id}")
        route(machine, sda, f"sda{id}")
        return [id, sorted(machine.wiring.i2c_devices(id))]

    def i2c_read(self, bus: int, address: int, register: int, count: int) -> bytes:
        device = self._machine.wiring.i2c_devices(bus).get(address)
        if not device:
            raise OSError(19)
        return device.read(register, count, self._machine.now)

    # Sleep and reset

    def wake_on_ext0(self, pin: int | None = None, level: bool = False) -> None:
        self._arm(states.EXT0, [] if pin is None else [pin], level)

    def wake_on_ext1(self, pins: list[int] | None = None, level: bool = False) -> None:
        self._arm(states.EXT1, pins, level)

    def wake_on_gpio(self, pins: list[int] | None = None, level: bool = False) -> None:
        self._arm(states.GPIO, pins, level)

    def _arm(self, source: int, pins: list[int] | None, level: bool) -> None:
        """As on the chip, None for several pins keeps the earlier ones."""
        machine = self._machine
        if pins is None:
            pins = machine.wake_sources.get(source, ([], False))[0]
        if not set(pins) <= (machine.chip.pins if source == states.GPIO else machine.chip.wake):
            raise ValueError("invalid pin")
        machine.wake_sources[source] = pins, bool(level)

    def lightsleep(self, milliseconds: int | None = None) -> object:
        return self._machine.fall_asleep(State.LIGHT_SLEEP, milliseconds)

    def deepsleep(self, milliseconds: int | None = None) -> object:
        machine = self._machine
        pins = machine.wake_sources.get(states.GPIO, ([], False))[0]
        if pins and machine.board["chip"] == "esp32":
            raise ValueError("DEEPSLEEP with gpio pins not supported on this chip")
        if not set(pins) <= machine.chip.wake:
            raise ValueError("wake-up pin not supported")
        return machine.fall_asleep(State.DEEP_SLEEP, milliseconds)

    def reset(self) -> object:
        self._machine.reboot(states.HARD)
        return WAIT

    def reset_cause(self) -> int:
        return self._machine.reset_cause

    def wake_reason(self) -> int:
        return self._machine.wake_reason

    def wake_pins(self) -> list[int]:
        return self._machine.wake_pins

    def watchdog(self, id: int, timeout: int) -> None:
        if id != 0 or timeout <= 0:
            raise ValueError("WDT timeout too short")
        self._machine.period = timeout * MS
        self._machine.bark = self._machine.now + self._machine.period

    # The rest

    def unique_id(self) -> bytes:
        return self._machine.flash.chip_id

    def urandom(self, count: int) -> bytes:
        return self._machine.entropy.randbytes(count)

    def freq(self, hertz: int | None = None) -> int | None:
        if hertz is None:
            return self._frequency
        allowed = (20, 40, 80, 160, 240 if self._machine.board["chip"] == "esp32" else 160)
        if hertz // 1_000_000 not in allowed:
            raise ValueError("unsupported frequency")
        self._frequency = hertz
        return None


def _without_stand_ins(traceback: str) -> str:
    return "".join(line for line in traceback.splitlines(True) if '"<board>/' not in line)
