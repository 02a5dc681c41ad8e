"""A master voids a mistaken action. The journal keeps both."""

from badge.body import wounds
from badge.screen.view import View, hold, tap
from badge.screen.words import say
from badge.shell.history import describe, find, older
from badge.shell.home import go_back
from badge.shell.master import done

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from badge.session import Session

    Event = dict[str, Any]

WORDS = "shell", "history"
_STEPS = ("throw", "row", "shift", "feint", "parry", "round")


def entry(session: "Session", before: int = 0) -> View:
    # Event numbers, and what a later event has put out of reach: a side, "move", "step" or "all".
    gone: "set[Any]" = set()
    fight = session.act["id"] if session.act and not session.act.get("link") else -1

    def voidable(event: "Event") -> bool:
        kind = event["event"]
        if session.state["who"] and "wall" in event and "bench" in event["set"]:
            gone.add("all")  # the events before it are another spare's
        if event["who"] != session.state["who"] or event["n"] in gone or "all" in gone:
            return False
        gone.add(event["side"] if kind == "refill" else event.get("of"))
        if kind == "bout" or event.get("action") == "refill":
            gone.add("move")
        if event.get("act") == fight:
            last = "step" not in gone
            gone.add("step")
            if kind in _STEPS:
                return last
        if kind == "reveal":
            return event["side"] not in gone
        return "was" in event or kind == "move" and kind not in gone

    event = find(session, 0, lambda event: voidable(event) and not 0 < before <= event["n"])
    if not event:
        return View("nothing", [tap("ok", go_back)], lines=[say("nothing")], secret=True)
    options = [
        tap("older", older, "shell.history_void.entry", event["n"]),
        hold("void", _void, event),
    ]
    return describe("void", event, options)


def _backwards(session: "Session") -> "Any":
    """The journal from its end, down to the first event that damage has taken."""
    assert session.journal
    due = session.state["n"]
    for event in session.journal.newest_first():
        if event["n"] != due:
            return
        due -= 1
        yield event


def _body_without(session: "Session", number: int) -> "dict[str, Any] | None":
    """The body as it would be had that event, and those undone since, never happened."""
    who, undone = session.state["who"], {number}
    later: "list[Any]" = []
    body, since = {}, (session.now + 1, 0)
    # An answer to the pocket question takes effect at `told`, before events that it follows.
    # Those were entered for a dead character, and only a pause among them is kept.
    told = session.now
    kept: "Any" = ()
    for event in _backwards(session):
        at = event.get("at", event["t"])
        if event.get("action") == "spare":
            later.append((at, event["n"], [["pause" if event["who"] == who else "resume", None]]))
        elif event["who"] == who:
            if "of" in event:
                undone.add(event["of"])
            if "was" in event:
                if at <= since[0]:
                    body, since = event["was"], (at, event["n"])
                if event["n"] not in undone and (at <= told or event["ops"][0][0] in kept):
                    later.append((at, event["n"], event["ops"]))
                    if event["event"] == "pocket":
                        told, kept = at, () if event["answer"] == "pause" else ("pause", "resume")
        if event["n"] <= min(undone) and event["t"] <= since[0]:
            break
    else:
        return None
    for at, n, ops in sorted(later):
        for op, detail in ops if (at, n) >= since else ():
            body = wounds.apply(body, at, op, detail, session.settings)
    return wounds.settle(body, session.now)


def _fight_without(session: "Session", number: int) -> "dict[str, Any] | None":
    """The fight in progress as it stood before its last step: each key's newest other value."""
    act: "dict[str, Any]" = {}
    undone = {number}
    for event in _backwards(session):
        undone.add(event.get("of"))
        if event.get("act") == session.act["id"] and event["n"] not in undone:
            act = dict(event["set"].get("act") or event["set"].get("act+", {}), **act)
            if event["n"] == event["act"]:
                return act
    return None


def _void(session: "Session", event: "Event") -> None:
    state, kind = session.state, event["event"]
    changes: "dict[str, Any]" = {}
    if kind == "reveal":
        side, cell = state[event["side"]], event["cell"]
        changes[event["side"]] = side[:cell] + "." + side[cell + 1 :]
        if session.act and session.act["id"] == event["act"]:
            changes["act"] = None
    elif kind == "move":
        name = event["name"]
        changes["spent"] = dict(state["spent"])
        changes["spent"][name] = max(0, state["spent"].get(name, 0) - 1)
    else:
        key, without = ("body", _body_without) if "was" in event else ("act", _fight_without)
        changes[key] = without(session, event["n"])
        if changes[key] is None:
            return session.go("shell.notice.gap")
        if key == "body":
            changes["ask"] = changes["undo"] = None
            changes["cuts"] = state["cuts"] if wounds.deadline(changes[key]) else 0
    after = wounds.state(changes.get("body", session.body))
    session.record("master", changes, action="void", of=event["n"], what=kind, state=after)
    done(session)
