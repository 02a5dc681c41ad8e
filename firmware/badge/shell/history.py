"""Results: looking back through the journal, newest first."""

from badge import menus, rulesets
from badge.screen.view import View, tap
from badge.screen.words import say
from badge.shell.home import go_back

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator

    from badge.rulesets import Ruleset
    from badge.screen.view import Option
    from badge.session import Session
    from badge.store.types import Event

WORDS = "shell", "history"

_SHOWN = "wound help pause resume withdraw deadline pocket interrupt master abandon".split()
_LOOK_BACK = 400  # events read for one screen, so that a long journal cannot stall the badge


def recent(session: "Session") -> "Iterator[Event]":
    assert session.journal
    for number, event in enumerate(session.journal.newest_first()):
        if number > _LOOK_BACK:
            return
        yield event


def _owner(known: "list[Ruleset]", event: "Event") -> "Ruleset | None":
    for ruleset in known:
        if event["event"] in ruleset.events:
            return ruleset
    return None


def _detail(event: "Event") -> str:
    name = event["event"]
    if name == "master":
        return say("action_" + event["action"])
    if name in ("wound", "help"):
        op, _ = event["ops"][0]
        return say("op_%s" % op)
    if name in ("deadline", "pocket", "withdraw"):
        return say("@" + event["state"])
    return ""


def describe(session: "Session", name: str, event: "Event", options: "list[Option]") -> View:
    view = View(name, options, stamp=[event["n"], event["t"], event.get("boot", 0)], secret=True)
    owner = _owner(rulesets.known(session.settings["rules"]), event)
    if owner:
        menus.ask(owner, lambda ruleset: ruleset.describe(event, view))
    else:
        view.head, view.lines = say("event_" + event["event"]), [_detail(event)]
    return view


def nothing_earlier() -> View:
    return View("nothing", [tap("ok", go_back)], lines=[say("nothing")], secret=True)


def entry(session: "Session", before: int = 0) -> View:
    """The newest result before the event of that number, or with 0, the newest of all."""
    known = rulesets.known(session.settings["rules"])
    for event in recent(session):
        if before and event["n"] >= before:
            continue
        if event["event"] in _SHOWN or _owner(known, event):
            options = [tap("older", older, "shell.history.entry", event["n"])]
            return describe(session, "history", event, options)
    return nothing_earlier()


def older(session: "Session", route: str, before: int) -> None:
    session.swap(route, 0, before)
