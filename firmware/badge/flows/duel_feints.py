"""Silver feints, one at a time in turn, after all the throwing."""

from ..rules import duel
from ..rules.duel_moves import my_move, played
from ..screen.view import View, hold, tap
from ..screen.words import item, say
from .duel_sheet import extras, is_gold, rows, sheet_view
from .home import go_back

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..screen.view import Option
    from ..session import Session

_UNSENT = 20  # moves that may wait for the other badge; each event stores them all


def turn(app: "Session") -> "View | str":
    act = app.act
    if my_move(act) and len(act.get("out", ())) < _UNSENT:
        options = [tap("feint", "duel_feints.choose"), hold("stop", _mine, "stop", [])]
        view = sheet_view(app, "my_feint", options + extras(app))
    elif act.get("link"):
        return "pair.wait"
    else:
        options = [hold("they_stop", _theirs, "stop")]
        options.append(tap(("text", say("feint_left_hand")), "duel_feints.struck"))
        options += [hold(("text", say("feint_" + f)), _theirs, f) for f in duel.SILVER_FEINTS[:2]]
        if not act["their"]:
            options.append(hold("they_pass", _theirs, "pass"))
        view = sheet_view(app, "their_feint", options + extras(app))
    view.slow = True
    return view


def _owned(app: "Session") -> "list[str]":
    return [feint for feint in duel.SILVER_FEINTS if app.act["feints"].get(feint)]


def _counted(app: "Session", feint: str) -> "tuple[str, str, int]":
    return "count", say("feint_" + feint), app.act["feints"][feint]


def choose(app: "Session") -> View:
    options = [tap(_counted(app, feint), "duel_feints." + feint) for feint in _owned(app)]
    if not app.act["mine"]:
        options.append(tap("pass", "duel_feints.forfeit"))
    return View("feints", options, secret=True)


def forfeit(app: "Session") -> View:
    options = [hold(_counted(app, feint), _mine, feint, None) for feint in _owned(app)]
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
    for row in filter(duel.may_dodge, rows(False)):
        if not theirs:
            options.append(tap(_row(row, sheet[row]), "duel_feints.points", row))
        elif sheet[row] < theirs[row]:
            label = "raise", item("rows_short", row), sheet[row], theirs[row]
            options.append(hold(label, _mine, "dodge", [row], theirs[row]))
    return _list("dodge", options)


def points(app: "Session", row: int, tens: int = -1) -> View:
    """Their points in the row, by tens and then units: only more than your own."""
    own = app.act["sheet"][row]
    if tens < 0:
        span = range((own + 1) // 10, max(13, own // 10 + 2))
        options = [
            tap(("tens", max(own + 1, 10 * ten), 10 * ten + 9), "duel_feints.points", row, ten)
            for ten in span
        ]
    else:
        span = range(max(own + 1, 10 * tens), 10 * tens + 10)
        options = [hold(("text", str(value)), _mine, "dodge", [row], value) for value in span]
    return View("points", options, head=item("rows", row), lines=[say("points", own)], slow=True)


def false_attack(app: "Session", one: int = -1) -> View:
    sheet, others = app.act["sheet"], [row for row in rows(is_gold(app)) if row != one]
    if one < 0:
        return _list(
            "swap", [tap(_row(r, sheet[r]), "duel_feints.false_attack", r) for r in others]
        )
    return _list(
        "swap_with", [hold(_row(r, sheet[r]), _mine, "false_attack", [one, r]) for r in others]
    )


def left_hand(app: "Session") -> View:
    if not app.act.get("link"):
        options = [hold("done", _mine, "left_hand", [])]
        return View("left_hand", options, lines=[say("left_hand")], slow=True)
    theirs = app.act["theirs"]
    smallest = duel.left_hand_rows(theirs, app.settings)
    return _list("left_hand", [hold(_row(r, theirs[r]), _mine, "left_hand", [r]) for r in smallest])


def struck(app: "Session") -> View:
    """Their left hand: they choose among your smallest limb rows."""
    sheet = app.act["sheet"]
    smallest = duel.left_hand_rows(sheet, app.settings)
    return _list("struck", [hold(_row(r, sheet[r]), _theirs, "left_hand", r) for r in smallest])


def names(picked: "list[int]") -> "list[str]":
    from ..rules.dice import ROWS

    return [ROWS[row] for row in picked]


def _mine(app: "Session", feint: str, picked: "list[int] | None", value: int = 0) -> None:
    """With no `picked` it is a pass, which uses the feint up."""
    left = dict(app.act["feints"])
    change: "dict[str, Any]" = {"my_move": False, "mine": 2, "feints": left}
    if feint != "stop":
        left[feint] -= 1
        if any(left.get(kind) for kind in duel.SILVER_FEINTS):
            change["mine"] = 1
        if picked:
            change.update(played(app.act, app.settings, True, feint, picked, value))
    send = ["feint", "pass" if picked is None else feint, picked or [], change["mine"]]
    event = {"feint": feint, "by": "me", "rows": names(picked or []), "passed": picked is None}
    app.step("feint", change, send=send, **event)


def _theirs(app: "Session", feint: str, *picked: int) -> None:
    change: "dict[str, Any]" = {"my_move": True, "their": 2 if feint == "stop" else 1}
    if picked:
        change.update(played(app.act, app.settings, False, feint, list(picked), 0))
    app.step(
        "feint", change, feint=feint, by="them", rows=names(list(picked)), passed=feint == "pass"
    )
