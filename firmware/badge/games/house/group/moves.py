"""The player's moves in a group fight. One that is out of turn raises ValueError."""

from badge.games.house import lineup
from badge.games.house.group import table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.games.house.types import Group


def _expect(fight: "Group", wanted: str) -> "list[int]":
    name, seats = table.stage(fight)
    if name != wanted:
        raise ValueError("the fight is not at the stage " + wanted)
    return seats


def point(fight: "Group", targets: "list[int]") -> "Group":
    _expect(fight, table.POINT)
    change: "Group" = {"aims": table.with_cell(fight["aims"], fight["seat"], targets)}
    change.update(lineup.fight_of(fight["people"], fight["seat"], targets))  # type: ignore[typeddict-item]
    return change


def go_without(fight: "Group", silent: "list[int]") -> "Group":
    """Stop waiting: for all silent badges if one of them is awaited, or else for the awaited."""
    awaited = _expect(fight, table.WAIT)
    dropped = silent if set(silent) & set(awaited) else awaited
    return {"by_hand": sorted(set(fight["by_hand"] + dropped))}


def answer_aim(fight: "Group", at_me: bool) -> "Group":
    return {"points": table.with_cell(fight["points"], _expect(fight, table.ASK_AIM)[0], at_me)}


def tell(fight: "Group") -> "Group":
    return {"told": fight["told"] + _expect(fight, table.TELL)[:1]}


def answer_number(fight: "Group", said: int) -> "Group":
    return {"said": table.with_cell(fight["said"], _expect(fight, table.ASK_NUMBER)[0], said)}


def ask_again(fight: "Group") -> "Group":
    """Forget what was typed about opponents, and ask each of them for a number, which may be 0.

    What a helping child said stays: the others already rely on the result that it is part of.
    """
    people = fight["people"]
    points, said = list(fight["points"]), list(fight["said"])
    for seat, person in enumerate(people):
        if person["side"] != people[fight["seat"]]["side"]:
            points[seat], said[seat] = None if points[seat] is None else True, None
    return {"points": points, "said": said}


def has_typed(fight: "Group") -> bool:
    """Whether the verdict rests on an answer that the player gave."""
    return table.stage(table.after(fight, ask_again(fight)))[0] != table.TAKE
