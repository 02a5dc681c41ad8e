"""Going dark; how deeply to sleep, for how long, and what to keep through it."""

import time

from micropython import const

from badge.drivers import power
from badge.drivers.clock import BOOT_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.system.app import App

_WAKING_MS = const(50)  # into a light sleep and out of it
_FIGHT_DOZE = const(120)  # seconds of light sleep in an open fight, before deep sleep
_BOUNCE_MS = const(30)
# Seconds between checkpoints with no countdown.
_IDLE_WAKE = const(3600)
_RESTING_WAKE = const(120)
# Seconds between looks at a stuck button.
_STUCK_LEAST = const(5)
_STUCK_MOST = const(300)


def darken(app: "App") -> None:
    session = app.session
    app.ui.darken()
    app.lit = app.attended = session.no_radio = False
    app.board.buttons.forget()
    app.doze_until = session.now + _FIGHT_DOZE if session.act and not app.empty else 0
    app.memory["faults"], app.memory["dark_at"] = 0, session.now
    app.memory.pop("restarted", None)
    app.checkpoint()
    if session.journal and not app.empty:
        session.journal.tidy()


def _next_wake(app: "App") -> int:
    """Seconds until something must be done in the dark."""
    session = app.session
    left = session.due_in()
    if left is None or left <= 0 or app.empty:
        resting = "rest" in session.body and "paused" not in session.body
        longest = _RESTING_WAKE if resting else _IDLE_WAKE
    else:
        longest = min(app.checkpoint_in(left), left)
    alarm = session.alarm_in()
    warning = alarm and alarm - session.settings["warn_before"]
    sooner = [wait for wait in (warning, session.quiet_turn_in()) if wait and wait > 0]
    return min([longest] + sooner)


def rest(app: "App") -> bool:
    """Sleep: lightly early in a fight, so that the next press is answered at once.

    Deep sleep ends in a reboot. False if there was no time to sleep at all.
    """
    session = app.session
    stuck = app.memory["stuck"] = power.arm(app.board.buttons)
    asked = _next_wake(app) * 1000 - app.clock.milliseconds
    dozing = (app.doze_until - session.now) * 1000
    if stuck:
        # A C3 cannot wake on a release, and its light sleep would wake at once: look now and then.
        stuck_for = session.now - app.memory.setdefault("since", session.now)
        asked, dozing = min(asked, 1000 * min(_STUCK_MOST, _STUCK_LEAST + stuck_for)), 0
        if asked <= 2 * BOOT_MS:
            return False
    else:
        app.memory.pop("since", None)
    if dozing <= 0 and asked > 2 * BOOT_MS:
        app.park(asked - BOOT_MS, app.needs_radio(), session.real["n"])
        power.sleep(asked - BOOT_MS)
    _doze(app, max(10, min(asked, dozing) if dozing > 0 else asked), stuck)
    return True


def _doze(app: "App", milliseconds: int, stuck: str) -> None:
    buttons = app.board.buttons
    app.checkpoint(False, milliseconds)
    power.watchdog(power.WATCHDOG_SECONDS + milliseconds // 1000)
    power.doze(milliseconds)
    power.watchdog(power.WATCHDOG_SECONDS)
    app.clock.tick(milliseconds + _WAKING_MS)
    app.by_player = app.wants_light = power.woken_by_player(stuck)
    buttons.attach()
    time.sleep_ms(_BOUNCE_MS)
    buttons.forget()
