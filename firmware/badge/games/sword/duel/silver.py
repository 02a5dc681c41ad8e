"""Choosing a Silver feint and its rows."""

from badge.games.sword.duel.play import play_mine, play_theirs
from badge.games.sword.rules import dice
from badge.games.sword.rules.duel_moves import SILVER_FEINTS
from badge.modules import borrow
from badge.screen.view import View, hold, tap
from badge.screen.words import item, say
from badge.shell.home import go_back

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.screen.view import Option
    from badge.session import Session


WORDS = "games/sword", "duel"


def _owned(session: "Session") -> "list[str]":
    return [feint for feint in SILVER_FEINTS if session.act["feints"].get(feint)]


def _counted(session: "Session", feint: str) -> "tuple[str, str, int]":
    return "count", say("feint_" + feint), session.act["feints"][feint]


def choose(session: "Session") -> View:
    options = [
        tap(_counted(session, feint), "games.sword.duel.silver." + feint)
        for feint in _owned(session)
    ]
    if not session.act["mine"]:
        options.append(tap("pass", "games.sword.duel.silver.forfeit"))
    return View("feints", options, secret=True)


def forfeit(session: "Session") -> View:
    options = [hold(_counted(session, feint), play_mine, feint, None) for feint in _owned(session)]
    return View("forfeit", options, secret=True)


def _row(row: int, points: int) -> "tuple[str, str, int]":
    return "fill", item("rows", row), points


def _list(name: str, options: "list[Option]") -> View:
    if options:
        return View(name, options, slow=True)
    return View("no_row", [tap("ok", go_back)], lines=[say("no_row")])


def dodge(session: "Session") -> View:
    sheet, theirs = session.act["sheet"], session.act.get("link") and session.act["theirs"]
    options = []
    for row in filter(borrow("badge.games.sword.rules.duel").may_dodge, dice.rows(False)):
        if not theirs:
            options.append(tap(_row(row, sheet[row]), "games.sword.duel.silver.points", row))
        elif sheet[row] < theirs[row]:
            label = "raise", item("rows_short", row), sheet[row], theirs[row]
            options.append(hold(label, play_mine, "dodge", [row], theirs[row]))
    return _list("dodge", options)


def points(session: "Session", row: int, tens: int = -1) -> View:
    """Their points in the row, by tens and then units: only more than your own."""
    own = session.act["sheet"][row]
    if tens < 0:
        span = range((own + 1) // 10, max(13, own // 10 + 2))
        options = [
            tap(
                ("tens", max(own + 1, 10 * ten), 10 * ten + 9),
                "games.sword.duel.silver.points",
                row,
                ten,
            )
            for ten in span
        ]
    else:
        span = range(max(own + 1, 10 * tens), 10 * tens + 10)
        options = [hold(("text", str(value)), play_mine, "dodge", [row], value) for value in span]
    return View("points", options, head=item("rows", row), lines=[say("points", own)], slow=True)


def false_attack(session: "Session", one: int = -1) -> View:
    sheet, others = (
        session.act["sheet"],
        [row for row in dice.rows(session.character["level"] == "gold") if row != one],
    )
    if one < 0:
        return _list(
            "swap",
            [tap(_row(r, sheet[r]), "games.sword.duel.silver.false_attack", r) for r in others],
        )
    return _list(
        "swap_with", [hold(_row(r, sheet[r]), play_mine, "false_attack", [one, r]) for r in others]
    )


def left_hand(session: "Session") -> View:
    if not session.act.get("link"):
        options = [hold("done", play_mine, "left_hand", [])]
        return View("left_hand", options, lines=[say("left_hand")], slow=True)
    theirs = session.act["theirs"]
    smallest = borrow("badge.games.sword.rules.duel").left_hand_rows(theirs, session.settings)
    return _list(
        "left_hand", [hold(_row(r, theirs[r]), play_mine, "left_hand", [r]) for r in smallest]
    )


def struck(session: "Session") -> View:
    """Their left hand: they choose among your smallest limb rows."""
    sheet = session.act["sheet"]
    smallest = borrow("badge.games.sword.rules.duel").left_hand_rows(sheet, session.settings)
    return _list("struck", [hold(_row(r, sheet[r]), play_theirs, "left_hand", r) for r in smallest])
