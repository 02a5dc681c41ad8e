"""Finds the game and the time after a boot, and puts on record whatever went wrong before it."""

import os

from .app import USB_AWAKE
from .drivers import power
from .session import NotSaved
from .store.journal import Journal, NewerFormat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    from .app import App
    from .drivers.clock import Clock
    from .session import Session

_LONGEST_OFF = 7 * 24 * 3600  # a clock chip that claims more has jumped


def open_game(busy: "Callable[[], None]") -> "tuple[Journal | None, str]":
    """The journal; or none, and the route of the screen that says why."""
    names = os.listdir("/")
    found = [int(name[4:]) for name in names if name[:4] == "game" and name[4:].isdigit()]
    if not found:
        return None, "notice.blank"
    try:
        journal = Journal("/game%d" % max(found), busy)
    except NewerFormat:
        return None, "notice.newer"
    return (journal, "") if journal.state["load"] else (None, "notice.unreadable")


def find_time(
    session: "Session", clock: "Clock", memory: "dict[str, Any]", chip: "int | None"
) -> str:
    """Set the clock. "kept": `memory` is this game's. "lost": time is missing. Otherwise ""."""
    mark, cause = session.mark, power.cause()
    known = max(session.real["t"], mark.get("t", 0))
    parked = memory.get("clock")
    folder = session.journal.folder if session.journal else ""
    outcome = "kept"
    if parked and cause == power.SOFT and parked[0] == known:
        clock.resume_ticking(parked)
    elif parked and cause != power.SOFT and memory.get("game") == folder:
        clock.resume(parked, cause == power.DEEP_SLEEP and power.woken_by_timer())
    else:
        outcome = "" if cause == power.SOFT else "lost"
    clock.seconds = max(clock.seconds, known)
    if chip is not None and "chip" in mark:
        ahead = chip - mark["chip"] - clock.seconds
        if outcome == "lost" and -2 <= ahead <= _LONGEST_OFF:
            clock.seconds += max(0, ahead)
            outcome = ""
        elif outcome == "kept" and parked and 1 < abs(ahead) <= 2 + parked[4] // 15000:
            clock.seconds = max(known, clock.seconds + ahead)  # the sleep timer drifted
    session.now = clock.seconds
    return outcome


def report(session: "Session", memory: "dict[str, Any]", lost: bool) -> None:
    journal = session.journal
    fault = memory.pop("fault", None)
    if not journal:
        return
    if lost:
        session.mark["lost"] = 1
    if lost or fault is not None:
        session.mark["boot"] = session.mark.get("boot", 0) + 1
    try:
        if journal.damage:
            session.record("damage", {"notice": "damage"}, files=journal.damage)
            journal.repair()
        if fault is not None:
            notice = {"notice": session.real["notice"] or "fault"}
            session.record("crash" if fault else "hang", notice, error=fault)
        if lost and session.due_in() is not None:
            session.record("interrupt", {"cuts": session.real["cuts"] + 1})
    except (NotSaved, OSError):
        session.real["notice"] = "damage" if journal.damage else "unsaved"


def restore(app: "App") -> None:
    """Pick the game up where it was: the time, the player's place, and whether to light up."""
    session, clock, memory, board = app.session, app.clock, app.memory, app.board
    outcome = find_time(session, clock, memory, board.chip_seconds())
    slept = power.cause() == power.DEEP_SLEEP and bool(memory)
    app.awake_until = 0 if slept else session.now + USB_AWAKE
    app.started = app.saved_at = session.now
    if not app.empty:
        report(session, memory, outcome == "lost")
    if outcome == "kept" and "stack" in memory and not session.real["notice"]:
        session.stack = memory["stack"]
        session.practise(memory.get("practice"))
    elif session.act and session.due_in() is None and not session.real["notice"]:
        session.resume()
    session.no_radio = bool(memory.get("radio")) and not board.radio and not slept
    # From here the memory serves a crash or a hang, after which the screens start afresh.
    for key in ("stack", "practice", "radio"):
        memory.pop(key, None)
    memory["game"] = session.journal.folder if session.journal else ""
    app.checkpoint(not slept or power.woken_by_timer())
    app.by_player = slept and power.woken_by_player(memory.get("stuck", ""))
    app.wants_light = not slept or app.by_player
