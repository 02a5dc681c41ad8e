"""Which dice to keep and which row to fill, for the most points with the limb rows minded.

Rows are chosen by exact values. Keeps are estimated: solving a turn in full would take over three
times the work, for about two points a sheet.
"""

from micropython import const

from badge.games.sword.duel.dice import (
    BONUS,
    COUNT,
    FULL,
    KEEP_ALL,
    PENTA,
    PIGAS,
    ROWS,
    THROWS,
    TWO_PAIRS,
    limb_rows,
    score,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from badge.games.sword.types import SwordSettings

    Sheet = Sequence[int | None]
    Prospects = list[tuple[int, int, int]]

LIMB = 8  # a limb row filled is worth this much besides its points: a struck one is a wound
_COUNTED = const(b"\x02\x03\x04\x04\x05\x05\x04\x05\x05")  # how many dice each row counts
# Worths are in 256ths of a point, so that the chip needs no floats.
_POINT = const(256)
_NEW_DIE = const(896)  # 3.5: the mean of a die that is thrown once
_NEW_DIE_TWICE = const(1088)  # 4.25: and of one that may be thrown again
_SURE = const(255)  # the chance of a certainty
_ALIKE_SHAPE = const(64)  # shapes from here up are of dice that are partly alike
_CHANCE_ROWS = const(8)  # the rows that `_CHANCES` has for each shape and number of throws

# `python -m scripts.tune_advice` writes the three tables.
# Points still to come, by the set of open rows (bit = row).
_WORTH = const(
    b"\x00\x18\x0c\x27\x10\x2b\x21\x3e\x11\x2e\x22\x41\x27\x46\x3c\x5b"
    b"\x0a\x26\x1a\x38\x1f\x3d\x32\x52\x20\x40\x34\x54\x3a\x5a\x50\x71"
    b"\x10\x2e\x22\x42\x25\x45\x3c\x5c\x26\x48\x3d\x5f\x41\x63\x5a\x7b"
    b"\x20\x40\x35\x56\x39\x59\x50\x71\x3a\x5d\x52\x75\x57\x79\x70\x93"
    b"\x0b\x26\x1b\x39\x20\x3e\x34\x52\x21\x40\x36\x56\x3b\x5b\x52\x72"
    b"\x18\x37\x2c\x4c\x31\x51\x47\x68\x32\x53\x49\x6a\x4e\x70\x67\x88"
    b"\x23\x43\x38\x59\x3c\x5d\x54\x75\x3d\x60\x55\x78\x5a\x7d\x74\x96"
    b"\x36\x57\x4c\x6e\x51\x73\x6a\x8c\x53\x76\x6b\x8f\x71\x94\x8b\xaf"
    b"\x02\x1c\x12\x2e\x17\x33\x2a\x47\x19\x36\x2c\x4b\x31\x50\x47\x66"
    b"\x12\x2f\x24\x43\x2a\x48\x3f\x5e\x2c\x4b\x41\x61\x47\x67\x5e\x7e"
    b"\x1b\x39\x2f\x4d\x33\x51\x49\x68\x35\x55\x4c\x6c\x50\x70\x69\x89"
    b"\x2e\x4d\x44\x64\x48\x68\x60\x80\x4a\x6b\x62\x83\x67\x88\x80\xa2"
    b"\x14\x30\x27\x44\x2c\x49\x41\x5f\x2e\x4d\x44\x63\x49\x68\x60\x7f"
    b"\x25\x44\x3a\x5a\x40\x5f\x57\x76\x41\x62\x59\x79\x5e\x7f\x77\x98"
    b"\x32\x51\x47\x67\x4d\x6c\x64\x84\x4f\x70\x67\x88\x6c\x8d\x85\xa6"
    b"\x46\x67\x5d\x7f\x63\x84\x7c\x9d\x65\x87\x7e\xa0\x84\xa6\x9e\xc0"
    b"\x17\x31\x26\x42\x2b\x47\x3d\x5a\x2e\x4b\x40\x5f\x46\x64\x5b\x79"
    b"\x26\x43\x38\x56\x3e\x5c\x52\x71\x3f\x5f\x54\x74\x5a\x7a\x71\x91"
    b"\x30\x4d\x43\x61\x47\x65\x5d\x7b\x4a\x69\x60\x80\x65\x84\x7c\x9c"
    b"\x42\x61\x57\x77\x5c\x7b\x73\x93\x5e\x7f\x76\x97\x7b\x9c\x94\xb5"
    b"\x27\x43\x3a\x57\x3f\x5c\x53\x71\x41\x60\x57\x75\x5c\x7b\x73\x92"
    b"\x38\x57\x4d\x6c\x53\x72\x69\x89\x54\x75\x6b\x8c\x71\x92\x8a\xaa"
    b"\x45\x64\x5a\x7a\x60\x7f\x77\x96\x62\x83\x7a\x9a\x7f\xa0\x98\xb8"
    b"\x59\x7a\x70\x91\x76\x97\x8e\xaf\x78\x9a\x91\xb2\x97\xb8\xb0\xd2"
    b"\x1b\x36\x2d\x49\x32\x4e\x45\x63\x35\x52\x49\x67\x4f\x6d\x64\x83"
    b"\x2e\x4c\x42\x61\x48\x66\x5e\x7d\x4a\x69\x60\x7f\x66\x86\x7d\x9d"
    b"\x3a\x57\x4e\x6b\x53\x70\x68\x87\x56\x75\x6d\x8c\x72\x91\x89\xa8"
    b"\x4f\x6d\x65\x84\x6a\x89\x81\xa1\x6d\x8d\x84\xa5\x8a\xaa\xa2\xc3"
    b"\x31\x4d\x44\x61\x4a\x67\x5f\x7d\x4d\x6b\x63\x81\x69\x88\x80\x9f"
    b"\x45\x63\x5a\x79\x61\x80\x77\x97\x63\x83\x7a\x9a\x80\xa1\x98\xb9"
    b"\x53\x71\x68\x87\x6e\x8d\x85\xa4\x72\x92\x89\xa9\x8f\xaf\xa7\xc7"
    b"\x69\x89\x80\xa0\x86\xa6\x9f\xbf\x89\xaa\xa2\xc2\xa8\xc9\xc1\xe2"
)
# The shapes worth keeping, and for each its chances out of 255: of every row but Pigas with one
# throw left, then with two.
_SHAPES = const(
    b"\x00\x04\x08\x10\x20\x0c\x14\x18\x28\x30\x0e\x16\x1a\x1c\x2c\x34"
    b"\x38\x0f\x1e\x3c\x2e\x36\x3a\x44\x49\x50\x45\x48\x4a"
)
_CHANCES = const(
    b"\xe7\x36\x45\x27\x08\x0a\x05\x00\xf9\x79\x80\x5c\x1c\x29\x1c\x03"
    b"\xe7\x36\x45\x36\x09\x0a\x05\x00\xf9\x79\x80\x6f\x20\x29\x1c\x03"
    b"\xe7\x36\x45\x36\x09\x0a\x05\x00\xf9\x79\x80\x6f\x20\x29\x1c\x03"
    b"\xe7\x36\x45\x26\x09\x0a\x05\x00\xf9\x79\x80\x58\x20\x29\x1c\x03"
    b"\xe7\x36\x45\x1a\x05\x0a\x05\x00\xf9\x79\x80\x4c\x15\x29\x1c\x03"
    b"\xe3\x2a\x40\x5c\x0e\x07\x02\x00\xf7\x71\x7c\x99\x28\x25\x18\x02"
    b"\xe3\x2a\x40\x40\x0e\x07\x02\x00\xf7\x71\x7c\x76\x28\x25\x18\x02"
    b"\xe3\x2a\x40\x40\x0e\x07\x02\x00\xf7\x71\x7c\x76\x28\x25\x18\x02"
    b"\xe3\x2a\x40\x2a\x07\x07\x02\x00\xf7\x71\x7c\x61\x19\x25\x18\x02"
    b"\xe3\x2a\x40\x23\x07\x07\x02\x00\xf7\x71\x7c\x50\x19\x25\x18\x02"
    b"\xd4\x15\x2a\x8e\x1c\x00\x00\x00\xf3\x60\x6c\xc0\x3e\x1a\x11\x01"
    b"\xd4\x15\x2a\x4e\x1c\x00\x00\x00\xf3\x60\x6c\x79\x3e\x1a\x11\x01"
    b"\xd4\x15\x2a\x4e\x1c\x00\x00\x00\xf3\x60\x6c\x79\x3e\x1a\x11\x01"
    b"\xd4\x15\x2a\x8e\x1c\x00\x00\x00\xf3\x60\x6c\xc0\x3e\x1a\x11\x01"
    b"\xd4\x15\x2a\x5c\x0e\x00\x00\x00\xf3\x60\x6c\x93\x24\x1a\x11\x01"
    b"\xd4\x15\x2a\x4e\x0e\x00\x00\x00\xf3\x60\x6c\x79\x24\x1a\x11\x01"
    b"\xd4\x15\x2a\x4e\x0e\x00\x00\x00\xf3\x60\x6c\x79\x24\x1a\x11\x01"
    b"\xaa\x00\x00\xff\x2a\x00\x00\x00\xe8\x4b\x4b\xff\x47\x0f\x0b\x01"
    b"\xaa\x00\x00\xff\x55\x00\x00\x00\xe8\x4b\x4b\xff\x82\x0f\x0b\x01"
    b"\xaa\x00\x00\xff\x2a\x00\x00\x00\xe8\x4b\x4b\xff\x47\x0f\x0b\x01"
    b"\xaa\x00\x00\x55\x2a\x00\x00\x00\xe8\x4b\x4b\xa1\x47\x0f\x0b\x01"
    b"\xaa\x00\x00\x2a\x2a\x00\x00\x00\xe8\x4b\x4b\x5e\x47\x0f\x0b\x01"
    b"\xaa\x00\x00\x2a\x2a\x00\x00\x00\xe8\x4b\x4b\x5e\x47\x0f\x0b\x01"
    b"\xff\x71\x5e\x0e\x00\x18\x13\x01\xff\xa4\x94\x45\x10\x3c\x32\x06"
    b"\xff\xff\x23\x00\x00\x23\x4e\x07\xff\xff\x6c\x33\x0b\x41\x79\x14"
    b"\xff\xff\x00\x00\x00\x00\xff\x2a\xff\xff\x53\x29\x09\x21\xff\x47"
    b"\xff\x55\x6a\x11\x00\x15\x07\x00\xff\x91\x9c\x49\x11\x3b\x24\x03"
    b"\xff\x55\xff\x00\x00\x55\x00\x00\xff\x91\xff\x35\x0c\x82\x1f\x03"
    b"\xff\xff\x2a\x00\x00\x2a\x2a\x00\xff\xff\x71\x35\x0c\x47\x5e\x0a"
)


def shape(kept: "Sequence[int]") -> int:
    """Unlike dice are known by their faces, and others by how many are alike."""
    alike = faces = 0
    for die in kept:
        alike += kept.count(die)
        faces |= 1 << die
    return _ALIKE_SHAPE + alike if alike > len(kept) else faces >> 1


def keeps(dice: "Sequence[int]") -> "dict[tuple[int, ...], int]":
    """Each handful worth a thought, highest die first, with the bits that keep it."""
    found: "dict[tuple[int, ...], int]" = {(): 0}
    for die, place in sorted(zip(dice, range(COUNT))):
        for kept, bits in list(found.items()):
            found[(die,) + kept] = bits | 1 << place
    return {
        kept: bits
        for kept, bits in found.items()
        if len(kept) < COUNT and bytes((shape(kept),)) in _SHAPES
    }


def prospects(sheet: "Sheet", settings: "SwordSettings", floor: int) -> "Prospects":
    """For each open row: the points to come after striking it, after filling it, and the row."""
    still_open = 0
    for row in range(len(ROWS)):
        still_open |= (sheet[row] is None) << row
    limbs = limb_rows(settings)
    found = []
    for row in range(len(ROWS)):
        if sheet[row] is None:
            rest = _WORTH[still_open ^ 1 << row]
            found.append((rest, rest + LIMB * (row in limbs) - floor * (row == PENTA), row))
    return found


def keep_worth(kept: "Sequence[int]", throws_left: int, rows: "Prospects") -> int:
    """In 256ths of a point: the best row that comes up, if each came up independently."""
    chances_at = (2 * _SHAPES.find(bytes((shape(kept),))) + throws_left - 1) * _CHANCE_ROWS
    held, pips = len(kept), sum(kept) * _POINT
    commonest = max(kept, key=kept.count) * _POINT if kept else _NEW_DIE
    outcomes = []
    for _, filled, row in rows:
        counted = _COUNTED[row]
        if row == PIGAS:
            points = pips + (COUNT - held) * (_NEW_DIE if throws_left == 1 else _NEW_DIE_TWICE)
        elif TWO_PAIRS <= row <= FULL:  # the rows of several faces
            points = pips + (counted - held) * _NEW_DIE
        else:
            points = counted * commonest
        chance = _SURE if row == PIGAS else _CHANCES[chances_at + row]
        outcomes.append(((filled + BONUS[row]) * _POINT + points, chance))
    best_strike, _, _ = max(rows)
    worth = best_strike * _POINT
    for value, chance in sorted(outcomes):
        if value > worth:
            worth += (value - worth) * chance // _SURE
    return worth


def best_stop(
    dice: "Sequence[int]", first_throw: bool, rows: "Prospects", settings: "SwordSettings"
) -> "tuple[int, int]":
    """What ending the turn now is worth, in 256ths of a point, and with which row."""
    best = -256 * _POINT, 0
    for struck, filled, row in rows:
        points = score(dice, row, first_throw, settings)
        best = max(best, ((filled + points if points else struck) * _POINT, row))
    return best


def best_row(
    dice: "Sequence[int]",
    first_throw: bool,
    sheet: "Sheet",
    settings: "SwordSettings",
    floor: int = 0,
) -> int:
    """The open row to fill with these dice, or to strike if they do not fit it."""
    _, row = best_stop(dice, first_throw, prospects(sheet, settings, floor), settings)
    return row


def suggest(
    dice: "Sequence[int]",
    throws_used: int,
    sheet: "Sheet",
    settings: "SwordSettings",
    floor: int = 0,
) -> "tuple[int | None, int]":
    """A row to fill or strike now, or None and the dice to keep (bit i is dice[i]).

    `floor` is what this player's Penta will be raised to anyway.
    """
    rows = prospects(sheet, settings, floor)
    now, row = best_stop(dice, throws_used == 1, rows, settings)
    if throws_used < THROWS:
        later = keep = 0
        for kept, bits in keeps(dice).items():
            later, keep = max((later, keep), (keep_worth(kept, THROWS - throws_used, rows), bits))
        if later > now:
            return None, keep
    return row, KEEP_ALL


def parry_keep(dice: "Sequence[int]") -> int:
    """Towards a Penta higher than five 1s: keep the commonest face that is not a 1."""
    face = max(range(2, 7), key=list(dice).count)
    return sum(1 << place for place in range(COUNT) if dice[place] == face)
