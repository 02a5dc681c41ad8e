"""One on one and the death duel between two badges. `radio.activities` describes these names.

A player's wish is whether they are an adult.
"""

from badge.games.house import state, stored
from badge.games.house.rules import COMA
from badge.radio import seal
from badge.screen.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.games.house.types import Fight
    from badge.radio.search import Meeting
    from badge.radio.types import Entry, Paired
    from badge.session import Session

ACTIVITIES = {"single": 0, "death_duel": 1}
FACTS = ("mode",)
SETTINGS = stored.SHARED_SETTINGS
WORDS = "games/house", "house"


def title(activity: str) -> str:
    return say(">" + activity)


def new_fight(session: "Session", meeting: "Meeting") -> "Fight":
    if meeting.activity == "death_duel":
        return state.death_duel()
    return state.one_on_one(bool(meeting.wish), bool(meeting.their_wish))


def _is_result(values: "list[int]") -> bool:
    return len(values) == 1 and 0 <= values[0] <= COMA


def heard(session: "Session", entry: "Entry") -> "Paired":
    return seal.heard(stored.fight(session), entry, _is_result)


def place(fight: "Fight") -> bool:
    return seal.waiting(fight)


def by_hand(session: "Session", activity: str, real: bool) -> None:
    session.jump("games.house.screens.menu.menu")
