"""How House's events read in Results, and what voiding an opened cell does."""

from badge.screen.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.screen.view import View
    from badge.session import Session
    from badge.store.types import Changes, Event

    class HouseEvent(Event, total=False):
        side: str
        cell: int
        value: int
        dealt: int
        told: int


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


def cover_again(session: "Session", reveal: "Event") -> "Changes":
    side, cell = _ours(reveal)["side"], _ours(reveal)["cell"]
    cells = str(session.state.get(side))
    changes: "dict[str, object]" = {side: cells[:cell] + "." + cells[cell + 1 :]}
    fight = session.state["act"]
    if fight and fight["id"] == reveal["act"]:
        changes["act"] = None
    return changes
