"""A group fight by radio, as a state machine over a table that all the badges share.

The table has a row for each seat: whom it points at, its number, and whether it is served, that
is, holds every number that concerns it. Only a seat's own badge fills its row, and never changes
what it has filled. So badges may pass rows on in any order, and cannot disagree.

A badge does not wait for a seat that is `by_hand`: a player on paper, or a badge that has dropped
out. It asks its own player instead, and those answers stay out of the table.
"""

from badge.games.house import lineup, state

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    from badge.games.house.types import Group, Settings, Table

    Cell = TypeVar("Cell")

FIXED = -1  # a number that can no longer change, and is still secret

# The stages. Most are about one other seat, which `stage` returns too.
POINT = "point"
WAIT = "wait"
ASK_AIM = "ask_aim"  # does that seat point at this player?
OPEN = "open"
ADJUST = "adjust"  # use Fighter or the opening, or send the cell as it is
TELL = "tell"  # say that seat's result aloud
ASK_NUMBER = "ask_number"
TAKE = "take"


def after(fight: "Group", change: "Group") -> "Group":
    changed = fight.copy()
    changed.update(change)
    return changed


def with_cell(column: "list[Cell]", seat: int, value: "Cell") -> "list[Cell]":
    return column[:seat] + [value] + column[seat + 1 :]


def number(fight: "Group", seat: int) -> "int | None":
    """What a seat deals to its first target, once it has made that known."""
    return None if fight["numbers"][seat] == FIXED else fight["numbers"][seat]


def _aims(fight: "Group") -> "list[list[int]]":
    """The table's, with this player's answers where it has none."""
    return [
        aim or ([fight["seat"]] if fight["points"][seat] else [])
        for seat, aim in enumerate(fight["aims"])
    ]


def attackers(fight: "Group") -> "list[int]":
    return lineup.attackers(fight["people"], _aims(fight), fight["seat"])


def _helpers(fight: "Group") -> "list[int]":
    return lineup.helpers(fight["people"], _aims(fight), fight["seat"])


def blow(fight: "Group", seat: int) -> "int | None":
    """What this player gets from a seat that points at them, if it is known."""
    dealt = number(fight, seat)
    if dealt is None:
        return fight["said"][seat]
    return lineup.blow(dealt, fight["aims"][seat], fight["seat"])


def _unknown(fight: "Group", seats: "list[int]") -> "list[int]":
    return [seat for seat in seats if blow(fight, seat) is None]


def _on_radio(fight: "Group", seats: "list[int]") -> "list[int]":
    return [seat for seat in seats if seat not in fight["by_hand"]]


def _off_radio(fight: "Group", seats: "list[int]") -> "list[int]":
    return [seat for seat in seats if seat in fight["by_hand"]]


def _not_fixed(fight: "Group") -> "list[int]":
    seats = [seat for seat, fixed in enumerate(fight["numbers"]) if fixed is None]
    return _on_radio(fight, seats)


def _before_the_cell(fight: "Group") -> "tuple[str, list[int]]":
    me = fight["seat"]
    aimless = [seat for seat, aim in enumerate(fight["aims"]) if not aim]
    if me in aimless:
        return POINT, []
    if _on_radio(fight, aimless):
        return WAIT, _on_radio(fight, aimless)
    unasked = [
        seat
        for seat in aimless
        if fight["points"][seat] is None and me in lineup.choices(fight["people"], seat)
    ]
    return (ASK_AIM, unasked) if unasked else (OPEN, [])


def stage(fight: "Group") -> "tuple[str, list[int]]":
    """What comes next, and the seats that it is about."""
    me = fight["seat"]
    if fight.get("value") is None:
        return _before_the_cell(fight)
    if fight["numbers"][me] is None:
        return ADJUST, []
    helpers = _unknown(fight, _helpers(fight))
    unserved = [seat for seat in fight["aims"][me] if seat not in fight["served"]]
    unheard = _unknown(fight, attackers(fight))
    # Telling comes before asking, or two players by hand would wait for each other.
    steps = (
        (WAIT, _not_fixed(fight)),
        (ASK_NUMBER, _off_radio(fight, helpers)),
        (WAIT, helpers),
        (TELL, [seat for seat in _off_radio(fight, unserved) if seat not in fight["told"]]),
        (ASK_NUMBER, _off_radio(fight, unheard)),
        (WAIT, unheard),
        (WAIT, _on_radio(fight, unserved)),
    )
    for name, seats in steps:
        if seats:
            return name, seats
    return TAKE, []


def fix(fight: "Group") -> "Group":
    """From now on this player's number cannot change."""
    return {"numbers": with_cell(fight["numbers"], fight["seat"], FIXED)}


# What follows by itself.


def merged(own: "Table", heard: "Table") -> "Table":
    """Every row that either table has."""
    return {
        "aims": [ours or theirs for ours, theirs in zip(own["aims"], heard["aims"])],
        "numbers": [
            theirs if ours in (None, FIXED) and theirs is not None else ours
            for ours, theirs in zip(own["numbers"], heard["numbers"])
        ],
        "served": sorted(set(own["served"] + heard["served"])),
    }


def hear(fight: "Group", heard: "Table") -> "Group":
    """Take in the others' rows. Their numbers stay secret until this player's own is fixed."""
    me, table = fight["seat"], merged(fight, heard)
    numbers = table["numbers"]
    if fight["numbers"][me] is None:
        numbers = [None if each is None else FIXED for each in numbers]
    return {
        "aims": with_cell(table["aims"], me, fight["aims"][me]),
        "numbers": with_cell(numbers, me, fight["numbers"][me]),
        "served": [seat for seat in table["served"] if seat != me or me in fight["served"]],
    }


def _next_step(fight: "Group", is_fighter: bool, settings: "Settings") -> "Group | None":
    me, (name, _) = fight["seat"], stage(fight)
    if name == OPEN and fight.get("pointed_at") != bool(attackers(fight)):
        return {"pointed_at": bool(attackers(fight))}
    if name == ADJUST and not state.adjustments(fight, is_fighter):
        return fix(fight)
    helpers = _helpers(fight)
    if fight["numbers"][me] == FIXED and not (_not_fixed(fight) or _unknown(fight, helpers)):
        if fight["mode"] == "helped" and "helpers" not in fight:
            ones = sum(blow(fight, child) or 0 for child in helpers)
            return state.add_helpers(fight, ones)  # type: ignore[return-value]
        return {"numbers": with_cell(fight["numbers"], me, state.dealt(fight, settings))}
    has_all = number(fight, me) is not None and not _unknown(fight, attackers(fight))
    if has_all and me not in fight["served"]:
        return {"served": sorted(fight["served"] + [me])}
    return None


def follow(fight: "Group", move: "Group", is_fighter: bool, settings: "Settings") -> "Group":
    """A move, together with every step after it that needs no choice."""
    while True:
        step = _next_step(after(fight, move), is_fighter, settings)
        if not step:
            return move
        move = after(move, step)


def outcome(fight: "Group") -> "tuple[int, int | None]":
    """The worst result aimed at this player, and the seat that dealt it, if it did any harm."""
    worst, by = 0, None
    for seat in attackers(fight):
        result = blow(fight, seat) or 0
        if result > worst:
            worst, by = result, seat
    return worst, by
