"""The first screen of a master's badge, its keypad, and the screens that end a visit."""

from badge.field.master import lock, satchel
from badge.screen.view import GOOD, WARN, View, hold, tap
from badge.screen.words import say
from badge.session import Session
from badge.shell import codes
from badge.store.codes import DIGITS

WORDS = "field", "satchel"


def first(session: Session) -> View:
    if not lock.is_open(session):
        options = [tap("unlock", "field.master.home.keypad", "")]
        return View("shut", options, head=say("shut"), tag=say("number", session.load["number"]))
    options = []
    if session.settings["radio"]:
        options = [
            tap("visit", "field.master.visit.find", True),
            tap("sync", "field.master.visit.find", False),
            hold("pause_all", _call_everyone, "pause"),
            hold("resume_all", _call_everyone, "resume"),
        ]
    options += [tap("codes", "field.master.lookup.number", [], ""), tap("lock", lock.shut)]
    # Built again each second, so that a badge that is kept lit still locks.
    view = View("satchel", options, live=True)
    if session.settings["radio"] and not satchel.wall(session):
        view.tag = say("no_time")
    return view


def _call_everyone(session: Session, order: str) -> None:
    lock.used(session, "call", order=order)
    session.go("field.master.everyone.count", order)


def keypad(session: Session, typed: str) -> View:
    return codes.keypad(session, typed, _type, say("lock_code"))


def _type(session: Session, typed: str) -> None:
    if len(typed) < DIGITS:
        session.go("field.master.home.keypad", typed)
    elif codes.is_right(session, typed, lock.CODE):
        lock.used(session, "unlock", code=lock.CODE)
        session.home()


def no_radio(session: Session, *_: object) -> View:
    return View(
        "no_radio", [tap("ok", Session.home)], lines=[say("no_radio")], tone=WARN, secret=True
    )


def lost(session: Session) -> View:
    options = [tap("again", Session.back), tap("done", Session.home)]
    return View("lost", options, lines=[say("lost")], tone=WARN, secret=True, slow=1)


def visited(session: Session, name: str, brought: str, copy: str) -> View:
    """`brought` and `copy` are as `Errand` left them."""
    well = brought in ("updated", "current") and copy == "copied"
    options = [tap("next_badge", Session.back), tap("done", Session.home)]
    view = View("visited", options, lines=[say(brought), say(copy)], secret=True, slow=1)
    view.title, view.tone = name, GOOD if well else WARN
    if not satchel.wall(session):
        view.lines.append(say("time_not_set"))
    return view
