"""Starts the badge and stands guard: a fault ends in a restart, and a run of them in safe mode."""

import sys

import micropython

from .drivers import power
from .drivers.board import Board
from .drivers.clock import Clock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .app import App

_FAULTS_IN_A_ROW = 3

app: "App | None" = None  # a global, so that it can be inspected in the REPL after Ctrl-C


def start() -> None:
    global app
    clock = Clock()
    memory = power.recall()
    if power.cause() == power.WATCHDOG:
        memory["faults"] = memory.get("faults", 0) + 1
        memory["fault"] = ""
        power.keep(memory)
    # Ctrl-C is read from the port between two steps, so that it never lands inside a save.
    micropython.kbd_intr(-1)
    try:
        dog = power.watchdog(8)
        if memory.get("faults", 0) < _FAULTS_IN_A_ROW:
            board = Board()
            if memory.get("radio") and not power.woken_by_timer():
                board.start_radio()  # before the heap grows into the memory that it needs
            from .app import App

            app = App(board, clock, dog, memory)
            app.run()
    except KeyboardInterrupt:
        if app:
            app.hand_over()
        raise
    except Exception as error:
        sys.print_exception(error)
        memory["faults"] = memory.get("faults", 0) + 1
        memory["fault"] = repr(error)[:80]
        memory.pop("stack", None)
        memory.pop("practice", None)
        memory.pop("radio", None)
        if app:
            memory["clock"] = clock.park(0)
        power.keep(memory)
        power.restart()
    finally:
        power.watchdog(3600)  # it cannot be stopped, and must not fire during a transfer
        micropython.kbd_intr(3)
    from .safe import wait_for_master

    wait_for_master(memory)
