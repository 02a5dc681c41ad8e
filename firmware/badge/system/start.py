"""Starts the badge and catches its faults. One ends in a restart, and three in the safe screen."""

from micropython import const

from badge.drivers import rtc
from badge.drivers.board import Board
from badge.drivers.clock import Clock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator

    from badge.drivers.types import Memory
    from badge.system.app import App

RESIDENT = True

_FAULTS_IN_A_ROW = const(3)

app: "App | None" = None  # a global, so that it can be inspected in the REPL after Ctrl-C


def _begin(memory: "Memory") -> None:
    """From here until a sleep, a reset counts as a fault."""
    from badge.drivers import power

    cause = power.cause()
    if cause == power.SOFT:
        memory["faults"] = 0  # a laptop may have mended it
    elif cause in (power.WATCHDOG, power.HARD) and memory.get("running"):
        from badge.system.faults import note

        note(memory, "panic" if cause == power.HARD else "", [])
    if cause != power.DEEP_SLEEP:
        memory["running"] = True
        rtc.keep(memory)


def _boot(clock: Clock, memory: "Memory") -> "App":
    from badge.drivers import power

    dog = power.watchdog(power.WATCHDOG_SECONDS)
    if power.cause() != power.DEEP_SLEEP and not memory.get("radio"):
        from badge.system.upkeep import tend

        tend(memory, dog.feed)
    board = Board()
    if memory.get("radio") and not power.woken_by_timer():
        board.start_radio()  # before the heap grows into the memory that it needs
    from badge.system.recovery import resume

    return resume(board, clock, dog, memory)


def steps() -> "Iterator[int]":
    """The whole firmware. After each step it yields the milliseconds to wait before the next."""
    global app
    clock, memory = Clock(), rtc.recall()
    _begin(memory)
    try:
        if memory.get("faults", 0) < _FAULTS_IN_A_ROW:
            app = _boot(clock, memory)
            from badge.system import loop

            yield from loop.steps(app)
    except KeyboardInterrupt:
        memory["running"] = False
        rtc.keep(memory)
        if app:
            app.hand_over()
        raise
    except Exception as error:
        if app:
            app = None  # it may be memory that ran out
            memory["clock"] = clock.park(0)
        try:
            from badge.system.faults import note_crash

            note_crash(memory, error)
        finally:
            rtc.restart()  # if there was no room to note it, the next boot counts a panic
    from badge.system import safe

    yield from safe.steps()
