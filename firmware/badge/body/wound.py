"""Entering a wound, and the help that follows."""

from badge.body.hurt import withdrawal
from badge.body.state import LIMBS
from badge.games.sword.rules import fists
from badge.screen.view import View, hold, tap
from badge.screen.words import count, say
from badge.shell.home import helps, suffer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.session import Session


WORDS = "body", "wound"


def menu(session: "Session") -> View:
    options = []
    if session.plays("sword"):
        options += [tap("light", "body.wound.light"), tap("heavy", "body.wound.heavy")]
        options += [tap("shot", "body.wound.shot"), tap("scratch", "body.wound.scratch")]
    if session.plays("house"):
        options.append(tap("told", "games.house.fight.told_only"))
    options.append(tap("help", "body.wound.help"))
    if session.plays("sword"):
        options += [hold(op, suffer, "wound", op) for op in ("stun", "bind", "finish")]
    return View("wounds", options + withdrawal(session))


def light(session: "Session") -> View:
    options = [hold(limb, suffer, "wound", "light", limb) for limb in LIMBS]
    return View("light", options + [hold("no_limb", suffer, "wound", "light")])


def heavy(session: "Session") -> View:
    places = ("torso",) + LIMBS
    return View("heavy", [hold(place, suffer, "wound", "heavy", place) for place in places])


def shot(session: "Session") -> View:
    options = [
        hold(limb or "no_zone", suffer, "wound", *fists.shot(limb)) for limb in ("",) + LIMBS
    ]
    return View("shot", options + [hold("shot_dead", suffer, "wound", "finish")])


def scratch(session: "Session") -> View:
    options = [hold(("add", count("scratches", n)), _scratched, n) for n in (1, 2, 3, 4, 5, 10)]
    limit = session.settings["scratches_per_wound"]
    figure = "number", session.body.get("scratches", 0)
    lines = [say("scratch", count("scratches", limit))]
    return View("scratch", options + withdrawal(session), figure=figure, lines=lines)


def _scratched(session: "Session", number: int) -> None:
    before = session.body.get("scratches", 0)
    session.change("wound", [["scratch", number]])
    if session.body.get("scratches") == before + number:
        session.swap("body.wound.scratch", 0)
    else:
        session.home()


def help(session: "Session") -> View:
    settings, body = session.settings, session.body
    ops = ["medic", "heal"]
    if session.plays("sword") or settings["light_to_heavy"] or settings["heavy_to_death"]:
        ops.insert(0, "bandage")
    ops += [op for flag, op in (("stunned", "come_to"), ("bound", "untie")) if flag in body]
    return View("help", [helps(session, op) for op in ops])
