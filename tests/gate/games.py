"""Games on paper: a badge's files made by the store's own code, with no badge."""

import csv

from badge.games.house import card
from badge.store import records
from badge.store.opening import open_journal
from larpbadge.record import loads
from larpbadge.record.reading import Reading, local_copy

ROSTER = [
    {"name": "Rook", "player": "Ann", "armed": "4/8/14/13/3", "level": "steel"},
    {"name": "Грач", "player": "Оля", "armed": "8/8/14/9/3", "level": "silver"},
    {"name": "Miller", "player": "Bob", "spare": "Ghost"},
    {"name": "Ghost", "player": "Bob"},
]


def write_roster(game, rows):
    with open(game.path / "roster.csv", "w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(dict.fromkeys(key for row in rows for key in row)))
        writer.writeheader()
        writer.writerows(rows)


def checked_in(game, name="Rook", number=1):
    cast = game.cast()
    parcel = loads.parcel(game, number, loads.party(cast, cast.find(name)))
    return loads.written("checkin", None, parcel, 1)


def with_events(files, events):
    """The files after `events(state)` has yielded its events."""
    with local_copy(files) as folder:
        journal = open_journal(str(folder))
        for event in events(journal.state):
            journal.append({"t": journal.state["t"] + 5, "who": journal.state["who"], **event})
        return {path.name: path.read_bytes() for path in folder.iterdir()}


def with_reveals(files, count):
    def reveals(state):
        for index in range(count):
            side = state["armed"] if "." in state["armed"] else card.COVERED
            cell, value = side.index("."), index % 5
            opened = {"armed": card.opened(side, cell, value)}
            yield {"event": "reveal", "side": "armed", "cell": cell, "value": value, "set": opened}

    return with_events(files, reveals)


def with_change(files, **changes):
    return with_events(files, lambda state: [{"event": "master", "set": changes}])


def resealed(files, name, index, edit):
    """One record edited by someone who knows to make its checksum again."""
    lines = files[name].splitlines(keepends=True)
    value = records.unseal(lines[index])
    edit(value)
    lines[index] = records.seal(value)
    return {**files, name: b"".join(lines)}


def read(files):
    return Reading(files, 0)
