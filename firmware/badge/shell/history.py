"""Looking back through the results, newest first."""

from badge.games.sword.rules.dice import ROWS
from badge.screen.view import View, tap
from badge.screen.words import item, say
from badge.shell.home import go_back

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    from badge.screen.view import Option
    from badge.session import Session

    Event = dict[str, Any]

WORDS = "shell", "history"
_SHOWN = (
    "reveal refill shift round fight throw row feint parry duel line line_end move wound help "
    "pause resume withdraw deadline pocket interrupt master abandon"
).split()
_LOOK_BACK = 400  # events read for one screen, so that a long journal cannot stall the badge


def find(session: "Session", before: int, wanted: "Callable[[Event], bool]") -> "Event | None":
    assert session.journal
    for number, event in enumerate(session.journal.newest_first()):
        if number > _LOOK_BACK:
            break
        if (not before or event["n"] < before) and wanted(event):
            return event
    return None


def _detail(event: "Event") -> str:
    name = event["event"]
    if name == "reveal":
        return say(">" + event["side"])
    if name == "row":
        return "%s: %d" % (item("rows", ROWS.index(event["row"])), event["points"])
    if name in ("duel", "line_end"):
        return say("result_" + event["result"], event["total"])
    if name == "feint":
        return say(
            "by_" + event["by"], say("feint_" + ("pass" if event.get("passed") else event["feint"]))
        )
    if name == "parry":
        return say("held" if event["held"] else "not_held")
    if name in ("fight", "round"):
        return say("fight", event["dealt"], event["told"])
    if name == "shift":
        return say("shift", event["dealt"])
    if name == "master":
        return say("action_" + event["action"])
    if name == "move":
        return str(event["name"])
    if name in ("wound", "help"):
        return say("op_" + event["ops"][0][0])
    return say("@" + event["state"]) if name in ("deadline", "pocket", "withdraw") else ""


def describe(name: str, event: "Event", options: "list[Option]") -> View:
    kind = event["event"]
    view = View(name, options, stamp=[event["n"], event["t"], event.get("boot", 0)], secret=True)
    if kind == "throw":
        view.figure = "dice", event["dice"], 31
    elif kind == "line":
        view.figure = "die", event["die"], event["total"]
    elif kind == "reveal":
        view.figure = "number", event["value"]
    view.head, view.lines = say("event_" + kind), [_detail(event)]
    return view


def entry(session: "Session", before: int = 0) -> View:
    event = find(session, before, lambda event: event["event"] in _SHOWN)
    if not event:
        return View("nothing", [tap("ok", go_back)], lines=[say("nothing")], secret=True)
    return describe("history", event, [tap("older", older, "shell.history.entry", event["n"])])


def older(session: "Session", route: str, before: int) -> None:
    session.swap(route, 0, before)
