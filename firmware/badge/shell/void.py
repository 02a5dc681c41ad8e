"""A master voids a mistaken action. The journal keeps both the action and the void."""

from badge import details
from badge.body.state import state
from badge.screen.view import View, hold, tap
from badge.shell.history import describe, nothing_earlier, older, recent, summary
from badge.shell.master import STAYS_LIT, done
from badge.shell.replay import body_without, fight_without

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator

    from badge.session import Session
    from badge.store.types import Changes, Event

WORDS = "shell", "history"


def _voidable(session: "Session") -> "Iterator[Event]":
    """The character's actions, newest first, but for those that a later event put out of reach."""
    known = details.known(session.settings["rules"])
    who, fight = session.state["who"], session.state["act"]
    unpaired_fight = fight["id"] if fight and not fight.get("link") else None
    undone: "set[int]" = set()
    restocked: "set[str]" = set()
    last_step_seen = False
    for event in recent(session):
        if who and "wall" in event and "bench" in event["set"]:
            return  # the events before this update are another spare's
        if event["who"] != who or event["n"] in undone:
            continue
        if event.get("quiet") or event["event"] == "rules":
            continue  # nobody's action
        if "of" in event:
            undone.add(event["of"])
        restocked.update(ruleset.restocks(event) for ruleset in known)
        if unpaired_fight and event.get("act") == unpaired_fight:
            is_last, last_step_seen = not last_step_seen, True
            if any(event["event"] in ruleset.steps for ruleset in known):
                if is_last:
                    yield event
                continue
        spent = [ruleset.spends(event) for ruleset in known]
        if "was" in event or any(stock and stock not in restocked for stock in spent):
            yield event


def entry(session: "Session", before: int = 0) -> View:
    for event in _voidable(session):
        if not before or event["n"] < before:
            options = [tap("older", older, "shell.void.entry", event["n"])]
            view = describe(session, "void", event, options + [hold("void", _void, event)])
            break
    else:
        view = nothing_earlier()
    view.slow = STAYS_LIT
    return view


def _changes(session: "Session", event: "Event") -> "Changes | None":
    """None if damage has taken an event that they depend on."""
    for ruleset in details.known(session.settings["rules"]):
        if ruleset.spends(event):
            return ruleset.give_back(session, event)
    if "was" not in event:
        fight = fight_without(session, event["n"])
        return None if fight is None else {"act": fight}
    body = body_without(session, event["n"])
    if body is None:
        return None
    cuts = session.state["cuts"] if session.body_rules.deadline(body) else 0
    return {"body": body, "ask": None, "undo": None, "cuts": cuts}


def _void(session: "Session", event: "Event") -> None:
    changes = _changes(session, event)
    if changes is None:
        return session.go("shell.notice.gap")
    after = state(changes.get("body", session.body))  # type: ignore[arg-type]
    facts = {"of": event["n"], "what": event["event"], "state": after}
    if event.get("hidden"):
        facts["hidden"] = True  # or Results would tell the player what it was
    session.record("master", changes, action="void", **facts)
    done(session, summary(session, event))
