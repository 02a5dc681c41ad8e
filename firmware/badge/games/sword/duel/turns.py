"""The duel's turns: up to three throws, and then a row that is filled or struck."""

from badge.games.sword.duel import dice
from badge.games.sword.duel.state import DICE, ENDED, NOT_MOVED, STOPPED, TURN, require, stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Sequence

    from badge.games.sword.duel.types import Duel, Hand, Sheet
    from badge.games.sword.types import SwordSettings


def turn_number(duel: "Duel") -> "tuple[int, int]":
    """Which turn this is, and out of how many."""
    turns = len(dice.rows(duel["penta"]))
    return turns - duel["sheet"].count(None) + 1, turns


def opponent_is_behind(duel: "Duel") -> bool:
    """As far as their sheet is known, they should take a turn before this player does."""
    theirs = duel.get("theirs")
    if not theirs or None not in theirs:
        return False
    number, _ = turn_number(duel)
    due = number - 1 if duel["first"] else number
    return len(theirs) - theirs.count(None) < due


def hand(duel: "Duel") -> "Hand":
    """The turn's dice. Before the first throw they are blank."""
    return duel.get("hand") or dice.NO_HAND


def may_throw(duel: "Duel") -> bool:
    _, throws = hand(duel)
    return stage(duel) in (TURN, DICE) and not duel["real"] and throws < dice.THROWS


def throw(duel: "Duel", faces: "list[int]") -> "Duel":
    """`faces` are all five dice as they lie after the throw."""
    require(may_throw(duel))
    _, throws = hand(duel)
    return {"hand": (faces, throws + 1)}


def enter(duel: "Duel", faces: "list[int]", first_throw: bool) -> "Duel":
    """Real dice as they lie at the end of the turn, or a correction of them."""
    require(stage(duel) in (TURN, DICE) and duel["real"])
    return {"hand": (faces, 1 if first_throw else dice.THROWS)}


def open_rows(duel: "Duel") -> "list[int]":
    return [row for row, points in enumerate(duel["sheet"]) if points is None]


def points(duel: "Duel", row: int, settings: "SwordSettings") -> "int | None":
    """What the dice on the table score in a row, or None if they can only strike it."""
    faces, throws = hand(duel)
    return dice.score(faces, row, throws == 1, settings)


def penta_floor(duel: "Duel", settings: "SwordSettings") -> int:
    return settings["penta_floor"] if duel["floor"] else 0


def fill(duel: "Duel", row: int, settings: "SwordSettings", strike: bool = False) -> "Duel":
    """End the turn. With the last row, the Penta floor is written in."""
    sheet = list(duel["sheet"])
    require(stage(duel) == DICE and sheet[row] is None)
    sheet[row] = 0 if strike else points(duel, row, settings)
    require(sheet[row] is not None)
    if None not in sheet:
        sheet[dice.PENTA] = max(sheet[dice.PENTA] or 0, penta_floor(duel, settings))
    return {"sheet": sheet, "hand": None}


def _their_open_sheet(duel: "Duel") -> "Sheet":
    theirs = list(duel.get("theirs") or ())
    require(None in theirs and stage(duel) != ENDED)
    return theirs


def their_row(duel: "Duel", row: int, points: int) -> "Duel":
    """The opponent fills or strikes any row but their last."""
    theirs = _their_open_sheet(duel)
    require(0 <= row < len(theirs) and theirs[row] is None and points >= 0)
    theirs[row] = points
    require(None in theirs)
    return {"theirs": theirs}


def their_last_row(duel: "Duel", sheet: "Sequence[int]", place: int) -> "Duel":
    """It brings their whole sheet, and their place in the round of Silver feints."""
    require(len(sheet) == len(_their_open_sheet(duel)))
    require(min(sheet) >= 0 and place in (NOT_MOVED, STOPPED))
    return {"theirs": list(sheet), "their": place}
