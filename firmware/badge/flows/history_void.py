"""A master voids a mistaken action. The journal keeps both."""

from ..rules import wounds
from ..screen.view import View, hold, tap
from ..screen.words import say
from .history import describe, find, older
from .home import go_back
from .master import done

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..session import Session

    Event = dict[str, Any]


def entry(app: "Session", before: int = 0) -> View:
    undone: "set[Any]" = set()  # event numbers, and the sides refilled since

    def wanted(event: "Event") -> bool:
        if event["who"] != app.state["who"]:
            return False
        undone.add(event["side"] if event["event"] == "refill" else event.get("of"))
        if before and event["n"] >= before or event["n"] in undone:
            return False
        if event["event"] == "reveal":
            return event["side"] not in undone
        return "was" in event or event["event"] == "move"

    event = find(app, 0, wanted)
    if not event:
        return View("nothing", [tap("ok", go_back)], lines=[say("nothing")], secret=True)
    options = [tap("older", older, "history_void.entry", event["n"]), hold("void", _void, event)]
    return describe("void", event, options)


def _without(app: "Session", number: int) -> "dict[str, Any]":
    """The body as it would be had that event, and those undone since, never happened."""
    assert app.journal
    undone, later, body = {number}, [], {}
    for event in app.journal.newest_first():
        if event["n"] < min(undone):
            break
        if event["who"] == app.state["who"]:
            if "of" in event:
                undone.add(event["of"])
            if "was" in event:
                body = event["was"]
                if event["n"] not in undone:
                    later.append((event.get("at", event["t"]), event["ops"]))
    for at, ops in reversed(later):
        for op, detail in ops:
            body = wounds.apply(body, at, op, detail, app.settings)
    return wounds.settle(body, app.now)


def _void(app: "Session", event: "Event") -> None:
    state = app.state
    changes: "dict[str, Any]" = {}
    if event["event"] == "reveal":
        side, cell = state[event["side"]], event["cell"]
        changes[event["side"]] = side[:cell] + "." + side[cell + 1 :]
        if app.act and app.act["id"] == event["act"]:
            changes["act"] = None
    elif event["event"] == "move":
        name = event["name"]
        changes["spent"] = dict(state["spent"])
        changes["spent"][name] = max(0, state["spent"].get(name, 0) - 1)
    else:
        changes = {"body": _without(app, event["n"]), "ask": None, "undo": None}
    after = wounds.state(changes.get("body", app.body))
    app.record("master", changes, action="void", of=event["n"], what=event["event"], state=after)
    done(app)
