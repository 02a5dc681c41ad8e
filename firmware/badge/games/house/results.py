"""What the badge's own screens ask of House: Results, the void, and a fight that waits."""

from badge.games.house import answers, card, stored
from badge.screen.words import count, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.games.house.types import Fight, Group, Side
    from badge.screen.view import View
    from badge.session import Session
    from badge.store.types import Changes, Event

    class HouseEvent(Event, total=False):
        side: Side
        cell: int
        value: int
        dealt: int
        told: int
        round: int


WORDS = "games/house", "ruleset"


def _ours(event: "Event") -> "HouseEvent":
    return event  # type: ignore[return-value]


def describe(any_event: "Event", view: "View") -> None:
    event = _ours(any_event)
    name = event["event"]
    view.head = say("event_" + name)
    if name == "reveal":
        view.figure = "number", event["value"]
        view.lines = [say(">" + event["side"])]
    elif name == "shift":
        view.lines = [say("shift", event["dealt"])]
    elif name in ("fight", "round"):
        view.lines = [say("fight", event["dealt"], event["told"])]
        if "round" in event:
            view.head = say("numbered_" + name, event["round"])


def cells_left(session: "Session", view: "View") -> None:
    for side in card.SIDES:
        view.lines.append(say(side, count("cells", card.left(stored.cells(session, side)))))


def outcome_known(fight: "Group") -> bool:
    """In a group, the others rely on a number from the moment that it is fixed."""
    if "seat" in fight:
        return fight["numbers"][fight["seat"]] is not None
    return answers.outcome_known(fight)


def cover_again(session: "Session", reveal: "Event") -> "Changes":
    """A death duel goes on, so that what its earlier rounds dealt is still owed."""
    side, cell = _ours(reveal)["side"], _ours(reveal)["cell"]
    cells, fight = stored.cells(session, side), stored.fight(session)
    changes: "dict[str, object]" = {side: cells[:cell] + "." + cells[cell + 1 :]}
    if not fight or fight["id"] != reveal["act"]:
        return changes
    if fight.get("round", 1) == 1:
        changes["act"] = None
    elif fight["value"] is not None and (fight["side"], fight["cell"]) == (side, cell):
        again: "Fight" = {"value": None, "reopened": False}
        if fight.get("sealed"):  # the other badge holds its seal, so the radio cannot go on
            again.update({"link": None, "out": [], "sealed": None, "seal": None, "opened": None})
        changes["act+"] = again
    return changes
