"""A group fight's line-up: who may point at whom, which fight that makes, and who is hit.

People are known by their seat, which is their index in the line-up. A choice that the rules
forbid raises ValueError.
"""

from badge.games.house import rules, state

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Sequence

    from badge.games.house.types import Fight, Person

    People = Sequence[Person]
    Targets = Sequence[Sequence[int]]  # for each seat, the seats that it points at, in order


def _seats(people: "People", side: int, adult: bool) -> "list[int]":
    return [
        seat
        for seat, person in enumerate(people)
        if person["side"] == side and person["adult"] == adult
    ]


def _adults_on_both_sides(people: "People") -> bool:
    return bool(_seats(people, 0, True) and _seats(people, 1, True))


def helps(people: "People", seat: int) -> bool:
    """With adults on both sides and children on one, each child opens a cell for an adult."""
    me = people[seat]
    their_children = _seats(people, 1 - me["side"], False)
    return _adults_on_both_sides(people) and not me["adult"] and not their_children


def choices(people: "People", seat: int) -> "list[int]":
    """The seats that this one may point at. A helping child names an adult of its own side."""
    me = people[seat]
    if helps(people, seat):
        return _seats(people, me["side"], True)
    if _adults_on_both_sides(people):
        return _seats(people, 1 - me["side"], me["adult"])
    return [other for other, person in enumerate(people) if person["side"] != me["side"]]


def most_targets(people: "People", seat: int) -> int:
    """Only an adult who faces children alone may point at several."""
    spreads = people[seat]["adult"] and not _adults_on_both_sides(people)
    return len(choices(people, seat)) if spreads else 1


def check_targets(people: "People", seat: int, targets: "Sequence[int]") -> None:
    allowed = set(targets) & set(choices(people, seat))
    if not 0 < len(allowed) == len(targets) <= most_targets(people, seat):
        raise ValueError("these targets are not on offer")


def fight_of(people: "People", seat: int, targets: "Sequence[int]") -> "Fight":
    """The fight that this player has, once they have pointed."""
    check_targets(people, seat, targets)
    me, target = people[seat], people[targets[0]]
    ours, theirs = _seats(people, me["side"], False), _seats(people, 1 - me["side"], False)
    if helps(people, seat):
        return state.new("helping")
    if me["adult"] and not target["adult"]:
        return state.adult_against_children(len(targets))
    if target["adult"] and not me["adult"]:
        return state.child_against_adult(len(ours), len(theirs))
    return state.new("helped" if me["adult"] and ours and not theirs else "group")


def _pointing(people: "People", targets: "Targets", seat: int, friends: bool) -> "list[int]":
    side = people[seat]["side"]
    return [
        other
        for other, person in enumerate(people)
        if seat in targets[other] and (person["side"] == side) == friends
    ]


def attackers(people: "People", targets: "Targets", seat: int) -> "list[int]":
    return _pointing(people, targets, seat, False)


def helpers(people: "People", targets: "Targets", seat: int) -> "list[int]":
    return _pointing(people, targets, seat, True)


def blow(dealt: int, targets: "Sequence[int]", seat: int) -> int:
    """What one of a player's targets suffers from their result."""
    return rules.spread(dealt, len(targets))[targets.index(seat)]
