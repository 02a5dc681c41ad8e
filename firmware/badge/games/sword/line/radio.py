"""The Line by radio: each die is sealed before the other is known."""

from badge.games.sword.line import rules
from badge.radio import seal
from badge.screen.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.games.sword.line.types import Line
    from badge.radio.search import Meeting
    from badge.radio.types import Entry
    from badge.session import Session
    from badge.store.types import Changes

ACTIVITIES = {"line": 2}
FACTS = ()
WORDS = "games/sword", "line"


def title(activity: str) -> str:
    return say("@line")


def new_fight(session: "Session", meeting: "Meeting") -> "Line":
    return rules.new_line()


def by_hand(session: "Session", activity: str, real: bool) -> None:
    session.jump("games.sword.line.screens.start")


def heard(session: "Session", entry: "Entry") -> "Changes":
    assert session.act
    return seal.heard(session.act, entry, rules.could_be_thrown)  # type: ignore[arg-type]


def place(line: "Line") -> object:
    return seal.waiting(line)
