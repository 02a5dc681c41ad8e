"""The screen on which a group fight gathers: look around, join a leader, or lead."""

from micropython import const

from badge.games.house import stored
from badge.games.house.group import wire
from badge.screen.view import WARN, View, hold, tap
from badge.screen.words import say
from badge.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.games.house.group.gathering import Gathering, Heard
    from badge.screen.view import Option

WORDS = "games/house", "group"
KEEP = stored.KEEP

_LEADERS_SIDE = const(0)
_OTHER_SIDE = const(1)


def _talk(session: Session) -> "Gathering":
    return session.link.talk


def gather(session: Session, me: int = 0, *kept: object) -> View:
    """The conversation keeps its state in these arguments, and sets `me` when it starts."""
    talk = _talk(session) if me and session.link else None
    if session.no_radio:
        view = View("no_radio", [tap("manual", _by_hand)], lines=[say("no_radio")], tone=WARN)
    elif not talk:
        view = View("look", [tap("cancel", Session.back)], lines=[say("look")])
    else:
        options = [_option(talk, word, about) for word, about in talk.items]
        word, about = talk.items[session.focus % len(options)]
        if talk.leads():
            view = _leading(talk, options, word, about)
        elif talk.leader:
            view = _joined(talk, options)
        else:
            view = _looking(talk, options, word, about)
    view.radio, view.slow, view.follows = "games.house.group.gathering.Gathering", 4, True
    return view


def _heard(talk: "Gathering", badge: int) -> "Heard":
    heard = talk.find(badge)
    assert heard
    return heard


def _option(talk: "Gathering", word: str, about: int) -> "Option":
    if word in ("against", "with"):
        side = _OTHER_SIDE if word == "against" else _LEADERS_SIDE
        return tap((word, _heard(talk, about).name[1]), _choose, about, side)
    if word == "unlike":
        return tap("manual", _by_hand)
    if word in ("lead", "cancel"):
        return tap(word, _choose, talk.me if word == "lead" else 0, _LEADERS_SIDE)
    if word == "paper":
        return tap("paper_" + wire.KINDS[about], _set_paper, talk.paper + wire.LETTERS[about])
    if word == "no_paper":
        return tap(word, _set_paper, "")
    return hold(word, _begin) if word == "begin" else hold(word, _leave_out, about)


def _sizes(letters: str, side: int) -> "tuple[int, int]":
    """How many are on this side, and on the other."""
    ours = sum(person["side"] == side for person in wire.people(letters))
    return ours, len(letters) - ours


def _who(heard: "Heard") -> str:
    return say("adult" if heard.person["adult"] else "child", say("name", *heard.name))


def _looking(talk: "Gathering", options: "list[Option]", word: str, about: int) -> View:
    if word == "lead":
        line = "too_late" if talk.too_late else "lead_another" if talk.calls else "look"
        return View("look", options, lines=[say(line)])
    line = say("unlike" if word == "unlike" else "which_side")
    return View("join", options, lines=[_who(_heard(talk, about)), line])


def _joined(talk: "Gathering", options: "list[Option]") -> View:
    view, call = View("joined", options), talk.find(talk.leader)
    if not call:
        view.lines = [say("leader_silent")]
    elif talk.me in call.ids:
        view.head = say("sizes", *_sizes(call.letters, talk.side))
        view.lines = [say("joined", call.name[1])]
    else:
        full = len(call.ids) == wire.MOST_BADGES or len(call.letters) == wire.MOST_PEOPLE
        view.lines = [say("full" if full else "asking")]
    return view


def _ready(talk: "Gathering") -> bool:
    _, letters = talk.lineup()
    return bool(talk.members) and all(_sizes(letters, _LEADERS_SIDE))


def _leading(talk: "Gathering", options: "list[Option]", word: str, about: int) -> View:
    _, letters = talk.lineup()
    view = View("lead", options, head=say("sizes", *_sizes(letters, _LEADERS_SIDE)))
    if word == "leave_out":
        member = _heard(talk, about)
        friend = member.person["side"] == _LEADERS_SIDE
        view.lines = [_who(member), say("friend" if friend else "foe")]
    elif word == "cancel":
        view.lines = [say("two_leaders", talk.calls[0].name[1]) if talk.calls else say("not_ready")]
    elif word == "begin":
        view.lines = [say("ready" if _ready(talk) else "not_ready")]
    else:
        view.lines = [say("paper", len(talk.paper))]
    return view


def _choose(session: Session, leader: int, side: int) -> None:
    talk = _talk(session)
    talk.too_late = False
    talk.choose(leader, side)


def _set_paper(session: Session, paper: str) -> None:
    talk = _talk(session)
    talk.paper, session.focus = paper, 0
    talk.update()


def _leave_out(session: Session, member: int) -> None:
    talk = _talk(session)
    talk.left_out.append(member)
    talk.forget(member)
    talk.update()


def _begin(session: Session) -> None:
    talk = _talk(session)
    if _ready(talk):
        talk.begin(*talk.lineup())


def _by_hand(session: Session) -> None:
    session.jump("games.house.screens.menu.menu")
