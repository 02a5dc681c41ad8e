"""Finds the game and the time after a boot, and puts on record whatever went wrong before it."""

import os

from badge.drivers import power
from badge.session import NotSaved
from badge.store.journal import Journal, NewerFormat
from badge.system.app import USB_AWAKE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    from badge.session import Session
    from badge.system.app import App

_LONGEST_OFF = 7 * 24 * 3600  # a clock chip that claims more has jumped


def open_game(busy: "Callable[[], None]") -> "tuple[Journal | None, str]":
    """The journal; or none, and the route of the screen that says why."""
    names = os.listdir("/")
    found = [int(name[4:]) for name in names if name[:4] == "game" and name[4:].isdigit()]
    if not found:
        return None, "shell.notice.blank"
    try:
        journal = Journal("/game%d" % max(found), busy)
    except NewerFormat:
        return None, "shell.notice.newer"
    journal.reserve, journal.witness = "/spare/reserve", "/spare/last/event"
    return (journal, "") if journal.state["load"] else (None, "shell.notice.unreadable")


def _just_loaded(journal: "Journal", known: int) -> bool:
    """The desk has set the time, and the firmware has not run since."""
    try:
        last = next(journal.newest_first())
    except (OSError, StopIteration):
        return False
    return "wall" in last and last["t"] == known


def find_time(app: "App", parked: "list[int] | None") -> bool:
    """Set the clock, and say whether time is missing from it."""
    session, clock, cause = app.session, app.clock, power.cause()
    mark, journal = session.mark, session.journal
    known = max(session.real["t"], mark.get("t", 0))
    if not parked:
        lost = not (cause == power.SOFT and journal and _just_loaded(journal, known))
    elif cause == power.SOFT:
        lost = False
        clock.resume_ticking(parked)
    else:
        lost = not clock.resume(parked, cause == power.DEEP_SLEEP and power.woken_by_timer())
    clock.seconds = max(clock.seconds, known)
    chip = app.board.chip_seconds()
    if chip is not None and "chip" in mark:
        ahead = chip - mark["chip"] - clock.seconds
        if lost and -2 <= ahead <= _LONGEST_OFF:
            clock.seconds += max(0, ahead)
            lost = False
        elif parked and 1 < abs(ahead) <= 2 + parked[4] // 15000:
            clock.seconds = max(known, clock.seconds + ahead)  # the sleep timer drifted
    session.now = clock.seconds
    return lost


def report(session: "Session", memory: "dict[str, Any]") -> None:
    journal, mark = session.journal, session.mark
    fault, lost = memory.pop("fault", None), memory.pop("lost", False)
    damage = memory.pop("mended", [])
    if not journal:
        return
    if lost:
        mark["lost"] = 1
    if lost or fault is not None:
        mark["boot"] = mark.get("boot", 0) + 1
    if "full" in mark and "reserve" in os.listdir("/spare" if "spare" in os.listdir("/") else "/"):
        del mark["full"]
    damage += journal.damage
    # A notice that events were lost gives way to no other until it has been read.
    notice = "damage" if "journal" in damage else session.real["notice"]
    try:
        if damage:
            notice = "damage" if notice == "damage" else "mended"
            session.record("damage", {"notice": notice}, files=damage)
            journal.repair()
        if fault is not None:
            session.record("crash" if fault else "hang", {"notice": notice or "fault"}, error=fault)
        if lost and session.due_in() is not None:
            session.record("interrupt", {"cuts": session.real["cuts"] + 1})
    except (NotSaved, OSError):
        session.real["notice"] = notice or "unsaved"


def restore(app: "App") -> None:
    """Pick the game up where it was: the time, the player's place, and whether to light up."""
    session, memory = app.session, app.memory
    journal = session.journal
    folder = journal.folder if journal else ""
    parked = memory.get("clock") if memory.get("game") == folder else None
    if find_time(app, parked):
        memory["lost"] = True
    slept = power.cause() == power.DEEP_SLEEP and "clock" in memory
    app.awake_until = 0 if slept else session.now + USB_AWAKE
    app.started, app.saved_at = session.now, session.mark.get("t", 0)
    if journal and slept:
        journal.expect(memory.get("n", 0) if parked else 0)
    elif journal:
        from badge.system.upkeep import witnessed

        journal.expect(witnessed(journal))
    if not app.empty or journal and journal.damage:
        report(session, memory)
    if parked and "stack" in memory and not session.real["notice"]:
        session.stack = memory["stack"]
        session.practise(memory.get("practice"))
    elif session.act and session.due_in() is None and not session.real["notice"]:
        session.resume()
    # From here the memory serves a crash or a hang, after which the screens start afresh.
    for key in ("stack", "practice", "radio"):
        memory.pop(key, None)
    memory["game"], memory["running"] = folder, True
    app.checkpoint(not slept or power.woken_by_timer())
    app.by_player = slept and power.woken_by_player(memory.get("stuck", ""))
    app.wants_light = not slept or app.by_player
