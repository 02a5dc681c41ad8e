"""Disarm and stun, as attacker and as defender."""

from badge.games.sword.duel.dice import ALL, hints, throw, throw_again
from badge.games.sword.rules import dice
from badge.games.sword.rules.duel_moves import after_disarm, after_parry, gold_side
from badge.modules import borrow
from badge.screen.view import BAD, GOOD, View, hold, tap
from badge.screen.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.screen.view import Option
    from badge.session import Session

WORDS = "games/sword", "duel"
_FEINTS = ("disarm", "stun")


def declare(session: "Session") -> View:
    left = session.act["feints"]
    options = [
        hold(("count", say("feint_" + f), left[f]), _declare, f) for f in _FEINTS if left.get(f)
    ]
    return View("feints", options, secret=True)


def _declare(session: "Session", feint: str) -> None:
    left = dict(session.act["feints"])
    left[feint] -= 1
    session.step(
        "feint",
        {"feints": left, "gold": [feint, False]},
        send=["gold", feint],
        feint=feint,
        by="me",
    )


def which(session: "Session") -> View:
    return View("which", [hold(("text", say("feint_" + f)), _threatened, f) for f in _FEINTS])


def _threatened(session: "Session", feint: str) -> None:
    session.step("feint", {"threat": [feint, False], "guard": None}, feint=feint, by="them")


def _parried(session: "Session", side: str, held: bool) -> None:
    feint, by = session.act[side][0], "me" if side == "gold" else "them"
    session.step(
        "parry", after_parry(side, feint, held), send=["parry", held], feint=feint, by=by, held=held
    )


def _disarmed(session: "Session", side: str, ends: bool) -> None:
    session.step("answer", after_disarm(side, ends), send=["after", ends])


def _told(side: str) -> "list[Option]":
    return [hold("not_parried", _parried, side, False), hold("parried", _parried, side, True)]


def turn(session: "Session") -> "View | str":
    act = session.act
    side = gold_side(act)
    feint, landed = act[side]
    if act.get("link") and landed == (side == "threat"):
        return "shell.pair.wait"  # the next word is the other badge's
    if landed:
        options = [
            hold("hand_back", _disarmed, side, False),
            hold("end_duel", _disarmed, side, True),
        ]
        return View("disarmed", options, head=say(side + "_disarm"), slow=True)
    if side == "gold":
        head = say("feint_" + feint)
        return View("attack", _told(side), head=head, lines=[say("attack")], slow=True)
    return _defend(session, feint)


def _defend(session: "Session", feint: str) -> View:
    act = session.act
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
        if hints(session):
            kept = borrow("badge.games.sword.rules.advice").parry_keep(faces)
            view.options.append(throw_again(kept))
        view.options.append(tap("choose_dice", "games.sword.duel.choose.keep", kept % ALL))
        view.title, view.lines = say("throw", throws), [say("need_penta")]
    view.figure = "dice", faces, kept
    return view
