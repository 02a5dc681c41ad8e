"""Debounced buttons. A tap queues its name, and a hold the name in capitals."""

import time

from machine import Pin
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.drivers.types import ButtonsProfile

RESIDENT = True

HOLD_MS = 800
_STEADY_MS = const(20)


class Button:
    def __init__(self, name: str, number: int, pull: "int | None") -> None:
        self.name, self._number, self._pull = name, number, pull
        self.attach()
        self.down = self.reading = not self.pin()
        self.changed = self.since = time.ticks_ms()
        self.spent = self.down  # this press has had its effect, or must have none

    def attach(self) -> None:
        """Sleep hands a wake pin to the RTC. This takes it back."""
        self.pin = Pin(self._number, Pin.IN, self._pull)  # type: ignore[arg-type]


class Buttons:
    def __init__(self, profile: "ButtonsProfile") -> None:
        pull = Pin.PULL_UP if profile["pull_up"] == "internal" else None
        pins = ("a", profile["a"]), ("b", profile["b"]), ("c", profile.get("c"))
        self.all = [Button(name, pin, pull) for name, pin in pins if pin is not None]
        self.queue: "list[str]" = []
        self.touched = False  # a button went down since this was last cleared
        self.held = 0  # for how many milliseconds a live press has lasted
        self.noise = 0  # the last press's length in microseconds, for the dice
        self._pressed_us = time.ticks_us()

    def attach(self) -> None:
        for button in self.all:
            button.attach()

    def poll(self) -> None:
        now = time.ticks_ms()
        self.held = 0
        for button in self.all:
            reading = not button.pin()
            if reading != button.reading:
                button.reading, button.changed = reading, now
            elif reading != button.down:
                if time.ticks_diff(now, button.changed) >= _STEADY_MS:
                    self._flip(button)
            elif reading and not button.spent:
                self.held = time.ticks_diff(now, button.since)
                if self.held >= HOLD_MS:
                    self.held, button.spent = 0, True
                    self.queue.append(button.name.upper())

    def _flip(self, button: Button) -> None:
        if button.reading:
            self.touched = True
            self._pressed_us = time.ticks_us()
            button.since, button.spent = button.changed, False
            for other in self.all:
                if other.down and not other.spent:  # two at once is a squeeze in a pocket
                    other.spent = button.spent = True
        elif not button.spent:
            self.noise = time.ticks_diff(time.ticks_us(), self._pressed_us)
            self.queue.append(button.name)
        button.down = button.reading

    def busy(self) -> bool:
        """A press is under way and may yet have an effect."""
        return any(button.reading and not (button.down and button.spent) for button in self.all)

    def forget(self) -> None:
        """Presses so far, and those still held, do nothing."""
        for button in self.all:
            button.down = button.reading = not button.pin()
            button.spent = True
        self.queue.clear()
        self.touched = False
