"""Tells callgrind where the stand-ins begin and end, so that their instructions are left out.

`instructions.py` has callgrind write its count out before each `unsetenv`, and zero it before
each `getenv`. The firmware can call neither.
"""

from os import getenv, unsetenv

import board_console
import board_flash
import board_link as link
import board_machine
import board_radio
import board_time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

_depth = 1  # of calls into the stand-ins; it starts inside them


def enter() -> "Any":  # None, so that a lambda can go on with `or`
    global _depth
    if not _depth:
        unsetenv("-")
    _depth += 1


def leave(result: object = None) -> object:
    global _depth
    _depth -= 1
    if not _depth:
        getenv("-")
    return result


def start_job() -> None:
    global _depth
    _depth = 1
    leave()


def _uncounted(function: "Callable[..., Any]", arguments: "int | None") -> "Callable[..., Any]":
    """With a known number of arguments nothing is allocated, so every call costs the same."""

    def general(*args: object, **options: object) -> object:
        enter()
        try:
            return function(*args, **options)
        finally:
            leave()

    fixed: "dict[int | None, Callable[..., Any]]" = {
        0: lambda: enter() or leave(function()),
        1: lambda a: enter() or leave(function(a)),
        2: lambda a, b=None: enter() or leave(function(a, b)),
        3: lambda a, b, c: enter() or leave(function(a, b, c)),
        4: lambda a, b, c, d: enter() or leave(function(a, b, c, d)),
    }
    return fixed.get(arguments, general)


def _calibrate() -> None:
    """Leaves counts of an empty loop with and without a wrapper, to price the wrapper itself."""
    global _depth
    depth = _depth
    for function in (_uncounted(isinstance, 2), isinstance):
        start_job()
        for _ in range(100):
            function(1, int)
        enter()
    _depth = depth


def install() -> None:
    link.probes["calibrate"] = _calibrate
    for owner, names, arguments in (
        (link, "ask call", None),
        (board_time, "ticks_ms ticks_us time time_ns", 0),
        (board_time, "sleep_ms sleep_us", 1),
        (board_time, "ticks_diff ticks_add", 2),
        (board_time, "gmtime localtime mktime", None),
        (board_flash.Flash, "readblocks writeblocks", 4),
        (board_flash.Flash, "ioctl", 3),
        (board_machine, "_call", None),
        (board_machine.Pin, "__init__ init", None),
        (board_machine.Pin, "__call__ value", 2),
        (board_machine.SPI, "write", 2),
        (board_machine.I2C, "writeto writevto", None),
        (board_machine.WDT, "feed", 1),
        (board_radio.WLAN, "__init__", None),
        (board_radio.ESPNow, "any", 1),
        (board_radio.ESPNow, "recv", 2),
        (board_console.select.poll, "poll ipoll", 2),
    ):
        for name in names.split():
            setattr(owner, name, _uncounted(getattr(owner, name), arguments))
