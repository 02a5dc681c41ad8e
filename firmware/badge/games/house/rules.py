"""House fights: what an opened cell deals. A forbidden move raises ValueError."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Sequence

    from badge.games.house.types import Settings

COMA = 4
MOST_WITHOUT_A_4 = 3  # as far as Fighter or helping children raise a result
NO_HARM = -1  # the cap of a lone unarmed child, which not even Fighter passes
HARM = (None, "concussion", "light", "heavy", "coma")  # the wound event for each result


def shifts(cell: int, death_duel: bool = False) -> "list[int]":
    """What a Fighter may add to this cell."""
    top = COMA if death_duel else MOST_WITHOUT_A_4
    return ([1] if cell < top else []) + ([-1] if cell > 0 else [])


def may_open(cell: int, shift: int, pointed_at: bool) -> bool:
    """Group fight: someone at whom nobody pointed may turn a 0 into a 1, but not with Fighter."""
    return cell == 0 and not shift and not pointed_at


def child_cap(children: int, defenders: int, armed: bool) -> int:
    """The most that a child deals to an adult when the child's side has no adult."""
    if children == 1 and not armed:
        return NO_HARM
    return max(0, children - defenders)


def dealt(
    settings: "Settings",
    cell: int,
    shift: int = 0,
    opening: bool = False,
    cap: "int | None" = None,
    helpers: int = 0,
    death_duel: bool = False,
) -> int:
    """What the opponent suffers. `helpers` counts the 1s of children who help this adult."""
    if shift and shift not in shifts(cell, death_duel):
        raise ValueError("Fighter cannot shift %d by %d" % (cell, shift))
    if opening:
        if not may_open(cell, shift, False):
            raise ValueError("only an unshifted 0 has an opening")
        cell = 1
    if cap is None:
        result = cell + shift
    elif cap == NO_HARM:
        result = 0
    elif settings["fighter_beats_cap"]:
        result = max(0, min(cell, cap) + shift)
    else:
        result = min(cell + shift, cap)
    return max(result, min(result + helpers, MOST_WITHOUT_A_4))


def spread(result: int, children: int) -> "list[int]":
    """An adult against children: each next one on the list suffers 1 less."""
    return [max(0, result - place) for place in range(children)]


def worst(results: "Sequence[int]") -> int:
    """Someone hit by several, or in several rounds, suffers the worst result and not the sum."""
    return max(results) if results else 0


def death_round(worst_before: int, own: int, told: int) -> "tuple[bool, int]":
    """After a round of a death duel: whether it is over, and what this player has coming."""
    return COMA in (own, told), worst((worst_before, told))
