"""How deeply to sleep, for how long, and what to keep through it."""

import time

from badge.drivers import power
from badge.drivers.clock import BOOT_MS
from badge.system.app import CHECKPOINT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.system.app import App

_WAKING_MS = 50  # into a light sleep and out of it


def park(app: "App", asked: int) -> None:
    """Keep the player's place through a sleep, or with 0 asked, through a restart."""
    session, memory = app.session, app.memory
    memory.update({"stack": session.stack, "practice": session.practice, "n": session.real["n"]})
    memory["radio"], memory["running"] = app.needs_radio(), asked > 0
    memory["clock"] = app.clock.park(asked)
    if not power.keep(memory):
        del memory["stack"], memory["practice"]
        power.keep(memory)


def _next_wake(app: "App") -> int:
    """Seconds until something must be done in the dark."""
    session = app.session
    left = session.due_in()
    if left is None or left <= 0 or app.empty:
        # Ages and the rest after a fight are checkpointed too, only less often.
        resting = "rest" in session.body and "paused" not in session.body
        return 120 if resting else 3600
    warning = left - session.settings["warn_before"]
    return min(CHECKPOINT - (session.now - app.saved_at), warning if warning > 0 else left)


def rest(app: "App") -> None:
    """Sleep: lightly early in a fight, so that the next press is answered at once."""
    session, clock, buttons = app.session, app.clock, app.board.buttons
    stuck = app.memory["stuck"] = power.arm(buttons)
    asked = _next_wake(app) * 1000 - clock.milliseconds
    dozing = (app.doze_until - session.now) * 1000
    if stuck:
        # A C3 cannot wake on a release, and its light sleep would wake at once: look now and then.
        since = app.memory.setdefault("since", session.now)
        asked, dozing = min(asked, 1000 * min(300, 5 + session.now - since)), 0
        if asked <= 2 * BOOT_MS:
            return time.sleep_ms(10)
    else:
        app.memory.pop("since", None)
    if dozing <= 0 and asked > 2 * BOOT_MS:
        park(app, asked - BOOT_MS)
        power.sleep(asked - BOOT_MS)
    asked = max(10, min(asked, dozing) if dozing > 0 else asked)
    app.checkpoint(False, asked)
    power.watchdog(8 + asked // 1000)
    power.doze(asked)
    power.watchdog(8)
    clock.tick(asked + _WAKING_MS)
    app.by_player = app.wants_light = power.woken_by_player(stuck)
    for button in buttons.all:
        button.attach()
    time.sleep_ms(30)  # the bounce of whatever woke it
    buttons.forget()
