"""The saved reads, opened, with each event under its character's present name."""

import contextlib
from dataclasses import dataclass

from larpbadge.game.folder import Game
from larpbadge.record import identity, register
from larpbadge.record.folder import reads
from larpbadge.record.folder.reads import Unreadable
from larpbadge.record.model import Holding, Read, Register
from larpbadge.record.reading import Reading
from larpbadge.usb.wire import Files


@dataclass(frozen=True)
class Record:
    holding: Holding
    reading: Reading | None  # the last read that opens
    earlier: list[Reading]  # the others, oldest first


def opened(game: Game, read: Read | None) -> Reading | None:
    """None if the file is damaged or gone."""
    with contextlib.suppress(Unreadable):
        if read and not read.lost:
            return reads.reading_in(register.folder(game) / read.file)
    return None


def last_files(game: Game, holding: Holding | None) -> Files:
    with contextlib.suppress(Unreadable):
        if holding and holding.last:
            return reads.files_in(register.folder(game) / holding.last.file)
    return {}


def last_playable(game: Game, holding: Holding) -> Reading | None:
    """The read from which the character would carry on."""
    return opened(game, holding.playable)


def _named(game: Game, book: Register, read: Read) -> Reading | None:
    reading = opened(game, read)
    for role in identity.roles(game, reading, read.summary["cast"]) if reading else ():
        if reading and (person := book.by_id(role.id)):
            for index in role.indexes(reading):
                reading.events[index]["character"] = person.name
    return reading


def records(game: Game, book: Register | None = None) -> list[Record]:
    """Every badge ever issued in this game, oldest first, wiped and replaced ones included."""
    book = book or register.read(game)
    found = []
    for holding in book.holdings:
        if holding.status != "loading":
            readings = [each for read in holding.reads if (each := _named(game, book, read))]
            found.append(Record(holding, readings[-1] if readings else None, readings[:-1]))
    return found
