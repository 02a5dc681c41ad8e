"""What is said aloud to a player on paper or whose badge has dropped out, and what they say."""

from badge.games.house import lineup, rules, stored
from badge.games.house.group import moves, table
from badge.games.house.group.screens import STAYS_LIT, name_of, play
from badge.games.house.screens.number import show_result
from badge.screen.view import View, hold, tap
from badge.screen.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.games.house.types import Group
    from badge.session import Session

WORDS = "games/house", "house"
KEEP = stored.KEEP


def screen(session: "Session") -> View:
    fight = stored.group(session)
    stage, seats = table.stage(fight)
    views = {table.ASK_AIM: _ask_aim, table.TELL: _tell, table.ASK_NUMBER: _ask_number}
    view = views[stage](fight, seats[0])
    view.slow = STAYS_LIT
    return view


def _ask_aim(fight: "Group", seat: int) -> View:
    options = [hold("no", _answer_aim, False), hold("yes", _answer_aim, True)]
    question = "helps_you" if lineup.helps(fight["people"], seat) else "points_at_you"
    return View("ask", options, head=name_of(fight, seat), lines=[say(question)])


def _answer_aim(session: "Session", at_me: bool) -> None:
    play(session, "answer", moves.answer_aim(stored.group(session), at_me))


def _tell(fight: "Group", seat: int) -> View:
    me = fight["seat"]
    result = lineup.blow(table.number(fight, me) or 0, fight["aims"][me], seat)
    view = View("result", [tap("said", _told)], stamp=fight["stamp"])
    show_result(view, result)
    view.head, view.lines = "", [say("tell"), name_of(fight, seat)]
    return view


def _told(session: "Session") -> None:
    play(session, "answer", moves.tell(stored.group(session)))


def _ask_number(fight: "Group", seat: int) -> View:
    most = 1 if lineup.helps(fight["people"], seat) else rules.COMA
    options = [hold(("text", str(said)), _answer_number, said) for said in range(most + 1)]
    return View("ask", options, head=name_of(fight, seat), lines=[say("their_number")])


def _answer_number(session: "Session", said: int) -> None:
    play(session, "answer", moves.answer_number(stored.group(session), said), said=said)
