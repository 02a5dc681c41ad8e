"""Entering a wound that was dealt outside a duel: a cut, a shot, scratches."""

from badge.body.options import withdrawal, wound
from badge.body.state import LIMBS
from badge.games.sword.fists import rules as fists
from badge.screen.view import View, hold
from badge.screen.words import count, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.session import Session

WORDS = "games/sword", "wound"

_SCRATCHES_AT_ONCE = (1, 2, 3, 4, 5, 10)


def light(session: "Session") -> View:
    options = [wound(limb, "light", limb) for limb in LIMBS]
    return View("light", options + [wound("no_limb", "light")])


def heavy(session: "Session") -> View:
    return View("heavy", [wound(place, "heavy", place) for place in ("torso",) + LIMBS])


def shot(session: "Session") -> View:
    options = [wound(limb or "no_zone", *fists.shot(limb)) for limb in ("",) + LIMBS]
    return View("shot", options + [wound("shot_dead", "finish")])


def scratch(session: "Session") -> View:
    options = [hold(("add", count("scratches", n)), _scratched, n) for n in _SCRATCHES_AT_ONCE]
    view = View("scratch", options + withdrawal(session))
    view.figure = "number", session.body.get("scratches", 0)
    view.lines = [say("scratch", count("scratches", session.settings["scratches_per_wound"]))]
    return view


def _scratched(session: "Session", number: int) -> None:
    """The player stays on the count, unless the scratches have added up to a wound."""
    before = session.body.get("scratches", 0)
    session.change("wound", [["scratch", number]])
    if session.body.get("scratches") == before + number:
        session.focus = 0
    else:
        session.home()
