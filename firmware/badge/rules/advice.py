"""Which dice to keep and which row to fill, for the most points with the limb rows minded.

A turn is solved in full. Every handful of up to five dice has a number, smaller handfuls first:
0 is the empty one, 0..209 can take another die, and 210..461 are whole throws.
"""

from .dice import BONUS, PENTA, PIGAS, THROWS, limb_rows, score

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator, Sequence

    Sheet = Sequence[int | None]

LIMB = 8  # a limb row filled is worth this much besides its points: a struck one is a wound
_UNIT = 256  # parts of a point

# What the rest of a sheet is worth, by the set of its open rows (bit = row).
# `python -m scripts.tune_advice` writes it.
_WORTH = (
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


def _number(steps: bytearray, before: bytes, top: int) -> None:
    # Handfuls are ordered by how many dice show 1 or more, then 2 or more, and so on, so each
    # face's step is the previous face's plus a binomial coefficient.
    depth = 5 - len(before)
    step, last = 1, before[-1] if before else 0
    for count in range(top + 1):
        if depth > 1:
            _number(steps, before + bytes((last + step,)), count)
        else:
            steps.extend((before + bytes((last + step, last + step + 1))) * (count + 1))
        step = step * (count + 1 + depth) // (count + 1)


def lattice() -> bytearray:
    """Handful `n` with one more die is handful `n + steps[6 * n + face - 1]`."""
    steps = bytearray()
    _number(steps, b"", 4)
    return steps


def _patterns() -> "Iterator[tuple[int, Sequence[int]]]":
    """Each row, by its place in ROWS, with the least dice that make it."""
    for face in range(1, 7):
        for row, alike in ((0, 2), (1, 3), (6, 4), (7, 5)):
            yield row, (face,) * alike
        for other in range(1, 7):
            if other < face:
                yield 2, (face, face, other, other)
            if other != face:
                yield 5, (face, face, face, other, other)
        for row in (3, 4):
            if face + row < 7:
                yield row, range(face, face + row + 1)


def _prospects(
    sheet: "Sheet", settings: "dict[str, Any]", floor: int
) -> "dict[int, Sequence[int]]":
    """For each open row: what is to come if it is struck, and if it is filled, less its points."""
    rows = [row for row in range(9) if sheet[row] is None]
    still_open = sum(1 << row for row in rows)
    limbs = limb_rows(settings)
    prospects: "dict[int, Sequence[int]]" = {}
    for row in rows:
        rest = _WORTH[still_open ^ 1 << row]
        prospects[row] = rest, rest + (LIMB if row in limbs else -floor if row == PENTA else 0)
    return prospects


def outlook(
    steps: bytearray, throws_left: int, sheet: "Sheet", settings: "dict[str, Any]", floor: int
) -> "list[int]":
    """What keeping each handful is worth, with one or two throws left."""
    prospects = _prospects(sheet, settings, floor)
    struck = max(prospects.values())[0] * _UNIT
    worth = [struck] * 462
    if PIGAS in prospects:
        worth[0] = prospects[PIGAS][1] * _UNIT
        for hand in range(210):
            value = worth[hand]
            for step in steps[6 * hand : 6 * hand + 6]:
                value += _UNIT
                worth[hand + step] = value
    worth[0] = struck
    for row, dice in _patterns():
        if row in prospects:
            hand = 0
            for die in dice:
                hand += steps[6 * hand + die - 1]
            worth[hand] = max(worth[hand], (prospects[row][1] + sum(dice) + BONUS[row]) * _UNIT)
    for _ in range(throws_left):
        for hand in range(210):  # a throw is worth the best handful in it
            value = worth[hand]
            for step in steps[6 * hand : 6 * hand + 6]:
                if worth[hand + step] < value:
                    worth[hand + step] = value
        for hand in range(209, -1, -1):  # a handful is worth the mean over the next die
            value = 3
            for step in steps[6 * hand : 6 * hand + 6]:
                value += worth[hand + step]
            worth[hand] = value // 6
    return worth


def best_keep(steps: bytearray, worth: "Sequence[int]", dice: "Sequence[int]") -> "tuple[int, int]":
    """What the best keep is worth, and its bits. At least one die is thrown again."""
    hands = [0]
    for die in dice:
        hands += [hand + steps[6 * hand + die - 1] for hand in hands]
    return max([(worth[hands[keep]], keep) for keep in range(31)])


def best_stop(
    dice: "Sequence[int]", first: bool, sheet: "Sheet", settings: "dict[str, Any]", floor: int
) -> "tuple[int, int]":
    """What ending the turn now is worth, and with which row."""
    choices = []
    for row, (struck, filled) in _prospects(sheet, settings, floor).items():
        points = score(dice, row, first, settings)
        choices.append(((filled + points if points else struck) * _UNIT, row))
    return max(choices)


def best_row(
    dice: "Sequence[int]",
    first_throw: bool,
    sheet: "Sheet",
    settings: "dict[str, Any]",
    floor: int = 0,
) -> int:
    """The open row to fill with these dice, or to strike if they do not fit it."""
    return best_stop(dice, first_throw, sheet, settings, floor)[1]


def suggest(
    dice: "Sequence[int]",
    throws_used: int,
    sheet: "Sheet",
    settings: "dict[str, Any]",
    floor: int = 0,
) -> "tuple[int | None, int]":
    """A row to fill or strike now, or None and the dice to keep (bit i is dice[i]).

    `floor` is what this player's Penta will be raised to anyway.
    """
    now, row = best_stop(dice, throws_used == 1, sheet, settings, floor)
    if throws_used < THROWS:
        steps = lattice()
        worth = outlook(steps, THROWS - throws_used, sheet, settings, floor)
        later, keep = best_keep(steps, worth, dice)
        if later > now:
            return None, keep
    return row, 31


def parry_keep(dice: "Sequence[int]") -> int:
    """Towards a Penta higher than five 1s: keep the commonest face that is not a 1."""
    face = max(range(2, 7), key=list(dice).count)
    return sum(1 << place for place in range(5) if dice[place] == face)
