"""Starts the highest-numbered firmware folder. An update appears by one rename, whole.

Damaged bytecode can do anything, so after a restart none runs until the folder matches its `build`.
"""

import gc
import os
import sys
import time

import machine
import micropython

_woke = machine.reset_cause() == machine.DEEPSLEEP_RESET


def _is_whole(folder: str) -> bool:
    from hashlib import sha256

    total = sha256()
    try:
        for name in sorted(os.listdir(folder)):
            if name != "build":
                total.update(name.encode())
                with open(folder + "/" + name, "rb") as file:
                    while data := file.read(1024):
                        total.update(data)
        with open(folder + "/build", "rb") as file:
            return total.digest()[:8].hex().encode() in file.read()
    except OSError:
        return False


def _run(folder: str) -> None:
    path = sys.path[:]
    # Ctrl-C is read from the port between two steps, so that it never lands inside a save.
    micropython.kbd_intr(-1)
    machine.WDT(timeout=8000)
    gc.threshold(49152)  # bytes allocated; see modules.py
    try:
        whole = _woke or _is_whole(folder)
        sys.path[:0] = [folder] if whole else ["/spare", folder]
        name = "start" if whole else "safe"
        __import__("badge")
        try:
            __import__("badge.system")
        except ImportError:  # an update replaces this file first: the rest may be of version 1.0
            __import__("badge.core")
            __import__("badge." + name, None, None, ["start"]).start()
        for milliseconds in __import__("badge.system." + name, None, None, ["steps"]).steps():
            time.sleep_ms(milliseconds)
    except Exception as error:
        if not _woke:
            raise
        sys.print_exception(error)
        machine.reset()
    finally:
        sys.path[:] = path
        machine.WDT(timeout=3_600_000)  # it cannot be stopped, and must not fire in a transfer
        micropython.kbd_intr(3)


_found = [int(name[2:]) for name in os.listdir("/") if name[:2] == "fw" and name[2:].isdigit()]
if _found:
    _run("/fw%d" % max(_found))
