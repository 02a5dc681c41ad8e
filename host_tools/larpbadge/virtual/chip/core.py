"""A machine that runs MicroPython on virtual time: what happens next, and when it is idle."""

from random import Random

from larpbadge.virtual.chip import states
from larpbadge.virtual.chip.machine import ASLEEP, Machine
from larpbadge.virtual.chip.runner import Runner
from larpbadge.virtual.chip.states import State
from larpbadge.virtual.parts.flash import Flash
from larpbadge.virtual.parts.radio import Air
from larpbadge.virtual.parts.units import MS, NEVER, SECOND
from larpbadge.virtual.parts.usb import Usb
from larpbadge.virtual.reading import Look

QUIET = 50 * MS  # polling the buttons for this long, and doing nothing else, is being idle

_TICKS_WRAP = (1 << 30) * MS
_AWAKE = (State.RUNNING, State.PAUSED, State.ERASING, State.READING, State.SPINNING)


class Core(Machine):
    def __init__(self, flash: Flash, air: Air, now: int, noise: Random, usb: Usb) -> None:
        super().__init__(flash, air, now, noise, usb)
        self.last_look = Look()  # what was on the panel when the power last went
        self.runner = Runner(self)

    def _stop_program(self) -> None:
        self.runner.stop()

    def power_off(self, unplugged: bool = True) -> None:
        if self.state is not State.OFF:
            self.last_look = self.runner.look(judge=False)
        super().power_off(unplugged)

    def _waker(self, levels: int) -> tuple[int, list[int]] | None:
        """Waking is by level. A pin with nothing on it stays quiet."""
        for source, (pins, level) in self.wake_sources.items():
            armed = dict.fromkeys(pins, level)
            if pins and source == states.GPIO:
                armed |= self.light_wakers
            buttons = self.buttons.pins.values()
            fired = [p for p in armed if p in buttons and levels >> p & 1 == armed[p]]
            if fired and (source != states.EXT1 or level or len(fired) == len(pins)):
                return source, fired if source != states.EXT0 else []
        return None

    def _wake(self) -> None:
        slept = self.now - self._slept_at
        gained = round(slept * self.drift)
        self.epoch += gained
        self.ticks += gained
        self.bark = min(NEVER, self.bark + slept)
        self.radio.land(self.now)
        self.radio.asleep, self.active_at = False, self.now
        levels = self.buttons.levels(self.now)
        self.wake_reason, self.wake_pins = self._waker(levels) or (states.TIMER, [])
        if self.state is State.DEEP_SLEEP:
            self.reboot(states.DEEPSLEEP)
        else:
            self.usb.offer(True)
            self.runner.resume(None)

    @property
    def due(self) -> int:
        """When something next happens, if nobody acts."""
        if self.state in ASLEEP:
            return min(self.wake_at, self.usb.due, self.buttons.first(self.now, self._waker))
        return min(self.wake_at, self.usb.due, self.bark)

    @property
    def idle(self) -> bool:
        if self.state is State.BOOTING or self.state is State.ERASING or self.usb.due < NEVER:
            return False
        if self.state in ASLEEP:
            return self.due > self.now + QUIET
        if self.state is State.SPINNING:
            return self.bark > self.now + 60 * SECOND
        if self.state is not State.PAUSED:
            return True
        polling = self.runner.polled and self.wake_at - self._blocked_at <= QUIET
        since = max(self.active_at, self.buttons.moved_at)
        return self.now - since >= (QUIET if polling else SECOND)

    def run(self, until: int) -> None:
        self.runner.until = until
        if self.state is State.SPINNING:
            self.runner.serve(patient=False)
        while (due := self.due) <= until:
            self.now = max(self.now, due)
            self._step()
        self.now = max(self.now, until)
        self.radio.land(self.now)
        self.note_charge()

    def _step(self) -> None:
        now, state = self.now, self.state
        if self.usb.due <= now:
            listening = state in _AWAKE or (state is State.BOOTING and self.wake_at <= now)
            self.interrupted |= self.usb.deliver(listening)
            if state is State.SPINNING and self.interrupted:
                self.runner.interrupt()
            elif self.interrupted and state in (State.PAUSED, State.READING):
                self.runner.resume(None)
            elif state is State.READING:
                self.runner.resume(self.reader())
        elif state in ASLEEP:
            self._wake()
        elif self.bark <= now:
            self.say(b"Task watchdog got triggered\r\n")
            self.reboot(states.WATCHDOG)
        elif state is State.BOOTING:
            self._start()
        else:
            self.runner.resume(self.reader() if state is State.READING else None)

    def _start(self) -> None:
        if self.reset_cause != states.SOFT:
            self.ticks = _TICKS_WRAP - self.wrap_after - self.now
        self.resets.append(self.reset_cause)
        self.usb.offer(True)
        self.active_at = self.now
        self.runner.start()

    def close(self) -> None:
        self._end_process()
        self.state = State.OFF
        self.radio.air.radios.remove(self.radio)
        self.runner.close()
        self.flash.close()
