"""Virtual time and the air, shared by the badges that are near each other."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

from larpbadge.virtual.chip.core import QUIET, Core
from larpbadge.virtual.chip.states import State
from larpbadge.virtual.parts.radio import Air
from larpbadge.virtual.parts.units import MS, NEVER, SECOND

_RADIO_STEP, _STEP = 40 * MS, 250 * MS
_RESTLESS, _STUCK = 3 * SECOND, 90 * SECOND


class World:
    """Time passes in commands, and at real speed while a port is open or `live` is set."""

    def __init__(self, seed: int | None = None) -> None:
        self.now = 0
        self.air = Air(Random(seed))
        self.cores: list[Core] = []
        self.live = False
        self._lock = threading.RLock()
        self._paced_at: float | None = None

    @contextmanager
    def turn(self, timed: bool = False) -> Iterator[None]:
        """Exclusive use. Real time spent inside counts only if `timed`."""
        with self._lock:
            began = time.monotonic()
            if self._paced_at is not None:
                passed, self._paced_at = began - self._paced_at, None
                self.advance(self.now + round(passed * SECOND))
            try:
                yield
            finally:
                if self.live or any(core.usb.connected for core in self.cores):
                    self._paced_at = began if timed else time.monotonic()

    def advance(self, until: int) -> None:
        """Each badge runs in turn, in steps that are short only while two could meet on the air."""
        while True:
            end, cores = until, sorted(self.cores, key=lambda core: core.due)
            if len(self.cores) > 1:
                step = _RADIO_STEP if sum(core.radio.on for core in self.cores) > 1 else _STEP
                end = min(until, max(self.now + step, cores[1].due))
            for core in cores:
                core.run(end)
            self.now = end
            if end == until:
                return

    def settle(self) -> None:
        """Until every badge is idle. Boots and hangs are sat out; an endless animation is not."""
        give_up, restless = self.now + _STUCK, 0
        while self.now < give_up and (busy := [core for core in self.cores if not core.idle]):
            if all(core.state is State.PAUSED and core.usb.due == NEVER for core in busy):
                restless += QUIET
                if restless > _RESTLESS:
                    return
                self.advance(self.now + QUIET)
            else:
                self.advance(min(give_up, max(self.now + MS, min(core.due for core in busy))))

    def hurry(self, core: Core) -> None:
        """Skip what only makes an unthrottled port slow: the wire, an erase or a boot."""
        give_up = self.now + 5 * SECOND  # on a chip that does nothing but reboot
        while not core.usb.throttle and (
            core.usb.due < NEVER
            or core.state is State.ERASING
            or (core.state is State.BOOTING and self.now < give_up)
        ):
            self.advance(max(self.now, core.due))
            if self.now > give_up and core.usb.due == NEVER:
                return
