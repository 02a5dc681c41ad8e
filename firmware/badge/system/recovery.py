"""Finds the game, the time and the player's place after a boot."""

import os

from micropython import const

from badge.drivers import power, rtc
from badge.drivers.clock import PARKED_FOR
from badge.session import StackEntry
from badge.store.journal import Journal
from badge.store.opening import NewerFormat, expect, open_journal
from badge.system.app import USB_AWAKE, App
from badge.system.attention import read_battery

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

    from machine import WDT

    from badge.drivers.board import Board
    from badge.drivers.clock import Clock
    from badge.drivers.types import Memory

_RESERVE = const("/spare/reserve")
_LONGEST_OFF = const(7 * 24 * 3600)  # a clock chip that claims more has jumped
_MS_PER_DRIFT_SECOND = const(15_000)  # the sleep timer may be wrong by a second in this long


def resume(board: "Board", clock: "Clock", dog: "WDT", memory: "Memory") -> App:
    app = App(board, clock, dog, memory, *_open_game(dog.feed))
    read_battery(app)
    restore(app)
    for button in board.buttons.all:  # pressed during a boot that the timer began
        if button.down and button.name not in memory.get("stuck", ""):
            board.buttons.touched = True
    return app


def _open_game(busy: "Callable[[], None]") -> "tuple[Journal | None, str]":
    """The journal; or none, and the route of the screen that says why."""
    names = os.listdir("/")
    found = [int(name[4:]) for name in names if name.startswith("game") and name[4:].isdigit()]
    if not found:
        return None, "shell.notice.blank"
    try:
        journal = open_journal("/game%d" % max(found), busy)
    except NewerFormat:
        return None, "shell.notice.newer"
    journal.reserve, journal.witness = _RESERVE, "/spare/last/event"
    load = journal.state["load"]
    if not load:
        return None, "shell.notice.unreadable"
    # Passed as keywords, the keys become interned names, which are a sixth of a string's size.
    load["settings"] = dict(**load["settings"])
    load["characters"] = [dict(**character) for character in load["characters"]]
    return journal, ""


def _just_loaded(journal: Journal, known: int) -> bool:
    """The desk has set the time, and the firmware has not run since."""
    from badge.store.backwards import newest_first

    try:
        last = next(newest_first(journal))
    except (OSError, StopIteration):
        return False
    return "wall" in last and last["t"] == known


def _find_time(app: App, parked: "list[int] | None") -> bool:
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
        elif parked and 1 < abs(ahead) <= 2 + parked[PARKED_FOR] // _MS_PER_DRIFT_SECOND:
            clock.seconds = max(known, clock.seconds + ahead)  # the sleep timer drifted
    session.now = clock.seconds
    return lost


def restore(app: App) -> None:
    """Pick the game up where it was: the time, the player's place, and whether to light up."""
    session, memory = app.session, app.memory
    journal = session.journal
    folder = journal.folder if journal else ""
    parked = memory.get("clock") if memory.get("game") == folder else None
    if _find_time(app, parked):
        memory["lost"] = True
    slept = power.cause() == power.DEEP_SLEEP and "clock" in memory
    app.awake_until = 0 if slept else session.now + USB_AWAKE
    app.battery_read_at, app.saved_at = session.now, session.mark.get("t", 0)
    if journal and (slept or parked and "restarted" in memory):  # RTC memory has the last event
        expect(journal, memory.get("n", 0) if parked else 0)
    elif journal:
        from badge.system.upkeep import witnessed

        expect(journal, witnessed(journal))
    in_place = parked and memory.get("n") == session.real["n"]
    noted = "fault" in memory or "lost" in memory or "mended" in memory or "full" in session.mark
    if noted and not app.empty or journal and journal.damage:
        from badge.system.faults import report

        report(session, memory)
    if in_place and "stack" in memory and not session.real["notice"]:
        session.stack = [StackEntry(*entry) for entry in memory["stack"]]
        session.practise(memory.get("practice"))
    elif session.act and session.alarm_in() is None and not session.real["notice"]:
        session.resume()
    app.parked_with_radio = memory.get("radio", False)
    rtc.forget_place(memory)  # from here the memory is for a crash, which starts at home
    memory["game"], memory["running"] = folder, True
    app.checkpoint(not slept or power.woken_by_timer())
    app.by_player = slept and power.woken_by_player(memory.get("stuck", ""))
    app.wants_light = not slept or app.by_player
