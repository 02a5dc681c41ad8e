"""What a chip can be doing."""

from enum import Enum, auto

PWRON, HARD, WATCHDOG, DEEPSLEEP, SOFT = range(1, 6)  # machine.reset_cause()
EXT0, EXT1, TIMER, GPIO = 2, 3, 4, 7  # machine.wake_reason()

WAIT = object()  # in place of a result: the chip stays in its call until time or input ends it


class State(Enum):
    OFF = auto()
    HELD = auto()  # in reset, or in the ROM's loader
    BOOTING = auto()
    RUNNING = auto()
    PAUSED = auto()  # in time.sleep
    ERASING = auto()
    READING = auto()  # waiting for input, at the REPL or in a program
    SPINNING = auto()  # computing, with no sign of an end
    LIGHT_SLEEP = auto()
    DEEP_SLEEP = auto()
