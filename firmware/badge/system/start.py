"""Starts the badge and catches its faults. One ends in a restart, and three in the safe screen."""

import sys

from micropython import const

from badge.drivers import power
from badge.drivers.board import Board
from badge.drivers.clock import PARKED_FOR, Clock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator

    from badge.drivers.types import Memory
    from badge.system.app import App

_FAULTS_IN_A_ROW = const(3)
_UNPARKED_MS = const(40_000)  # from the last checkpoint to the end of a hang and the boot after it
_FRAMES_KEPT = const(3)

app: "App | None" = None  # a global, so that it can be inspected in the REPL after Ctrl-C


def _where(error: Exception) -> "list[str]":
    """The innermost frames of a traceback, such as "badge/screen/words.py:97"."""
    import io

    text = io.StringIO()
    sys.print_exception(error, text)
    places = []
    for line in text.getvalue().split("\n"):
        if line.startswith('  File "badge'):
            _, module, rest = line.split('"')
            number = rest.split()[2].rstrip(",")  # rest is ", line 97, in say"
            places.append("%s.py:%s" % (module.replace(".", "/"), number))
    return list(reversed(places))[:_FRAMES_KEPT]


def _note_fault(memory: "Memory", fault: str, where: "list[str]") -> None:
    """The screens start afresh, since one of them may be the cause."""
    memory["faults"] = memory.get("faults", 0) + 1
    memory["fault"], memory["where"] = fault, where
    power.forget_place(memory)
    if "clock" in memory:
        memory["clock"][PARKED_FOR] += _UNPARKED_MS


def _boot(clock: Clock, memory: "Memory") -> "App":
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
    clock, memory, cause = Clock(), power.recall(), power.cause()
    if cause == power.SOFT:
        memory["faults"] = 0  # a laptop may have mended it
    elif cause in (power.WATCHDOG, power.HARD) and memory.get("running"):
        _note_fault(memory, "panic" if cause == power.HARD else "", [])
    if cause != power.DEEP_SLEEP:
        memory["running"] = True
        power.keep(memory)
    try:
        if memory.get("faults", 0) < _FAULTS_IN_A_ROW:
            app = _boot(clock, memory)
            from badge.system import loop

            yield from loop.steps(app)
    except KeyboardInterrupt:
        memory["running"] = False
        power.keep(memory)
        if app:
            app.hand_over()
        raise
    except Exception as error:
        if app:
            app = None  # it may be memory that ran out
            memory["clock"] = clock.park(0)
        sys.print_exception(error)
        _note_fault(memory, repr(error)[:80], _where(error))
        memory["running"] = False
        power.keep(memory)
        power.restart()
    from badge.system import safe

    yield from safe.steps()
