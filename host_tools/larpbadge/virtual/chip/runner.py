"""Runs MicroPython for a `Machine`: grants it time, answers its calls and takes in what it logs."""

import json
from collections.abc import Sequence
from typing import Any

from larpbadge.virtual import reading
from larpbadge.virtual.chip import process, states
from larpbadge.virtual.chip.calls import Calls
from larpbadge.virtual.chip.machine import Machine
from larpbadge.virtual.chip.peripherals import HEAP_SCALE
from larpbadge.virtual.chip.repl import cooked
from larpbadge.virtual.chip.states import WAIT, State
from larpbadge.virtual.parts.units import NEVER, SECOND
from larpbadge.virtual.reading import Look

_LONGEST_GRANT = 2 * SECOND
_STAND_INS_HEAP = 52_700
_IN_A_CALL = (State.PAUSED, State.ERASING, State.READING, State.LIGHT_SLEEP)
_CHIP_ERRORS = (ValueError, TypeError, OSError, MemoryError, RuntimeError)

_decode = json.JSONDecoder(
    object_hook=lambda item: bytes.fromhex(item["hex"]) if "hex" in item else item
).decode


class Runner:
    def __init__(self, machine: Machine) -> None:
        self.wrapper: Sequence[str] = ()  # a command to run MicroPython under
        self.track_heap = self.count_instructions = False
        self.until = machine.now
        self.polled = False
        self.peak_heap = self.radio_peak_heap = 0
        self._machine = machine
        self._calls: Calls
        self._link = process.Link()
        self._process: process.Process | None = None
        self._shown: list[list[Any]] = []

    @property
    def _patience(self) -> float:
        """Seconds of CPU without a call that make a hang. Half of one is many seconds of a chip."""
        return 600 if self.wrapper else 10 if self.track_heap else 0.5

    def start(self) -> None:
        machine = self._machine
        self._calls = Calls(machine, self.track_heap, self.count_instructions)
        self._process = process.Process(
            self._link,
            machine.flash.descriptor,
            int(machine.chip.free_heap * HEAP_SCALE) + _STAND_INS_HEAP,
            self.wrapper,
            lambda text: machine.say(cooked(text)),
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
        self._machine.interrupted = not self._process.interrupt()
        self.serve()

    def _answer(self, kind: str, value: object) -> None:
        machine = self._machine
        assert self._process
        if machine.interrupted and machine.state is not State.ERASING:
            kind, value, machine.interrupted = "raise", ["KeyboardInterrupt"], False
        machine.block(State.RUNNING, NEVER)
        self._process.answer(kind, value, self._grant())

    def _grant(self) -> list[object]:
        """All that the chip needs in order to run by itself for a while."""
        machine, now = self._machine, self._machine.now
        until = (
            -1 if machine.interrupted else min(self.until, machine.usb.due, now + _LONGEST_GRANT)
        )
        return [
            now,
            until,  # a sleep that ends later is a call
            machine.bark,
            machine.period,
            machine.buttons.levels(now),
            machine.buttons.edges(now, until),
            machine.ticks,  # added to the time, these two give the ticks and the clock
            machine.epoch,
            machine.flash.fuse,
            machine.usb.connected,  # only then do erases take time, so play is alike on any flash
            len(machine.usb.buffer),
            machine.radio.mail_at,
            machine.interrupted,
        ]

    def serve(self, patient: bool = True) -> None:
        """Answer the chip's calls until one of them has to wait."""
        machine = self._machine
        while call := self._next_call(self._patience if patient else 0):
            name, args, options = call
            machine.state, patient = State.RUNNING, True
            try:
                kind, result = "return", getattr(self._calls, name.lstrip("_"))(*args, **options)
            except _CHIP_ERRORS as error:
                kind, result = "raise", [type(error).__name__, *error.args]
            if machine.wiring.hold_dropped:
                machine.check_power_hold()
            cut_short = machine.interrupted and machine.state is not State.ERASING
            if self._process is None or (result is WAIT and not cut_short):
                return
            self._answer(kind, result)

    def _next_call(self, patience: float) -> tuple[str, list[Any], dict[str, Any]] | None:
        machine = self._machine
        assert self._process
        try:
            called, died = self._process.wait(patience), False
        except EOFError:
            called, died = False, True
        for kind, detail, moment, data in self._process.records(called):
            machine.now = max(machine.now, moment)
            if kind == process.CALL:
                name, args, options, bark, self.polled, peak = _decode(
                    data.decode(errors="replace")
                )
                machine.bark = min(NEVER, max(machine.bark, bark))
                self.peak_heap = max(self.peak_heap, peak)
                if self._machine.radio.on:
                    self.radio_peak_heap = max(self.radio_peak_heap, peak)
                return name, args, options or {}
            self._absorb(kind, detail, data)
            if machine.state is State.OFF:
                return None
        if died:
            said = machine.console[-500:].decode(errors="replace")
            machine.tracebacks.append(f"MicroPython itself died: {said}")
            machine.reboot(states.HARD)
        elif machine.state is not State.SPINNING:
            machine.bark = min(
                NEVER, machine.now + machine.period
            )  # when it was last fed is unknown
            machine.block(State.SPINNING, NEVER)
        return None

    def _absorb(self, kind: int, detail: int, data: bytes) -> None:
        machine = self._machine
        machine.active_at = now = machine.now
        if kind == process.PIN:
            machine.wiring.write(detail >> 1, detail & 1, now)
            if machine.wiring.hold_dropped:
                machine.check_power_hold()
        elif kind == process.SPI:
            machine.wiring.spi(detail, data, now)
        elif kind == process.WRITTEN:
            if machine.flash.count(erase=bool(detail)):
                machine.power_off()
        else:
            machine.wiring.i2c(kind - process.I2C, detail, data, now)
        machine.note_charge()

    def probe(self, name: str, *args: object) -> Any:
        """Have a chip that waits in a call do something for us, unknown to its program."""
        if not self._process or self._machine.state not in _IN_A_CALL:
            raise RuntimeError(f"MicroPython cannot be asked in {self._machine.state}")
        self._process.answer("probe", [name, *args])
        call = self._next_call(self._patience)
        if call is None or call[0] != "probed":
            self._machine.reboot(states.HARD)
            raise RuntimeError("a probe must not hang, sleep or use the hardware")
        result, error = call[1]
        if error:
            raise RuntimeError(f"on the chip: {error}")
        return result

    def look(self, judge: bool) -> Look:
        """With `judge`, a text that the firmware thinks it shows, and does not, is a fault.

        A lit panel outlasts the program that drew on it, so the last list read is kept.
        """
        machine = self._machine
        if not machine.lit:
            return Look()
        shown = self.probe("shown") if machine.state in _IN_A_CALL else None
        self._shown = self._shown if shown is None else shown
        look, wrong = reading.read(machine.panel, self._shown)
        if judge and shown and machine.state is not State.READING:
            for message in wrong:
                machine.fault(message)
        return look
