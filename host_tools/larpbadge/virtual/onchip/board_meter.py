"""Tells callgrind where the stand-ins begin and end, so that their instructions are left out.

`instructions.py` has callgrind write its count out before each `getppid`, and zero it before
each `getpgrp`. MicroPython calls neither.
"""

import board_console
import board_flash
import board_link as link
import board_machine
import board_radio
import board_time

enter = link.libc.func("i", "getppid", "")
leave = link.libc.func("i", "getpgrp", "")
_inside = False


def _uncounted(function: object) -> object:
    def wrapper(*args: object, **options: object) -> object:
        global _inside
        if _inside:
            return function(*args, **options)
        enter()
        _inside = True
        try:
            return function(*args, **options)
        finally:
            _inside = False
            leave()

    return wrapper


def _calibrate() -> None:
    """Leaves counts of an empty loop with and without a wrapper, to price the wrapper itself."""
    global _inside
    _inside = False
    for function in (_uncounted(max), max):
        leave()
        for _ in range(100):
            function(1, 2)
        enter()
    _inside = True


def install() -> None:
    link.probes["calibrate"] = _calibrate
    for owner, names in (
        (link, "ask call"),
        (board_time, "sleep_ms sleep_us ticks_ms ticks_us ticks_diff ticks_add time time_ns"),
        (board_flash.Flash, "readblocks writeblocks ioctl"),
        (board_machine, "_call"),
        (board_machine.Pin, "__init__ init __call__ value"),
        (board_machine.SPI, "write"),
        (board_machine.I2C, "writeto writevto"),
        (board_machine.WDT, "feed"),
        (board_radio.WLAN, "__init__"),
        (board_radio.ESPNow, "any recv"),
        (board_console.select.poll, "poll ipoll"),
    ):
        for name in names.split():
            setattr(owner, name, _uncounted(getattr(owner, name)))
