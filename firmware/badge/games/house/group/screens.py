"""Which screen each stage of a group fight has, and what those screens share."""

from badge.games.house import stored
from badge.games.house.group import table
from badge.screen.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.games.house.types import Group
    from badge.session import Session

KEEP = stored.KEEP
STAYS_LIT = 4  # the others wait for this badge, and hear it only while it is lit

_ROUTES = {
    table.POINT: "games.house.group.pointing.point",
    table.OPEN: "games.house.screens.menu.sides",
    table.ADJUST: "games.house.group.waiting.adjust",
    table.WAIT: "games.house.group.waiting.wait",
    table.TAKE: "games.house.group.verdict.take",
}


def resume(session: "Session") -> str:
    stage, _ = table.stage(stored.group(session))
    return _ROUTES.get(stage, "games.house.group.aloud.screen")


def name_of(fight: "Group", seat: int) -> str:
    badges = len(fight["names"])
    if seat >= badges:
        return say("on_paper", seat - badges + 1)
    name = fight["names"][seat]
    return say("name", *name) if name else say("no_name")


def badge_of(fight: "Group", seat: int) -> "int | None":
    """Its number, or None for a player on paper and for a badge that was never heard."""
    name = fight["names"][seat] if seat < len(fight["names"]) else None
    return name[0] if name else None


def badges_of(fight: "Group", seats: "list[int]") -> "list[int | None]":
    return [badge_of(fight, seat) for seat in seats]


def play(session: "Session", event: str, move: "Group", **facts: object) -> None:
    is_fighter = stored.character(session)["fighter"]
    change = table.follow(stored.group(session), move, is_fighter, stored.settings(session))
    session.step(event, change, None, None, **facts)
