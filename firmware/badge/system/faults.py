"""Notes a crash or a hang through the restart, and journals whatever went wrong before a boot."""

import io
import os
import sys

from micropython import const

from badge.drivers import rtc
from badge.drivers.clock import PARKED_FOR

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.drivers.types import Memory
    from badge.session import Session

_UNPARKED_MS = const(40_000)  # from the last checkpoint to the end of a hang and the boot after it
_FRAMES_KEPT = const(3)


def _where(error: Exception) -> "list[str]":
    """The innermost frames of a traceback, such as "badge/screen/words.py:97"."""
    text = io.StringIO()
    sys.print_exception(error, text)
    places = []
    for line in text.getvalue().split("\n"):
        if line.startswith('  File "badge.'):  # not the pack's own frames, which load a module
            _, module, rest = line.split('"')
            number = rest.split()[2].rstrip(",")  # rest is ", line 97, in say"
            places.append("%s.py:%s" % (module.replace(".", "/"), number))
    return list(reversed(places))[:_FRAMES_KEPT]


def note(memory: "Memory", fault: str, where: "list[str]") -> None:
    """The screens start afresh, since one of them may be the cause."""
    memory["faults"] = memory.get("faults", 0) + 1
    memory["fault"], memory["where"] = fault, where
    rtc.forget_place(memory)
    if "clock" in memory:
        memory["clock"][PARKED_FOR] += _UNPARKED_MS


def note_crash(memory: "Memory", error: Exception) -> None:
    sys.print_exception(error)
    note(memory, repr(error)[:80], _where(error))
    memory["running"] = False
    rtc.keep(memory)


def _exists(path: str) -> bool:
    try:
        return bool(os.stat(path))
    except OSError:
        return False


def report(session: "Session", memory: "Memory") -> None:
    """Journal the damage, the fault and the lost time that this boot found."""
    # Late: a crash may come from loading these, and must still be noted.
    from badge.session import NotSaved
    from badge.store.opening import repair

    journal, mark = session.journal, session.mark
    fault, where = memory.pop("fault", None), memory.pop("where", [])
    lost, damage = memory.pop("lost", False), memory.pop("mended", [])
    if not journal:
        return
    if lost:
        mark["lost"] = 1
    if lost or fault is not None:
        mark["boot"] = session.boot + 1
    if "full" in mark and _exists(journal.reserve):
        del mark["full"]
    damage += journal.damage
    # The notice that events were lost stays until it has been read, whatever else goes wrong.
    notice = "damage" if "journal" in damage else session.real["notice"]
    try:
        if damage:
            notice = "damage" if notice == "damage" else "mended"
            session.record("damage", {"notice": notice}, files=damage)
            repair(journal)
        if fault is not None:
            name, changes = "crash" if fault else "hang", {"notice": notice or "fault"}
            session.record(name, changes, error=fault, **({"where": where} if where else {}))
        if lost and session.due_in() is not None:
            session.record("interrupt", {"cuts": session.real["cuts"] + 1})
    except (NotSaved, OSError):
        session.real["notice"] = notice or "unsaved"
