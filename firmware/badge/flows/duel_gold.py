"""Disarm and stun, as attacker and as defender."""

from ..modules import borrow
from ..rules import dice
from ..rules.duel_moves import after_disarm, after_parry, gold_side
from ..screen.view import BAD, GOOD, View, hold, tap
from ..screen.words import say
from .duel_dice import ALL, hints, throw, throw_again

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..screen.view import Option
    from ..session import Session

_FEINTS = ("disarm", "stun")


def declare(app: "Session") -> View:
    left = app.act["feints"]
    options = [
        hold(("count", say("feint_" + f), left[f]), _declare, f) for f in _FEINTS if left.get(f)
    ]
    return View("feints", options, secret=True)


def _declare(app: "Session", feint: str) -> None:
    left = dict(app.act["feints"])
    left[feint] -= 1
    app.step(
        "feint",
        {"feints": left, "gold": [feint, False]},
        send=["gold", feint],
        feint=feint,
        by="me",
    )


def which(app: "Session") -> View:
    return View("which", [hold(("text", say("feint_" + f)), _threatened, f) for f in _FEINTS])


def _threatened(app: "Session", feint: str) -> None:
    app.step("feint", {"threat": [feint, False], "guard": None}, feint=feint, by="them")


def _parried(app: "Session", side: str, held: bool) -> None:
    feint, by = app.act[side][0], "me" if side == "gold" else "them"
    app.step(
        "parry", after_parry(side, feint, held), send=["parry", held], feint=feint, by=by, held=held
    )


def _disarmed(app: "Session", side: str, ends: bool) -> None:
    app.step("answer", after_disarm(side, ends), send=["after", ends])


def _told(side: str) -> "list[Option]":
    return [hold("not_parried", _parried, side, False), hold("parried", _parried, side, True)]


def turn(app: "Session") -> "View | str":
    act = app.act
    side = gold_side(act)
    feint, landed = act[side]
    if act.get("link") and landed == (side == "threat"):
        return "pair.wait"  # the next word is the other badge's
    if landed:
        options = [
            hold("hand_back", _disarmed, side, False),
            hold("end_duel", _disarmed, side, True),
        ]
        return View("disarmed", options, head=say(side + "_disarm"), slow=True)
    if side == "gold":
        head = say("feint_" + feint)
        return View("attack", _told(side), head=head, lines=[say("attack")], slow=True)
    return _defend(app, feint)


def _defend(app: "Session", feint: str) -> View:
    act = app.act
    if not act.get("guard"):
        options = _told("threat") if act["real"] else [tap("throw", throw, 0)]
        return View("defend", options, head=say("feint_" + feint), lines=[say("defend")], slow=True)
    faces, throws = act["guard"]
    held, kept = dice.parries(faces), ALL
    view = View("parry", [], stamp=act.get("guard_stamp"))
    if held or throws == dice.THROWS:
        view.options = [hold("next", _parried, "threat", held)]
        view.head, view.tone = say(">parried" if held else ">not_parried"), GOOD if held else BAD
    else:
        if hints(app):
            kept = borrow("badge.rules.advice").parry_keep(faces)
            view.options.append(throw_again(kept))
        view.options.append(tap("choose_dice", "duel_choose.keep", kept % ALL))
        view.title, view.lines = say("throw", throws), [say("need_penta")]
    view.figure = "dice", faces, kept
    return view
