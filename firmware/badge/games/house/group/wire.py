"""The bodies of a group fight's frames; docs/radio.md has their layout.

Reading one that is malformed raises ValueError.
"""

import struct

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Sequence

    from badge.games.house.types import Name, Person
    from badge.radio.frames import Frame
    from badge.session import Session

CALL, JOIN, PLAY = 6, 7, 8  # the frames' codes
MOST_BADGES, MOST_PEOPLE = 12, 16
LONGEST_NAME = 12  # letters

LETTERS = "aAbB"  # the side, in capitals for an adult
KINDS = ("our_child", "our_adult", "their_child", "their_adult")  # the same, to a leader
_ID_BYTES = const(4)


def own_name(session: "Session") -> "Name":
    return session.load["number"], session.character["name"][:LONGEST_NAME].strip()


def letter(side: int, adult: bool) -> str:
    return LETTERS[2 * side + adult]


def people(letters: str) -> "list[Person]":
    indexes = [LETTERS.index(each) for each in letters]
    return [{"side": index // 2, "adult": index % 2 == 1} for index in indexes]


def letters(people: "Sequence[Person]") -> str:
    return "".join(letter(person["side"], person["adult"]) for person in people)


def pack(ids: "Sequence[int]", lineup_letters: str, rest: str, name: "Name") -> bytes:
    text = "%s\t%s\t%d\t%s" % (lineup_letters, rest, name[0], name[1])
    return struct.pack(">B%dI" % len(ids), len(ids), *ids) + text.encode()


def unpack(frame: "Frame") -> "tuple[list[int], str, str, Name]":
    """The ids and the line-up, the part that depends on the code, and the sender's name."""
    body = frame.entry
    if not isinstance(body, bytes) or body[0] > MOST_BADGES or len(body) <= body[0] * _ID_BYTES:
        raise ValueError
    ids = list(struct.unpack_from(">%dI" % body[0], body, 1))
    lineup_letters, rest, number, name = body[1 + len(ids) * _ID_BYTES :].decode().split("\t", 3)
    if not len(ids) <= len(people(lineup_letters)) <= MOST_PEOPLE or not 0 <= int(number) <= 99999:
        raise ValueError
    return ids, lineup_letters, rest, (int(number), name[:LONGEST_NAME])
