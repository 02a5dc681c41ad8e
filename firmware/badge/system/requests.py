"""What a screen may ask of the main loop, which has the hardware."""

import time

from micropython import const

from badge.session import BATTERY_NOTED, SELFTEST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator

    from badge.system.app import App

_BATTERY_QUIET = const(3600)  # seconds with no warning, once the player has acknowledged one


def serve(app: "App") -> "Iterator[int]":
    request, app.session.request = app.session.request, ""
    if request == SELFTEST:
        from badge.system.selftest import on_badge

        yield from on_badge(app)
        app.idle_since = time.ticks_ms()
    elif request == BATTERY_NOTED:
        app.memory["battery"] = app.session.now + _BATTERY_QUIET
    app.checkpoint()
