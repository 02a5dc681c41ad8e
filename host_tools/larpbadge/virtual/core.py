"""One chip on its board, on virtual time: its power states, and what ends each of them."""

from collections.abc import Callable
from random import Random

from larpbadge.chips import CHIPS
from larpbadge.virtual import states
from larpbadge.virtual.buttons import Buttons
from larpbadge.virtual.charge import Charge
from larpbadge.virtual.flash import Flash
from larpbadge.virtual.radio import Air, Radio
from larpbadge.virtual.reading import Look
from larpbadge.virtual.repl import Repl
from larpbadge.virtual.runner import Runner
from larpbadge.virtual.states import WAIT, State
from larpbadge.virtual.units import MS, NEVER, SECOND
from larpbadge.virtual.usb import Usb
from larpbadge.virtual.wiring import Wiring

BOOT = SECOND
QUIET = 50 * MS  # polling the buttons for this long, and doing nothing else, is being idle

_TICKS_WRAP = (1 << 30) * MS
_AWAKE = (State.RUNNING, State.PAUSED, State.ERASING, State.READING, State.SPINNING)
_ASLEEP = {State.LIGHT_SLEEP: "light_sleep", State.DEEP_SLEEP: "deep_sleep"}


class Core:
    def __init__(self, flash: Flash, air: Air, now: int, noise: Random, usb: Usb) -> None:
        self.flash, self.board, self.now, self.noise, self.usb = flash, flash.board, now, noise, usb
        self.chip = CHIPS[self.board["chip"]]
        self.faults: list[str] = []
        self.tracebacks: list[str] = []
        self.console = bytearray()  # the end of what the chip has printed
        self.wiring = Wiring(self.board, noise, self.fault)
        self.panel = self.wiring.panel
        self.buttons = Buttons(self.board)
        self.radio = Radio(flash.chip_id, air)
        self.charge = Charge(self.board, now)
        self.repl = Repl(self.chip.machine, self.say)
        self.entropy = Random()

        self.drift = 0.0  # of the clock that runs in sleep: 0.05 is 5% fast
        self.wrap_after = 2 * SECOND

        self.state, self.wake_at = State.OFF, NEVER
        self.reader: Callable[[], object] = lambda: WAIT
        self.interrupted = False
        self.reset_cause, self.wake_reason = states.PWRON, 0
        self.wake_pins: list[int] = []
        self.wake_sources: dict[int, tuple[list[int], bool]] = {}
        self.light_wakers: dict[int, bool] = {}  # a pin armed for one light sleep stays armed
        self.resets: list[int] = []  # the cause of each start of MicroPython
        self.rtc_memory, self.epoch = b"", 0
        self.period = self.bark = NEVER  # the watchdog's timeout, and when it runs out
        self.last_look = Look()  # what was on the panel when the power last went

        self.ticks = self.active_at = self._slept_at = self._blocked_at = now
        self.runner = Runner(self)

    def fault(self, message: str) -> None:
        """Something that MicroPython allows and the hardware would not."""
        if message not in self.faults:
            self.faults.append(message)

    def say(self, data: bytes) -> None:
        self.console += data
        del self.console[:-8192]
        self.usb.say(data, self.now)

    # Power and resets

    def power_on(self) -> None:
        if self.state is State.OFF:
            self.panel.power_on()
            self.usb.offer(True)
            self.reboot(states.PWRON)

    def power_off(self, unplugged: bool = True) -> None:
        if self.state is not State.OFF:
            self.last_look = self.runner.look(judge=False)
            self._halt(State.OFF, keep_holds=False)
        self.usb.offer(not unplugged and not self.board["native_usb"])

    def reboot(self, cause: int) -> None:
        """Only PWRON, which the reset line gives too, loses the clock and RTC memory."""
        self._halt(State.BOOTING, keep_holds=cause != states.PWRON)
        self.reset_cause, self.wake_at = cause, self.now + BOOT
        if cause != states.DEEPSLEEP:
            self.wake_reason, self.wake_pins = 0, []
        if cause == states.PWRON:
            self.rtc_memory, self.epoch = b"", -self.now
            self.wiring.hold_dropped = False  # the button or the cable supplies it for now
            pin = self.chip.download
            if pin in self.buttons.pins.values() and not self.buttons.levels(self.now) >> pin & 1:
                self.block(State.HELD, NEVER)
                self.say(b"waiting for download\r\n")
        self.check_power_hold()

    def hold_in_reset(self) -> None:
        self._halt(State.HELD, keep_holds=self.board["native_usb"])

    def soft_reset(self) -> None:
        """MicroPython starts afresh. Pins, ticks, the watchdog and unread input do not."""
        self._end_process()
        self.say(b"MPY: soft reboot\r\n")
        for pin in list(self.wiring.pads):
            self.wiring.stop_pwm(pin, self.now)
        self.radio.listening = False
        self.radio.peers.clear()
        self.radio.heard.clear()
        self.reset_cause = states.SOFT
        self.block(State.BOOTING, self.now)

    def _halt(self, state: State, keep_holds: bool) -> None:
        self._end_process()
        self.wiring.release(self.now, keep_holds)
        self.radio.land(self.now)
        self.radio.reset()
        self.usb.buffer.clear()
        self.repl.raw = False
        self.period = self.bark = NEVER
        self.wake_sources = self.wake_sources if state is State.DEEP_SLEEP else {}
        self.light_wakers.clear()
        self.block(state, NEVER)

    def _end_process(self) -> None:
        self.runner.stop()
        self.interrupted, self.usb.interrupt, self.repl.job = False, 3, None

    def check_power_hold(self) -> None:
        """On its battery, a board with a power-hold pin is on only while the pin is high."""
        wiring = self.wiring
        unheld = self.state in _ASLEEP and "power" in self.board and not wiring.level("power.hold")
        dropped, wiring.hold_dropped = wiring.hold_dropped, False
        if (unheld or dropped) and not self.usb.connected and self.state is not State.OFF:
            self.power_off(unplugged=False)

    # Sleep

    def block(self, state: State, until: int) -> object:
        self.state, self.wake_at, self._blocked_at = state, until, self.now
        self.note_charge()
        return WAIT

    def fall_asleep(self, state: State, milliseconds: int | None) -> object:
        timer = NEVER if milliseconds is None else round(milliseconds * MS / (1 + self.drift))
        if self.radio.on and state is State.LIGHT_SLEEP:
            self.fault("the radio was left on in light sleep")
        if state is State.DEEP_SLEEP:
            self._halt(state, keep_holds=True)
        elif states.GPIO in self.wake_sources:
            self.light_wakers |= dict.fromkeys(*self.wake_sources[states.GPIO])
        self.radio.land(self.now)
        self.radio.asleep, self._slept_at = True, self.now
        self.block(state, min(NEVER, self.now + timer))
        self.usb.offer(not self.board["native_usb"])
        self.check_power_hold()
        return WAIT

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

    # Running

    @property
    def due(self) -> int:
        """When something next happens, if nobody acts."""
        if self.state in _ASLEEP:
            return min(self.wake_at, self.usb.due, self.buttons.first(self.now, self._waker))
        return min(self.wake_at, self.usb.due, self.bark)

    @property
    def idle(self) -> bool:
        if self.state is State.BOOTING or self.state is State.ERASING or self.usb.due < NEVER:
            return False
        if self.state in _ASLEEP:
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
        elif state in _ASLEEP:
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

    def note_charge(self) -> None:
        if self.state is State.OFF:
            self.charge.note(self.now, "off", False)
        elif self.state in _ASLEEP:
            self.charge.note(self.now, _ASLEEP[self.state], self.panel.awake)
        else:
            state = "radio" if self.radio.on else "lit" if self.panel.brightness else "dark"
            self.charge.note(self.now, state, False)

    @property
    def lit(self) -> bool:
        return self.state is not State.OFF and self.panel.brightness > 0

    def close(self) -> None:
        self._end_process()
        self.state = State.OFF
        self.radio.air.radios.remove(self.radio)
        self.runner.close()
        self.flash.close()
