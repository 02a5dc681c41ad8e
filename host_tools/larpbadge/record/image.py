"""Makes and changes a local copy of a badge's game folder, with the badge's own store code."""

from badge.store.journal import Journal
from badge.store.opening import repair
from badge.store.state import merged
from badge.store.types import Event

Changes = dict[str, object]


def badge_time(journal: Journal) -> int:
    """The badge's clock, in seconds since check-in, when it last wrote it down."""
    return int(max(journal.state["t"], journal.mark.get("t", 0)))


def record(journal: Journal, event: str, wall: int, changes: Changes, keys: Changes) -> None:
    """Add one of the desk's events. `wall` is the laptop's Unix time."""
    journal.mark.pop("lost", None)  # with a wall time, the events that follow are exact again
    if event == "replace":
        journal.mark.pop("chip", None)  # the reading of the old badge's clock chip
        journal.mark.pop("full", None)
    stored: Event = {
        "event": event,
        "t": badge_time(journal),
        "wall": wall,
        "who": journal.state["who"],
        "boot": journal.mark.get("boot", 0),
        "set": {**changes, "loaded": wall},  # a master's badge brings nothing older
    }
    journal.append(merged(stored, keys))
    repair(journal)
