"""How Sword's events read in Results, and what voiding a counted move does."""

from micropython import const

from badge.games.sword import spent
from badge.games.sword.duel.dice import ROWS
from badge.games.sword.stored import state_of
from badge.screen.words import item, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.screen.view import View
    from badge.session import Session
    from badge.store.types import Changes, Event

    class SwordEvent(Event, total=False):
        dice: list[int]
        die: int
        total: int
        row: str
        points: int
        result: str
        feint: str
        by: str
        passed: bool
        held: bool
        name: str


WORDS = "games/sword", "ruleset"

_ALL_KEPT = const(0b11111)


def _ours(event: "Event") -> "SwordEvent":
    return event  # type: ignore[return-value]


def _detail(event: "SwordEvent") -> str:
    name = event["event"]
    if name == "row":
        return "%s: %d" % (item("rows", ROWS.index(event["row"])), event["points"])
    if name in ("duel", "line_end"):
        return say("result_" + event["result"], event["total"])
    if name in ("duel_told", "line_told"):
        return say("told_" + event["result"])
    if name == "feint":
        feint = "pass" if event.get("passed") else event["feint"]
        return say("by_" + event["by"], say("feint_" + feint))
    if name == "parry":
        return say("held" if event["held"] else "not_held")
    return event["name"] if name == "move" else ""


def describe(any_event: "Event", view: "View") -> None:
    event = _ours(any_event)
    view.head, view.lines = say("event_" + event["event"]), [_detail(event)]
    if event["event"] == "throw":
        view.figure = "dice", event["dice"], _ALL_KEPT
    elif event["event"] == "line":
        view.figure = "die", event["die"], event["total"]


def return_move(session: "Session", move: "Event") -> "Changes":
    return {"spent": spent.changed(state_of(session)["spent"], _ours(move)["name"], -1)}
