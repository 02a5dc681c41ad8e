"""Sending a result, waiting for the other badges, and going on without one."""

from badge.games.house import stored
from badge.games.house.group import table
from badge.games.house.group.screens import STAYS_LIT, name_of, play
from badge.games.house.screens.number import adjustments, dealt, show_result
from badge.screen.view import View, hold, tap
from badge.screen.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.games.house.group.talk import Sharing
    from badge.session import Session

WORDS = "games/house", "house"
KEEP = stored.KEEP


def _talk(session: "Session") -> "Sharing | None":
    """None until the radio has turned to this fight."""
    talk = session.link and session.link.talk
    return talk if hasattr(talk, "awaited") else None


def _silent(session: "Session") -> "list[int]":
    fight, talk = stored.group(session), _talk(session)
    if talk:
        return talk.silent
    others = [seat for seat in range(len(fight["names"])) if seat != fight["seat"]]
    return others if session.no_radio or not session.settings["radio"] else []


def wait(session: "Session") -> View:
    fight, talk = stored.group(session), _talk(session)
    awaited = talk and talk.awaited or table.stage(fight)[1]
    silent = [seat for seat in awaited if seat in _silent(session)]
    seats = silent or awaited
    who = name_of(fight, seats[0]) + (" +%d" % (len(seats) - 1) if len(seats) > 1 else "")
    view = View("group_wait", [tap("manual", "games.house.group.waiting.by_hand")], slow=STAYS_LIT)
    if fight.get("value") is not None:
        _show_dealt(session, view)
        view.title, view.head = say("@result"), ""
    view.lines = [say("no_answer" if silent else "wait_for"), who]
    return view


def by_hand(session: "Session") -> View:
    options = [hold("manual", _go_without)]
    return View("without", options, lines=[say("without")], slow=STAYS_LIT)


def _go_without(session: "Session") -> None:
    from badge.games.house.group import moves

    fight, talk = stored.group(session), _talk(session)
    move = table.hear(fight, talk.table if talk else fight)
    heard = table.after(fight, move)
    if table.stage(heard)[0] == table.WAIT:
        move.update(moves.go_without(heard, _silent(session)))
    play(session, "unpair", move, kind="house")


def _show_dealt(session: "Session", view: View) -> None:
    show_result(view, dealt(session))
    view.stamp = stored.group(session)["stamp"]


def adjust(session: "Session") -> View:
    options = [tap("send", _fix)] + adjustments(session)
    view = View("result", options, lines=[say("for_them")], slow=STAYS_LIT)
    _show_dealt(session, view)
    return view


def _fix(session: "Session") -> None:
    play(session, "told", table.fix(stored.group(session)), dealt=dealt(session))
