"""Which badge numbers a copy of the game folder gives out, so that two laptops give different ones.

The folder in which the game was made counts from 1. A copy counts from elsewhere, until it is told
which laptop it is.
"""

import itertools
from collections.abc import Iterator

from larpbadge.game.folder import Game, place
from larpbadge.record.folder.notes import Note
from larpbadge.record.model import Register

HIGHEST_NUMBER = 999  # a master's badge takes three digits
_STEP = 10
_ROOM = 50  # numbers that a copy keeps clear of, around each that another has given


def own_note(game: Game, book: Register) -> Note | None:
    here = set(place(game.path))
    return next((note for note in reversed(book.laptops) if here & set(note["place"])), None)


def is_original(game: Game, book: Register) -> bool:
    """A folder from version 1.0 does not say where it was made, and is taken for the original."""
    return bool(set(game.home) & set(place(game.path))) if game.home else not book.laptops


def is_settled(game: Game, book: Register) -> bool:
    """False for a copy whose numbers nobody has chosen."""
    note = own_note(game, book)
    return bool(note["chosen"]) if note else is_original(game, book)


def first_number(game: Game, book: Register) -> int:
    if note := own_note(game, book):
        return int(note["first"])
    if is_original(game, book):
        return 1
    taken = book.numbers | {note["first"] for note in book.laptops}
    every = range(101, HIGHEST_NUMBER - _ROOM, _STEP)
    clear = [first for first in every if all(abs(first - each) >= _ROOM for each in taken)] or every
    return clear[int(place(game.path)[0], 16) % len(clear)]


def free_numbers(game: Game, book: Register) -> Iterator[int]:
    """In the order in which this copy will give them."""
    first = first_number(game, book)
    beyond = itertools.count(HIGHEST_NUMBER + 1)
    order = itertools.chain(range(first, HIGHEST_NUMBER + 1), range(first - 1, 0, -1), beyond)
    return (number for number in order if number not in book.numbers)
