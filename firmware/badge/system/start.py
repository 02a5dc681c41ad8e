"""Starts the badge and stands guard: a fault ends in a restart, and a run of them in safe mode."""

import sys

from badge.drivers import power
from badge.drivers.board import Board
from badge.drivers.clock import Clock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from badge.system.app import App

_FAULTS_IN_A_ROW = 3
_UNPARKED_MS = 40_000  # from the last checkpoint to the end of a hang and the boot after it

app: "App | None" = None  # a global, so that it can be inspected in the REPL after Ctrl-C


def _note(memory: "dict[str, Any]", fault: str) -> None:
    """A hang has no text. The screens start afresh, since one of them may be the cause."""
    memory["faults"], memory["fault"] = memory.get("faults", 0) + 1, fault
    for key in ("stack", "practice", "radio"):
        memory.pop(key, None)
    if "clock" in memory:
        memory["clock"][4] += _UNPARKED_MS


def start() -> None:
    global app
    clock, memory, cause = Clock(), power.recall(), power.cause()
    # "running" is cleared before each restart that is meant, so any other is a fault.
    if cause == power.SOFT:
        memory["faults"] = 0  # a laptop may have mended it
    elif cause in (power.WATCHDOG, power.HARD) and memory.get("running"):
        _note(memory, "panic" if cause == power.HARD else "")
    if cause != power.DEEP_SLEEP:
        memory["running"] = True
        power.keep(memory)
    try:
        dog = power.watchdog(8)
        if memory.get("faults", 0) < _FAULTS_IN_A_ROW:
            if cause != power.DEEP_SLEEP and not memory.get("radio"):
                from badge.system.upkeep import tend

                tend(memory, dog.feed)
                del tend  # or its module would stay in RAM
            board = Board()
            if memory.get("radio") and not power.woken_by_timer():
                board.start_radio()  # before the heap grows into the memory that it needs
            from badge.system.app import App

            app = App(board, clock, dog, memory)
            app.run()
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
        _note(memory, repr(error)[:80])
        memory["running"] = False
        power.keep(memory)
        power.restart()
    from badge.system import safe

    safe.start()
