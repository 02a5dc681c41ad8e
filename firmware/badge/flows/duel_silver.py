"""Choosing a Silver feint and its rows."""

from ..modules import borrow
from ..rules import dice
from ..rules.duel_moves import SILVER_FEINTS
from ..screen.view import View, hold, tap
from ..screen.words import item, say
from .duel_play import play_mine, play_theirs
from .home import go_back

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..screen.view import Option
    from ..session import Session


def _owned(app: "Session") -> "list[str]":
    return [feint for feint in SILVER_FEINTS if app.act["feints"].get(feint)]


def _counted(app: "Session", feint: str) -> "tuple[str, str, int]":
    return "count", say("feint_" + feint), app.act["feints"][feint]


def choose(app: "Session") -> View:
    options = [tap(_counted(app, feint), "duel_silver." + feint) for feint in _owned(app)]
    if not app.act["mine"]:
        options.append(tap("pass", "duel_silver.forfeit"))
    return View("feints", options, secret=True)


def forfeit(app: "Session") -> View:
    options = [hold(_counted(app, feint), play_mine, feint, None) for feint in _owned(app)]
    return View("forfeit", options, secret=True)


def _row(row: int, points: int) -> "tuple[str, str, int]":
    return "fill", item("rows", row), points


def _list(name: str, options: "list[Option]") -> View:
    if options:
        return View(name, options, slow=True)
    return View("no_row", [tap("ok", go_back)], lines=[say("no_row")])


def dodge(app: "Session") -> View:
    sheet, theirs = app.act["sheet"], app.act.get("link") and app.act["theirs"]
    options = []
    for row in filter(borrow("badge.rules.duel").may_dodge, dice.rows(False)):
        if not theirs:
            options.append(tap(_row(row, sheet[row]), "duel_silver.points", row))
        elif sheet[row] < theirs[row]:
            label = "raise", item("rows_short", row), sheet[row], theirs[row]
            options.append(hold(label, play_mine, "dodge", [row], theirs[row]))
    return _list("dodge", options)


def points(app: "Session", row: int, tens: int = -1) -> View:
    """Their points in the row, by tens and then units: only more than your own."""
    own = app.act["sheet"][row]
    if tens < 0:
        span = range((own + 1) // 10, max(13, own // 10 + 2))
        options = [
            tap(("tens", max(own + 1, 10 * ten), 10 * ten + 9), "duel_silver.points", row, ten)
            for ten in span
        ]
    else:
        span = range(max(own + 1, 10 * tens), 10 * tens + 10)
        options = [hold(("text", str(value)), play_mine, "dodge", [row], value) for value in span]
    return View("points", options, head=item("rows", row), lines=[say("points", own)], slow=True)


def false_attack(app: "Session", one: int = -1) -> View:
    sheet, others = (
        app.act["sheet"],
        [row for row in dice.rows(app.character["level"] == "gold") if row != one],
    )
    if one < 0:
        return _list(
            "swap", [tap(_row(r, sheet[r]), "duel_silver.false_attack", r) for r in others]
        )
    return _list(
        "swap_with", [hold(_row(r, sheet[r]), play_mine, "false_attack", [one, r]) for r in others]
    )


def left_hand(app: "Session") -> View:
    if not app.act.get("link"):
        options = [hold("done", play_mine, "left_hand", [])]
        return View("left_hand", options, lines=[say("left_hand")], slow=True)
    theirs = app.act["theirs"]
    smallest = borrow("badge.rules.duel").left_hand_rows(theirs, app.settings)
    return _list(
        "left_hand", [hold(_row(r, theirs[r]), play_mine, "left_hand", [r]) for r in smallest]
    )


def struck(app: "Session") -> View:
    """Their left hand: they choose among your smallest limb rows."""
    sheet = app.act["sheet"]
    smallest = borrow("badge.rules.duel").left_hand_rows(sheet, app.settings)
    return _list("struck", [hold(_row(r, sheet[r]), play_theirs, "left_hand", r) for r in smallest])
