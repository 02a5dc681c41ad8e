"""Entering a wound that was dealt outside a duel: a cut, a shot, scratches."""

from micropython import const

from badge.body.events import change_body
from badge.body.options import withdrawal, wound
from badge.body.state import LIMBS
from badge.games.sword.fists import rules as fists
from badge.screen.view import WARN, View, hold, tap
from badge.screen.words import count, say
from badge.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.screen.view import Option

WORDS = "games/sword", "wound"

_SCRATCHES_AT_ONCE = const((1, 2, 3, 4, 5, 10))


def asked_about(session: Session) -> "list[Option]":
    """Items of the Wounds menu. The arms, which come last among the limbs, have short cuts."""
    options = [tap("light", "games.sword.wounds.light")]
    options += [wound("light_" + arm, "light", arm) for arm in ("right_arm", "left_arm")]
    options.append(tap("heavy", "games.sword.wounds.heavy"))
    for name in ("shot", "scratch"):
        if session.offers(name):
            options.append(tap(name, "games.sword.wounds." + name))
    return options


def entered_at_once(session: Session) -> "list[Option]":
    options = [wound(op, op) for op in ("stun", "bind") if session.offers(op)]
    if session.offers("finish"):
        options.append(_finishing(session, "finish"))
    if session.offers("illness") and "ill" not in session.body:
        options.append(wound("ill", "ill"))
    return options


def _finishing(session: Session, label: str) -> "Option":
    if "stunned" in session.body:
        return tap(label, "games.sword.wounds.stunned")
    return wound(label, "finish")


def stunned(session: Session) -> View:
    """A reminder: the players judge whether the blow was allowed."""
    options = [tap("spared", Session.home), wound("anyway", "finish")]
    return View("stunned", options, lines=[say("stunned")], tone=WARN, slow=True)


def light(session: Session) -> View:
    options = [wound(limb, "light", limb) for limb in LIMBS]
    return View("light", options + [wound("no_limb", "light")])


def heavy(session: Session) -> View:
    return View("heavy", [wound(place, "heavy", place) for place in ["torso"] + LIMBS])


def shot(session: Session) -> View:
    options = [wound(limb or "no_zone", *fists.shot(limb)) for limb in [""] + LIMBS]
    if session.offers("finish"):
        options.append(_finishing(session, "shot_dead"))
    return View("shot", options)


def scratch(session: Session) -> View:
    options = [hold(("add", count("scratches", n)), _scratched, n) for n in _SCRATCHES_AT_ONCE]
    view = View("scratch", options + withdrawal(session))
    view.figure = "number", session.body.get("scratches", 0)
    view.lines = [say("scratch", count("scratches", session.settings["scratches_per_wound"]))]
    return view


def _scratched(session: Session, number: int) -> None:
    """The player stays on the count, unless the scratches have added up to a wound."""
    before = session.body.get("scratches", 0)
    change_body(session, "wound", [["scratch", number]])
    if session.body.get("scratches") == before + number:
        session.focus = 0
    else:
        session.home()
