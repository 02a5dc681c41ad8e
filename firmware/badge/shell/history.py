"""Results: looking back through the journal, newest first."""

from micropython import const

from badge import details, menus
from badge.screen.view import WARN, View, tap
from badge.screen.words import say
from badge.session import Session
from badge.store.backwards import newest_first

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

    from badge.details import Details
    from badge.screen.view import Option
    from badge.store.types import Event

WORDS = "shell", "history"

_SHOWN = "wound help pause resume withdraw deadline pocket interrupt master abandon time".split()
_SHOWN.append("treat")
_LOOK_BACK = const(400)  # events read for one screen, so that a long journal cannot stall the badge
_LONGEST_SUMMARY = const(30)  # letters


def recent(session: Session) -> "Iterator[Event]":
    assert session.journal
    for number, event in enumerate(newest_first(session.journal)):
        if number > _LOOK_BACK:
            return
        yield event


def _owner(session: Session, event: "Event") -> "Details | None":
    for ruleset in details.known(session.settings["rules"]):
        if event["event"] in ruleset.events:
            return ruleset
    return None


def _entered(event: "Event") -> str:
    """A wound or aid, with its place or its number, so that two of a kind can be told apart."""
    op, detail = event["ops"][0]
    if op == "scratch":
        return "%s: %d" % (say("op_scratch"), detail)
    if op in ("light", "heavy") and detail:
        return "%s: %s" % (say("op_" + op), say(">" + detail))
    return say("op_" + op)


def _detail(event: "Event") -> str:
    name = event["event"]
    if "label" in event:
        return str(event.get("label"))
    if name == "master":
        return say("action_" + event["action"])
    if name in ("wound", "help"):
        return _entered(event)
    if event.get("quiet"):
        return say("quiet")
    if event.get("clock") == "slips":
        return say("slipped")
    return say("@" + event["state"]) if name in ("deadline", "pocket", "withdraw") else ""


def _tell(session: Session, event: "Event", view: View) -> None:
    owner = _owner(session, event)
    if owner:
        menus.ask(owner, lambda ruleset: ruleset.describe(event, view))
    else:
        view.head, view.lines = say("event_" + event["event"]), [_detail(event)]
    facts: "Any" = event
    if "pair" in event and "name" in event:  # aid by radio
        side = "to" if facts.get("accepted") else "refused" if "accepted" in event else "from"
        view.lines.append(say("aid_" + side, facts["name"]))


def summary(session: Session, event: "Event") -> str:
    """An event in a few words."""
    view = View("history", [])
    _tell(session, event, view)
    detail = view.lines[0] if view.lines else ""
    whole = view.head + ": " + detail
    fits = len(whole) <= _LONGEST_SUMMARY and ":" not in detail
    return whole if detail and fits else detail or view.head


def describe(session: Session, name: str, event: "Event", options: "list[Option]") -> View:
    view = View(name, options, stamp=[event["n"], event["t"], event.get("boot", 0)], secret=True)
    _tell(session, event, view)
    if "of" in event:
        view.head = say("undid_" + event["event"], event["of"])
        for earlier in recent(session):
            if earlier["n"] == event["of"]:
                view.lines = [summary(session, earlier)]
                break
    return view


def nothing_earlier() -> View:
    return View("nothing", [tap("ok", Session.back)], lines=[say("nothing")], secret=True)


def entry(session: Session, before: int = 0) -> View:
    """The newest result before the event of that number, or with 0, the newest of all."""
    undone = {}
    for event in recent(session):
        if "of" in event:
            undone[event["of"]] = event["event"]
        if before and event["n"] >= before or event.get("hidden"):
            continue
        if event["event"] in _SHOWN or _owner(session, event):
            options = [tap("older", older, "shell.history.entry", event["n"])]
            view = describe(session, "history", event, options)
            if event["n"] in undone:
                view.title, view.tone = say("undone_" + undone[event["n"]]), WARN
                view.lines.append(say("does_not_count"))
            return view
    return nothing_earlier()


def older(session: Session, route: str, before: int) -> None:
    session.swap(route, 0, before)
