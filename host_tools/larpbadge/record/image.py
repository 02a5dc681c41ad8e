"""Makes and changes a local copy of a badge's game folder, with the badge's own store code."""

from badge.store.journal import Journal
from badge.store.types import Load

Changes = dict[str, object]


def badge_time(journal: Journal) -> int:
    """The badge's clock, in seconds since check-in, when it last wrote it down."""
    return int(max(journal.state["t"], journal.mark.get("t", 0)))


def _record(journal: Journal, event: str, wall: int, changes: Changes) -> None:
    journal.mark.pop("lost", None)  # with a wall time, the events that follow are exact again
    journal.append(
        {
            "event": event,
            "t": badge_time(journal),
            "wall": wall,
            "who": journal.state["who"],
            "boot": journal.mark.get("boot", 0),
            "set": changes,
        }
    )
    journal.repair()


def _changes(journal: Journal, load: Load) -> Changes:
    """The new load. Another spare does not inherit the card and the wounds of the last one."""
    old, new = (
        [spare["name"] for spare in each["characters"][1:]]
        for each in (journal.state["load"], load)
    )
    if old != new and journal.state["bench"] and not journal.state["who"]:
        return {"load": load, "bench": None}
    return {"load": load}


def create(journal: Journal, load: Load, wall: int, first_code: int, more: Changes) -> None:
    """A fresh game. `wall` is the laptop's Unix time, and `more` is what the rule sets set."""
    _record(journal, "checkin", wall, {"load": load, "code": first_code, **more})


def update(journal: Journal, load: Load, wall: int, more: Changes) -> None:
    """New settings or a changed character. What was played stays."""
    _record(journal, "update", wall, {**_changes(journal, load), **more})


def replace(journal: Journal, load: Load, wall: int, first_code: int, more: Changes) -> None:
    """Carry the game of a lost badge on to another, whose number and key `load` holds."""
    journal.mark.pop("chip", None)  # the reading of the old badge's clock chip
    changes = {**_changes(journal, load), "code": first_code, "wrong": 0, "locked": 0, **more}
    _record(journal, "replace", wall, changes)
