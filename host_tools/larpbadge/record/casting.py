"""The roster against the record: who waits for a badge, and who may have been renamed."""

import difflib
from collections import Counter
from collections.abc import Iterator

from larpbadge.errors import Refusal
from larpbadge.game.cast import Cast, Character, name_key
from larpbadge.language import _
from larpbadge.record.model import Person, Register
from larpbadge.tables.text import quote

_ALIKE = 0.7  # difflib's ratio; one wrong letter in a name of four gives 0.75
_SURE = 1  # the likeness of the same player; that of a former name is twice as much
_ROWS_OF_A_PLAYER = 2  # a character and a spare


def _has_record(person: Person | None) -> bool:
    return person is not None and (person.played or person.out is not None)


def left(book: Register, cast: Cast) -> list[Person]:
    """Those who have a badge or have played, and have no row in the roster."""
    return [each for each in book.people if _has_record(each) and not cast.get(each.name)]


def _likeness(person: Person, key: str, player: str) -> float:
    """Above 0 if the row with these keys of its name and player may be this character."""
    if key in person.distinct:
        return 0
    if key in map(name_key, person.former):
        return 2 * _SURE
    old = name_key(person.name)
    matcher = difflib.SequenceMatcher(None, old, key)
    spelling = matcher.ratio() if matcher.real_quick_ratio() >= _ALIKE else 0
    alike = spelling >= _ALIKE or (min(len(old), len(key)) > 2 and (old in key or key in old))
    same_player = bool(player) and player == name_key(person.player)
    return max(spelling, _ALIKE) * alike + _SURE * same_player


def _handed_on(book: Register, cast: Cast) -> list[Person]:
    """Those who have played, and whose name the roster now gives to another player."""
    return [
        person
        for person in book.people
        if person.played
        and (row := cast.get(person.name))
        and name_key(row["player"]) != name_key(person.player)
    ]


def _side_by_side(one: Person, other: Person) -> bool:
    """A character and its spare are two. A spare who took another's place may be the same one."""
    shared = set(one.holdings) & set(other.holdings)
    return any(each.role_of(one)["slot"] != each.role_of(other)["slot"] for each in shared)


def _suspects(book: Register, cast: Cast) -> Iterator[tuple[Character, Person]]:
    """Each row that may be a character on record under another name, with the likeliest one."""
    gone, handed_on = left(book, cast), _handed_on(book, cast)
    players = Counter(name_key(row["player"]) for row in cast.characters)
    for row in cast.characters if gone or handed_on else ():
        key, player, own = name_key(row["name"]), name_key(row["player"]), book.person(row["name"])
        # A player of many rows, such as "NPC", says nothing.
        player = player if players[player] <= _ROWS_OF_A_PLAYER else ""
        suspects = gone + [each for each in handed_on if player and name_key(each.player) == player]
        if own:  # it has been on a badge under this name, so a like spelling is not enough
            suspects = [each for each in gone if not _side_by_side(each, own)]
        scores = [_likeness(person, key, player) for person in suspects]
        if scores and max(scores) >= (_SURE if own else _ALIKE):
            yield row, suspects[scores.index(max(scores))]


def doubts(book: Register, cast: Cast) -> dict[str, Person]:
    """For each row that has no record, by its name, the character whom it may be, if any."""
    found = _suspects(book, cast)
    return {row["name"]: who for row, who in found if not _has_record(book.person(row["name"]))}


def twins(book: Register, cast: Cast) -> dict[str, Person]:
    """The same for the rows that have one, as when a second laptop never saw the old name."""
    found = _suspects(book, cast)
    return {row["name"]: who for row, who in found if _has_record(book.person(row["name"]))}


def waiting(book: Register, cast: Cast) -> list[Character]:
    """Those with no badge who have yet to play. A spare travels on its owner's."""
    spares = {name_key(row["spare"]) for row in cast.characters if "spare" in row}
    return [
        row
        for row in cast.characters
        if name_key(row["name"]) not in spares and not _has_record(book.person(row["name"]))
    ]


def meant(book: Register, cast: Cast, name: str, chip_id: str) -> Character:
    """The character of that name. For a row of monsters, the badge's own or one with no badge."""
    copies = [] if cast.get(name) else cast.copies(name)
    holding = book.on_chip(chip_id)
    own = [row for row in copies if holding and holding.live and row["name"] == holding.name]
    free = [row for row in copies if not ((person := book.person(row["name"])) and person.out)]
    if copies and not (own or free):
        raise Refusal(
            _(
                "Every {name} has a badge. Raise their number in the roster, or name the one whose "
                "badge is lost, such as {first}."
            ).format(name=copies[0]["monster"], first=quote(copies[0]["name"]))
        )
    return next(iter(own + free), None) or cast.find(name)
