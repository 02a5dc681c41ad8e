"""The choice of a Silver feint, and of the rows that one falls on."""

from micropython import const

from badge.games.sword.duel import dice, silver
from badge.games.sword.duel.screens import common
from badge.games.sword.duel.screens.common import duel_of
from badge.games.sword.stored import settings_of
from badge.modules import call
from badge.screen.view import View, hold, tap
from badge.screen.words import item, say
from badge.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.games.sword.duel.types import Duel, Sheet
    from badge.screen.view import Option

WORDS = "games/sword", "duel"
KEEP = common.KEEP

_HIGHEST_TEN = const(12)  # no row can score 130


def _feint_label(duel: "Duel", feint: str) -> "tuple[str, str, int]":
    return "count", say("feint_" + feint), duel["feints"][feint]


def _row_label(sheet: "Sheet", row: int) -> "tuple[str, str, int]":
    return "fill", item("rows", row), sheet[row] or 0


def _row_list(name: str, options: "list[Option]") -> View:
    if options:
        return View(name, options, slow=True)
    return View("no_row", [tap("ok", Session.back)], lines=[say("no_row")])


def choose(session: "Session") -> View:
    duel = duel_of(session)
    routes = {
        silver.DODGE: "games.sword.duel.screens.feint_rows.dodge",
        silver.FALSE_ATTACK: "games.sword.duel.screens.feint_rows.false_attack",
        silver.LEFT_HAND: "games.sword.duel.screens.feint_rows.left_hand",
    }
    options = [tap(_feint_label(duel, feint), routes[feint]) for feint in silver.playable(duel)]
    if silver.may_pass(duel["mine"]):
        options.append(tap("pass", "games.sword.duel.screens.feint_rows.forfeit"))
    return View("feints", options, secret=True)


def forfeit(session: "Session") -> View:
    duel = duel_of(session)
    options = [hold(_feint_label(duel, feint), _pass, feint) for feint in silver.playable(duel)]
    return View("forfeit", options, secret=True)


def dodge(session: "Session") -> View:
    duel = duel_of(session)
    sheet, theirs, options = duel["sheet"], duel.get("theirs"), []
    for row in silver.dodge_rows(sheet, theirs):
        if theirs:
            label = "raise", item("rows_short", row), sheet[row], theirs[row]
            options.append(hold(label, _play, silver.DODGE, [row]))
        else:
            options.append(
                tap(_row_label(sheet, row), "games.sword.duel.screens.feint_rows.points", row)
            )
    return _row_list("dodge", options)


def points(session: "Session", row: int, tens: "int | None" = None) -> View:
    """A paper opponent's points in the dodged row, by tens and then by units."""
    own = duel_of(session)["sheet"][row] or 0
    least, options = own + 1, []
    if tens is None:
        for ten in range(least // 10, max(_HIGHEST_TEN, own // 10 + 1) + 1):
            label = "tens", max(least, 10 * ten), 10 * ten + 9
            options.append(tap(label, "games.sword.duel.screens.feint_rows.points", row, ten))
    else:
        for told in range(max(least, 10 * tens), 10 * tens + 10):
            options.append(hold(("text", str(told)), _play, silver.DODGE, [row], told))
    return View("points", options, head=item("rows", row), lines=[say("points", own)], slow=True)


def false_attack(session: "Session", one: "int | None" = None) -> View:
    duel = duel_of(session)
    sheet, rows = duel["sheet"], silver.swap_rows(duel["penta"])
    if one is None:
        route = "games.sword.duel.screens.feint_rows.false_attack"
        return _row_list("swap", [tap(_row_label(sheet, row), route, row) for row in rows])
    options = [
        hold(_row_label(sheet, row), _play, silver.FALSE_ATTACK, [one, row])
        for row in rows
        if row != one
    ]
    return _row_list("swap_with", options)


def left_hand(session: "Session") -> View:
    theirs = duel_of(session).get("theirs")
    if not theirs:
        options = [hold("done", _play, silver.LEFT_HAND, [])]
        return View("left_hand", options, lines=[say("left_hand")], slow=True)
    rows = silver.left_hand_rows(theirs, settings_of(session))
    options = [hold(_row_label(theirs, row), _play, silver.LEFT_HAND, [row]) for row in rows]
    return _row_list("left_hand", options)


def struck(session: Session) -> View:
    """A paper opponent's left hand: they choose among this player's smallest limb rows."""
    sheet = duel_of(session)["sheet"]
    rows = silver.left_hand_rows(sheet, settings_of(session))
    options = [hold(_row_label(sheet, row), _struck, silver.LEFT_HAND, [row]) for row in rows]
    return _row_list("struck", options)


def _play(session: "Session", feint: str, rows: "list[int]", told: int = 0) -> None:
    change = silver.play(duel_of(session), feint, rows, settings_of(session), told)
    _record(session, change, feint, rows)


def _pass(session: "Session", feint: str) -> None:
    _record(session, silver.pass_with(duel_of(session), feint), feint, [], passed=True)


def _record(
    session: Session, change: "Duel", feint: str, rows: "list[int]", passed: bool = False
) -> None:
    entry = ["feint", silver.PASS if passed else feint, rows, change["mine"]]
    names = [dice.ROWS[row] for row in rows]
    session.step("feint", change, send=entry, feint=feint, by="me", rows=names, passed=passed)


def _struck(session: Session, feint: str, rows: "list[int]") -> None:
    call("games.sword.duel.screens.feints.their_move", session, feint, rows)
