"""Runs MicroPython for a `Core`: grants it time, answers its calls and takes in what it logs."""

import json
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from larpbadge.virtual import process, reading, states
from larpbadge.virtual.calls import Calls
from larpbadge.virtual.peripherals import HEAP_SCALE
from larpbadge.virtual.reading import Look
from larpbadge.virtual.repl import cooked
from larpbadge.virtual.states import WAIT, State
from larpbadge.virtual.units import NEVER, SECOND

if TYPE_CHECKING:
    from larpbadge.virtual.core import Core

_LONGEST_GRANT = 2 * SECOND
_STAND_INS_HEAP = 47_000
_IN_A_CALL = (State.PAUSED, State.ERASING, State.READING, State.LIGHT_SLEEP)
_CHIP_ERRORS = (ValueError, TypeError, OSError, MemoryError, RuntimeError)

_decode = json.JSONDecoder(
    object_hook=lambda item: bytes.fromhex(item["hex"]) if "hex" in item else item
).decode


class Runner:
    def __init__(self, core: "Core") -> None:
        self.wrapper: Sequence[str] = ()  # a command to run MicroPython under
        self.track_heap = self.count_instructions = False
        self.until = core.now
        self.polled = False
        self.peak_heap = 0
        self._core, self._calls = core, Calls(core)
        self._link = process.Link()
        self._process: process.Process | None = None
        self._shown: list[list[Any]] = []

    @property
    def _patience(self) -> float:
        """Seconds of CPU without a call that make a hang. Half of one is many seconds of a chip."""
        return 600 if self.wrapper else 10 if self.track_heap else 0.5

    def start(self) -> None:
        core = self._core
        self._calls = Calls(core)
        self._process = process.Process(
            self._link,
            core.flash.descriptor,
            int(core.chip.free_heap * HEAP_SCALE) + _STAND_INS_HEAP,
            self.wrapper,
            lambda text: core.say(cooked(text)),
        )
        self.serve()

    def stop(self) -> None:
        if self._process:
            self._process.kill()
        self._process = None

    def close(self) -> None:
        self._link.close()

    def resume(self, result: object) -> None:
        if result is not WAIT:
            self._answer("return", result)
            self.serve()

    def interrupt(self) -> None:
        assert self._process
        self._core.interrupted = not self._process.interrupt()
        self.serve()

    def _answer(self, kind: str, value: object) -> None:
        core = self._core
        assert self._process
        if core.interrupted and core.state is not State.ERASING:
            kind, value, core.interrupted = "raise", ["KeyboardInterrupt"], False
        core.block(State.RUNNING, NEVER)
        self._process.answer(kind, value, self._grant())

    def _grant(self) -> list[object]:
        """All that the chip needs in order to run by itself for a while."""
        core, now = self._core, self._core.now
        until = -1 if core.interrupted else min(self.until, core.usb.due, now + _LONGEST_GRANT)
        return [
            now,
            until,  # a sleep that ends later is a call
            core.bark,
            core.period,
            core.buttons.levels(now),
            core.buttons.edges(now, until),
            core.ticks,  # added to the time, these two give the ticks and the clock
            core.epoch,
            core.flash.fuse,
            core.usb.connected,  # an erase takes time only then, so play is the same on any flash
            len(core.usb.buffer),
            core.radio.mail_at,
            core.interrupted,
        ]

    def serve(self, patient: bool = True) -> None:
        """Answer the chip's calls until one of them has to wait."""
        core = self._core
        while call := self._next_call(self._patience if patient else 0):
            name, args, options = call
            core.state, patient = State.RUNNING, True
            try:
                kind, result = "return", getattr(self._calls, name.lstrip("_"))(*args, **options)
            except _CHIP_ERRORS as error:
                kind, result = "raise", [type(error).__name__, *error.args]
            if core.wiring.hold_dropped:
                core.check_power_hold()
            cut_short = core.interrupted and core.state is not State.ERASING
            if self._process is None or (result is WAIT and not cut_short):
                return
            self._answer(kind, result)

    def _next_call(self, patience: float) -> tuple[str, list[Any], dict[str, Any]] | None:
        core = self._core
        assert self._process
        try:
            called, died = self._process.wait(patience), False
        except EOFError:
            called, died = False, True
        for kind, detail, moment, data in self._process.records(called):
            core.now = max(core.now, moment)
            if kind == process.CALL:
                name, args, options, bark, self.polled, peak = _decode(
                    data.decode(errors="replace")
                )
                core.bark = min(NEVER, max(core.bark, bark))
                self.peak_heap = max(self.peak_heap, peak)
                return name, args, options or {}
            self._absorb(kind, detail, data)
            if core.state is State.OFF:
                return None
        if died:
            said = core.console[-500:].decode(errors="replace")
            core.tracebacks.append(f"MicroPython itself died: {said}")
            core.reboot(states.HARD)
        elif core.state is not State.SPINNING:
            core.bark = min(NEVER, core.now + core.period)  # when it was last fed is unknown
            core.block(State.SPINNING, NEVER)
        return None

    def _absorb(self, kind: int, detail: int, data: bytes) -> None:
        core = self._core
        core.active_at = now = core.now
        if kind == process.PIN:
            core.wiring.write(detail >> 1, detail & 1, now)
            if core.wiring.hold_dropped:
                core.check_power_hold()
        elif kind == process.SPI:
            core.wiring.spi(detail, data, now)
        elif kind == process.WRITTEN:
            if core.flash.count(erase=bool(detail)):
                core.power_off()
        else:
            core.wiring.i2c(kind - process.I2C, detail, data, now)
        core.note_charge()

    def probe(self, name: str, *args: object) -> Any:
        """Have a chip that waits in a call do something for us, unknown to its program."""
        if not self._process or self._core.state not in _IN_A_CALL:
            raise RuntimeError(f"MicroPython cannot be asked in {self._core.state}")
        self._process.answer("probe", [name, *args])
        call = self._next_call(self._patience)
        if call is None or call[0] != "probed":
            self._core.reboot(states.HARD)
            raise RuntimeError("a probe must not hang, sleep or use the hardware")
        result, error = call[1]
        if error:
            raise RuntimeError(f"on the chip: {error}")
        return result

    def look(self, judge: bool) -> Look:
        """With `judge`, a text that the firmware thinks it shows, and does not, is a fault.

        A lit panel outlasts the program that drew on it, so the last list read is kept.
        """
        core = self._core
        if not core.lit:
            return Look()
        shown = self.probe("shown") if core.state in _IN_A_CALL else None
        self._shown = self._shown if shown is None else shown
        look, wrong = reading.read(core.panel, self._shown)
        if judge and shown and core.state is not State.READING:
            for message in wrong:
                core.fault(message)
        return look
