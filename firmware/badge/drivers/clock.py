"""The game clock: whole seconds since check-in, which never go back.

Awake and in light sleep it counts ticks, so a jump of the RTC cannot touch it. After deep sleep or
a reset it uses the RTC's elapsed time, unless that exceeds the requested sleep.
"""

import time

from micropython import const

RESIDENT = True

PARKED_FOR = 4  # the place of the requested sleep in what `Clock.park` returns
BOOT_MS = 1000
_SLOW_BOOT_MS = const(3000)


def _rtc_ms() -> int:
    return time.time_ns() // 1_000_000


class Clock:
    def __init__(self) -> None:
        self.seconds = self.milliseconds = 0
        self._ticks = time.ticks_ms()
        self._started = _rtc_ms()

    def tick(self, most: int = 1 << 29) -> bool:
        """Whether a new second has begun. No more than `most` milliseconds are counted."""
        now = time.ticks_ms()
        passed = time.ticks_diff(now, self._ticks)
        self._ticks = now
        return self._add(min(passed, most))

    def _add(self, passed: int) -> bool:
        self.milliseconds += passed
        if self.milliseconds < 1000:
            return False
        self.seconds += self.milliseconds // 1000
        self.milliseconds %= 1000
        return True

    def park(self, asked: int) -> "list[int]":
        """What `resume` needs after a sleep of `asked` milliseconds, or after a reset."""
        self.tick()
        return [self.seconds, self.milliseconds, self._ticks, _rtc_ms(), asked]  # type: ignore[list-item]

    def resume(self, parked: "list[int]", full: bool) -> bool:
        """After a reboot. `full` says that the timer ran to its end. False if time is missing."""
        self.seconds, self.milliseconds, _, then, asked = parked
        passed = self._started - then
        plausible = (asked if full else 0) <= passed <= asked + _SLOW_BOOT_MS
        # If the clock jumped, err on the player's side.
        self._add(passed if plausible else asked if full else 0)
        return plausible or full

    def resume_ticking(self, parked: "list[int]") -> None:
        """After a soft reset, through which the ticks ran on."""
        self.seconds, self.milliseconds, ticks, _, _ = parked
        self._add(max(0, time.ticks_diff(self._ticks, ticks)))
