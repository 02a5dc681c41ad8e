"""One chip on its board: the hardware's state, and what power, resets and sleep do to it."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from random import Random

from larpbadge.chips import CHIPS
from larpbadge.virtual.chip import states
from larpbadge.virtual.chip.repl import Repl
from larpbadge.virtual.chip.states import WAIT, State
from larpbadge.virtual.parts.buttons import Buttons
from larpbadge.virtual.parts.charge import Charge
from larpbadge.virtual.parts.flash import Flash
from larpbadge.virtual.parts.radio import Air, Radio
from larpbadge.virtual.parts.units import MS, NEVER, SECOND
from larpbadge.virtual.parts.usb import Usb
from larpbadge.virtual.parts.wiring import Wiring

BOOT = SECOND

ASLEEP = {State.LIGHT_SLEEP: "light_sleep", State.DEEP_SLEEP: "deep_sleep"}


class Machine(ABC):
    """What the chip's calls act on. `Core` adds the program that makes those calls."""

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

        self.ticks = self.active_at = self._slept_at = self._blocked_at = now

    @abstractmethod
    def _stop_program(self) -> None: ...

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
        self._stop_program()
        self.interrupted, self.usb.interrupt, self.repl.job = False, 3, None

    def check_power_hold(self) -> None:
        """On its battery, a board with a power-hold pin is on only while the pin is high."""
        wiring = self.wiring
        unheld = self.state in ASLEEP and "power" in self.board and not wiring.level("power.hold")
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

    def note_charge(self) -> None:
        if self.state is State.OFF:
            self.charge.note(self.now, "off", False)
        elif self.state in ASLEEP:
            self.charge.note(self.now, ASLEEP[self.state], self.panel.awake)
        else:
            state = "radio" if self.radio.on else "lit" if self.panel.brightness else "dark"
            self.charge.note(self.now, state, False)

    @property
    def lit(self) -> bool:
        return self.state is not State.OFF and self.panel.brightness > 0
