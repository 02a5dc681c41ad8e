"""The dice duel by radio: how it begins, and which move each of the other badge's entries is."""

from badge.games.sword.duel import dice, state, turns
from badge.games.sword.duel.screens import common
from badge.games.sword.duel.screens.common import duel_of
from badge.games.sword.stored import settings_of
from badge.radio.entries import fits
from badge.screen.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.games.sword.duel.types import Duel
    from badge.radio.search import Meeting
    from badge.radio.types import Entry
    from badge.screen.view import View
    from badge.session import Session

ACTIVITIES = {"first_blood": 3, "classic": 4, "death": 5}
FACTS = ("terms", "first", "real")
SETTINGS = ("double_bonus", "two_plus_two", "penta_floor", "first_blood_torso")
WORDS = "games/sword", "duel"


def title(activity: str) -> str:
    return say("activity_" + activity)


def new_fight(session: "Session", meeting: "Meeting") -> "Duel":
    first = (
        meeting.toss if meeting.wish == meeting.their_wish else meeting.wish > meeting.their_wish
    )
    duel = common.new_duel(session, meeting.activity, meeting.real, first)
    duel["theirs"] = [None] * len(dice.ROWS)
    return duel


def by_hand(session: "Session", activity: str, real: bool) -> None:
    session.jump("games.sword.duel.screens.start.who", activity, real, False)


def heard(session: "Session", entry: "Entry") -> "Duel":
    """The change that an entry makes. One that is malformed or breaks a rule raises ValueError."""
    duel = duel_of(session)
    if fits(entry, "row", "nn"):
        change = turns.their_row(duel, *entry[1:])
    elif fits(entry, "done", "ln"):
        change = turns.their_last_row(duel, *entry[1:])
    elif fits(entry, "feint", "sln"):
        return _silver_feint(session, duel, *entry[1:])
    else:
        return _gold_feint(duel, entry)
    change["news"] = None
    return change


def _silver_feint(
    session: "Session", duel: "Duel", move: str, rows: "list[int]", place: int
) -> "Duel":
    from badge.games.sword.duel import silver

    change = silver.their_move(duel, move, rows, settings_of(session), place == state.STOPPED)
    state.require(change["their"] == place)
    change["news"] = ("feint_" if rows else "news_") + move
    return change


def _gold_feint(duel: "Duel", entry: "Entry") -> "Duel":
    from badge.games.sword.duel import gold

    if fits(entry, "gold", "s"):
        _, feint = entry
        return gold.they_declare(duel, feint)
    if fits(entry, "parry", "b"):
        _, held = entry
        change = gold.their_parry(duel, held)
        change["news"] = "news_parried" if held else None
        return change
    state.require(fits(entry, "after", "b"))
    _, ends = entry
    change = gold.after_being_disarmed(duel, ends)
    change["news"] = None if ends else "news_back"
    return change


def place(duel: "Duel") -> object:
    return state.stage(duel), duel.get("threat"), duel.get("gold"), duel["my_move"]


def waiting(session: "Session", view: "View") -> None:
    duel = duel_of(session)
    stage = state.stage(duel)
    view.options.insert(0, common.sheet_option())
    view.slow = 2  # long enough for the opponent's last turn
    if stage == state.THEIR_PARRY:
        view.head = say("wait_gold")
    elif stage == state.DISARMED:
        view.head = say("threat_disarm")
    else:
        view.head = say("totals", dice.total(duel["sheet"]), dice.total(duel["theirs"] or ()))


def unpaired(duel: "Duel") -> "Duel":
    """Their sheet counts only if nothing more could change it."""
    throwing = None in duel["sheet"] or None in (duel["theirs"] or ())
    final = not throwing and duel["mine"] == duel["their"] == state.STOPPED
    return {} if final else {"theirs": None}
