"""Makes and changes a local copy of a badge's game folder, with the badge's own store code."""

from binascii import crc32
from pathlib import Path
from typing import Any

from badge.body import wounds
from badge.store import records
from badge.store.journal import Journal
from badge.store.state import character

Load = dict[str, Any]


def moves_file(moves: list[dict[str, Any]]) -> tuple[str, bytes] | None:
    """One character's fencing moves: the file's name for the load, and its content.

    The name follows the content, so a new table never replaces one that the journal still names.
    """
    if not moves:
        return None
    data = records.seal(len(moves)) + b"".join(records.seal(move) for move in moves)
    return moves_name(data), data


def moves_name(data: bytes) -> str:
    return f"moves-{crc32(data):08x}"


def counted_moves(data: bytes) -> dict[str, int]:
    """A character's `moves` as the roster gave them, from the file."""
    moves = [records.unseal(line + b"\n") for line in data.split(b"\n")[1:]]
    return {move["name"]: move["uses"] for move in moves if move and move["uses"]}


def badge_time(journal: Journal) -> int:
    """The badge's clock, in seconds since check-in, when it last wrote it down."""
    return int(max(journal.state["t"], journal.mark.get("t", 0)))


def _record(journal: Journal, event: str, wall: int, changes: dict[str, Any]) -> None:
    journal.mark.pop("lost", None)  # with a wall time, the events that follow are exact again
    journal.append(
        {
            "event": event,
            "t": badge_time(journal),
            "wall": wall,
            "who": changes.get("who", journal.state["who"]),
            "boot": journal.mark.get("boot", 0),
            "set": changes,
        }
    )
    journal.repair()


def _changes(journal: Journal, load: Load) -> dict[str, Any]:
    """The new load. Another spare does not inherit the card and the wounds of the last one."""
    old, new = (
        [spare["name"] for spare in each["characters"][1:]]
        for each in (journal.state["load"], load)
    )
    if old != new and journal.state["bench"] and not journal.state["who"]:
        return {"load": load, "bench": None}
    return {"load": load}


def create(folder: Path, load: Load, wall: int, first_code: int = 1) -> None:
    """A fresh game. `wall` is the laptop's Unix time."""
    _record(Journal(str(folder)), "checkin", wall, {"load": load, "code": first_code})


def update(folder: Path, load: Load, wall: int) -> None:
    """New settings or a changed character. Opened cells and wounds stay."""
    journal = Journal(str(folder))
    _record(journal, "update", wall, _changes(journal, load))


def replace(folder: Path, load: Load, wall: int, first_code: int = 1) -> None:
    """Carry the game of a lost badge on to another, whose number and key `load` holds."""
    journal = Journal(str(folder))
    journal.mark.pop("chip", None)  # the reading of the old badge's clock chip
    changes = {**_changes(journal, load), "code": first_code, "wrong": 0, "locked": 0}
    _record(journal, "replace", wall, changes)


def summary(journal: Journal) -> dict[str, Any]:
    """The character, the cells left and the wounds, as `status` reports them."""
    state, now = journal.state, badge_time(journal)
    body = wounds.settle(state["body"], now)
    return {
        "character": character(state),
        "left": {side: state[side].count(".") for side in ("armed", "unarmed")},
        "state": wounds.state(body),
        "dies_in": wounds.dies_in(body, now),
    }
