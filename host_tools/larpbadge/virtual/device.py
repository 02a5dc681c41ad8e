"""A virtual badge, as a player and a tester handle it."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Any, Self

from PIL import Image

from larpbadge.virtual import choosing, interpreter
from larpbadge.virtual.chip import states
from larpbadge.virtual.chip.core import QUIET, Core
from larpbadge.virtual.chip.states import State
from larpbadge.virtual.parts.flash import Flash
from larpbadge.virtual.parts.radio import Frame
from larpbadge.virtual.parts.units import MS, SECOND
from larpbadge.virtual.parts.usb import Usb
from larpbadge.virtual.ports import protocol_badge
from larpbadge.virtual.ports.cable import Cable
from larpbadge.virtual.ports.port import Port
from larpbadge.virtual.reading import Look
from larpbadge.virtual.world import World

TAP, HOLD = 0.1, 1.0
BROWN_OUT_VOLTS = 3.0


class VirtualBadge:
    """Every action returns once the firmware is idle. Badges given one `world` share its time.

    A new folder becomes a T-Display unless `board` says otherwise; an old one remembers its board.
    """

    def __init__(
        self,
        folder: Path | str,
        board: str | None = None,
        seed: int | None = None,
        *,
        oled: str | None = None,
        game: Path | None = None,
        world: World | None = None,
        throttle: bool = False,
        track_heap: bool = False,
        wrapper: Sequence[str] = (),
        powered: bool = True,
    ) -> None:
        interpreter.micropython()
        self.flash = Flash(Path(folder), board, oled, game)
        self.board, self.chip_id = self.flash.board, self.flash.chip_id.hex()
        self.world = world or World(seed)
        self.seed = secrets.randbits(128) if seed is None else seed
        self.presses = 0
        self.usb = Usb(throttle)
        with self.world.turn():
            core = Core(self.flash, self.world.air, self.world.now, Random(self.seed), self.usb)
            self.world.cores.append(core)
        self.core, self.panel, self.radio, self.charge = core, core.panel, core.radio, core.charge
        self.faults, self.tracebacks, self.resets = core.faults, core.tracebacks, core.resets
        self.sounds, self.blinks = core.wiring.sounds, core.wiring.blinks
        self.clock_chip = core.wiring.clock_chip
        core.runner.track_heap, core.runner.wrapper = track_heap, wrapper
        self._cable = Cable(self.world, core)
        self._port: Port | None = None
        self._reseed()
        self.power(powered)

    def close(self) -> None:
        if self._port:
            self._port.close()
            self._port = None
        with self.world.turn():
            if self.core in self.world.cores:
                self.usb.offer(False)
                self.world.cores.remove(self.core)
                self.core.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def port(self) -> str:
        """An rfc2217:// address, for any program."""
        with self.world.turn():
            self._port = self._port or Port(self._cable)
            return self._port.url

    @cached_property
    def direct_port(self) -> str:
        """The same port for pyserial in this process, and much quicker to open."""
        return protocol_badge.register(self._cable)

    @contextmanager
    def _action(self, settle: bool = True) -> Iterator[None]:
        with self.world.turn():
            yield
            if settle:
                self.world.settle()

    # Buttons

    def _reseed(self) -> None:
        """The chip's entropy follows the seed and the presses, and not how often it has booted."""
        self.core.entropy.seed(f"{self.seed}/{self.presses}")

    def _move(self, button: str, down: bool) -> int:
        """Starts at the firmware's next poll, so that equal presses are measured as equal."""
        core = self.core
        polling = core.state is State.PAUSED and core.wake_at - core.now <= QUIET
        start = core.wake_at if polling else core.now
        core.buttons.move(button, down, start)
        if down:
            self.presses += 1
            self._reseed()
            if button == "c" and core.state is State.OFF and self.usb.present:
                core.power_on()  # the power button of a board that had turned itself off
        return start

    def press(self, button: str, seconds: float = TAP, settle: bool = True) -> None:
        """Without `settle` it returns at the release: in the middle of a boot, for instance."""
        with self._action(settle):
            end = self._move(button, True) + round(seconds * SECOND)
            self.core.buttons.move(button, False, end)
            self.world.advance(end + (100 if settle else 20) * MS)

    def hold(self, button: str) -> None:
        self.press(button, HOLD)

    def down(self, button: str, settle: bool = False) -> None:
        """The button stays down until `up`."""
        with self._action(settle):
            self._move(button, True)

    def up(self, button: str, settle: bool = True) -> None:
        with self._action(settle):
            self._move(button, False)

    def choose(self, *labels: str, hold: bool = False) -> None:
        """For each label, press A until it has the focus, then B. `hold` holds the last B."""
        for number, label in enumerate(labels, 1):
            self.focus(label)
            self.press("b", HOLD if hold and number == len(labels) else TAP)

    def focus(self, label: str) -> None:
        choosing.focus(label, self.look, lambda: self.press("a"))

    # Time and power

    @property
    def now(self) -> float:
        return self.world.now / SECOND

    def wait(self, seconds: float, settle: bool = True) -> None:
        with self._action(settle):
            self.world.advance(self.world.now + round(seconds * SECOND))

    @property
    def powered(self) -> bool:
        return self.core.state is not State.OFF

    @property
    def power_state(self) -> str:
        """off, dark, lit, radio, light_sleep or deep_sleep."""
        return self.charge.log[-1].state

    @property
    def activity(self) -> str:
        """As `power_state`, but telling apart held, booting, usb and repl."""
        core = self.core
        if core.state in (State.HELD, State.BOOTING):
            return core.state.name.lower()
        if core.state is State.READING and core.repl.job is None:
            return "usb" if self.usb.connected else "repl"
        return self.power_state

    def power(self, on: bool, settle: bool = True) -> None:
        with self._action(settle):
            if not on:
                self.core.power_off()
            elif self.battery_volts >= BROWN_OUT_VOLTS:
                self.core.power_on()

    def cut(self, operations: int) -> None:
        """The power will fail inside that flash write or erase from now. 0 calls it off."""
        with self.world.turn():
            self.flash.fuse = operations

    def reset(self, cause: int = states.PWRON) -> None:
        """By default as the reset button, or plugging in a cable, does."""
        with self._action():
            if self.powered:
                self.core.reboot(cause)

    def brown_out(self) -> None:
        """A dip in the supply: a power-on reset that leaves RTC memory nearly as it was."""
        with self._action():
            if self.powered:
                core, memory = self.core, bytearray(self.core.rtc_memory)
                core.reboot(states.PWRON)
                if memory:
                    memory[core.noise.randrange(len(memory))] ^= 1 << core.noise.randrange(8)
                core.rtc_memory = bytes(memory)

    @property
    def battery_volts(self) -> float:
        return self.core.wiring.battery_volts

    @battery_volts.setter
    def battery_volts(self, volts: float) -> None:
        self.core.wiring.battery_volts = volts
        if volts < BROWN_OUT_VOLTS:
            self.power(False)

    def set_drift(self, fraction: float) -> None:
        """0.05 makes the clock gain 5% in sleep, from the next sleep on."""
        self.core.drift = fraction

    def jump_clock(self, seconds: float | None) -> None:
        """Move the chip's clock either way, or with None back to zero. Ticks are not affected."""
        with self.world.turn():
            core = self.core
            core.epoch = -core.now if seconds is None else core.epoch + round(seconds * SECOND)

    def deafen(self, seconds: float) -> None:
        """Nothing crosses the cable for that long."""
        self.usb.deaf_until = self.world.now + round(seconds * SECOND)

    def inject(self, data: bytes, sender: bytes = b"\2foes!", rssi: int = -50) -> None:
        """A frame reaches this badge's antenna. `wait` lets the firmware hear it."""
        with self.world.turn():
            self.radio.expect(
                Frame(self.world.now + MS, sender, data, self.radio.channel, rssi=rssi)
            )

    # Looking

    @property
    def lit(self) -> bool:
        return self.core.lit

    @property
    def crashes(self) -> int:
        return len(self.tracebacks)

    @property
    def last_look(self) -> Look:
        """What was on the panel at the instant when the power last went."""
        return self.core.last_look

    def look(self) -> Look:
        with self.world.turn():
            return self.core.runner.look(judge=self.core.idle)

    def image(self) -> Image.Image:
        with self.world.turn():
            size = self.panel.width, self.panel.height
            return self.panel.image() if self.powered else Image.new("RGB", size)

    def snapshot(self) -> bytes:
        with self.world.turn():
            return self.flash.memory[:]

    def restore(self, image: bytes, on: bool = True) -> None:
        """Cut the power, replace the whole flash, and start again."""
        self.power(False)
        self.flash.memory[:] = image
        self.power(on)

    def _probe(self, name: str, *args: object) -> Any:
        with self.world.turn():
            return self.core.runner.probe(name, *args)

    def heap(self) -> int:
        """Bytes that are live after a collection, less the emulator's own."""
        return int(self._probe("heap"))

    @property
    def peak_heap(self) -> int:
        """With `track_heap`: the most that `heap` was at any write, draw or call into the board."""
        return self.core.runner.peak_heap

    def evaluate(self, source: str) -> Any:
        """Run source inside the waiting chip, as a debugger would, and return its `result`.

        It may read, patch and use files, but not sleep or use the hardware.
        """
        return self._probe("evaluate", source)
