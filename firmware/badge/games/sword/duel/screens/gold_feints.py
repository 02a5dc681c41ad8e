"""Disarm and stun, as attacker and as defender."""

from badge.games.sword.duel import dice, gold, state
from badge.games.sword.duel.screens import common, throwing
from badge.games.sword.duel.screens.common import duel_of
from badge.games.sword.levels import GOLD_FEINTS
from badge.modules import borrow
from badge.screen.view import BAD, GOOD, View, hold, tap
from badge.screen.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.games.sword.duel.types import Duel
    from badge.screen.view import Option
    from badge.session import Session

WORDS = "games/sword", "duel"
KEEP = common.KEEP


def declare(session: "Session") -> View:
    duel = duel_of(session)
    options = [
        hold(("count", say("feint_" + feint), duel["feints"][feint]), _declare, feint)
        for feint in gold.declarable(duel)
    ]
    return View("feints", options, secret=True)


def _declare(session: "Session", feint: str) -> None:
    change = gold.declare(duel_of(session), feint)
    session.step("feint", change, send=["gold", feint], feint=feint, by="me")


def which(session: "Session") -> View:
    """An opponent on paper has declared one."""
    options = [hold(("text", say("feint_" + feint)), _they_declare, feint) for feint in GOLD_FEINTS]
    return View("which", options)


def _they_declare(session: "Session", feint: str) -> None:
    session.step("feint", gold.they_declare(duel_of(session), feint), feint=feint, by="them")


def settle(session: "Session") -> View:
    duel = duel_of(session)
    stage = state.stage(duel)
    if stage in (state.DISARMING, state.DISARMED):
        options = [hold("hand_back", _after_disarm, False), hold("end_duel", _after_disarm, True)]
        head = say("gold_disarm" if stage == state.DISARMING else "threat_disarm")
        return View("disarmed", options, head=head, slow=True)
    head = say("feint_" + gold.in_play(duel))
    if stage == state.THEIR_PARRY:
        return View("attack", _parried_or_not(), head=head, lines=[say("attack")], slow=True)
    if duel.get("guard"):
        return _parry_dice(session, duel)
    options = _parried_or_not() if duel["real"] else [tap("throw", throwing.throw, dice.KEEP_NONE)]
    return View("defend", options, head=head, lines=[say("defend")], slow=True)


def _parried_or_not() -> "list[Option]":
    return [hold("not_parried", _parry, False), hold("parried", _parry, True)]


def _parry_dice(session: "Session", duel: "Duel") -> View:
    faces, throws = gold.guard(duel)
    held, kept = gold.held(duel), dice.KEEP_ALL
    view = View("parry", [], stamp=duel.get("guard_stamp"))
    if held is None:
        start_with = dice.KEEP_NONE
        if throwing.hints(session):
            start_with = kept = borrow("badge.games.sword.duel.advice").parry_keep(faces)
            view.options.append(throwing.throw_again(kept))
        view.options.append(tap("choose_dice", "games.sword.duel.screens.choose.keep", start_with))
        view.title, view.lines = say("throw", throws), [say("need_penta")]
    else:
        view.options = [hold("next", _parry, held)]
        view.head, view.tone = (say(">parried"), GOOD) if held else (say(">not_parried"), BAD)
    view.figure = "dice", faces, kept
    return view


def _parry(session: "Session", held: bool) -> None:
    duel = duel_of(session)
    if gold.is_mine(duel):
        change, by = gold.their_parry(duel, held), "me"
    else:
        change, by = gold.parry(duel, held), "them"
    session.step("parry", change, send=["parry", held], feint=gold.in_play(duel), by=by, held=held)


def _after_disarm(session: "Session", ends: bool) -> None:
    duel = duel_of(session)
    move = gold.after_disarming if gold.is_mine(duel) else gold.after_being_disarmed
    session.step("answer", move(duel, ends), send=["after", ends])
