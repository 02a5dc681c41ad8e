"""Entering a wound, and the help that follows."""

from ..rules import fists
from ..rules.body import LIMBS
from ..screen.view import View, hold, tap
from ..screen.words import count, say
from .home import helps, suffer
from .hurt import withdrawal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..session import Session


def menu(app: "Session") -> View:
    options = []
    if app.plays("sword"):
        options += [tap("light", "wound.light"), tap("heavy", "wound.heavy")]
        options += [tap("shot", "wound.shot"), tap("scratch", "wound.scratch")]
    if app.plays("house"):
        options.append(tap("told", "house.told_only"))
    options.append(tap("help", "wound.help"))
    if app.plays("sword"):
        options += [hold(op, suffer, "wound", op) for op in ("stun", "bind", "finish")]
    return View("wounds", options + withdrawal(app))


def light(app: "Session") -> View:
    options = [hold(limb, suffer, "wound", "light", limb) for limb in LIMBS]
    return View("light", options + [hold("no_limb", suffer, "wound", "light")])


def heavy(app: "Session") -> View:
    places = ("torso",) + LIMBS
    return View("heavy", [hold(place, suffer, "wound", "heavy", place) for place in places])


def shot(app: "Session") -> View:
    options = [
        hold(limb or "no_zone", suffer, "wound", *fists.shot(limb)) for limb in ("",) + LIMBS
    ]
    return View("shot", options + [hold("shot_dead", suffer, "wound", "finish")])


def scratch(app: "Session") -> View:
    options = [hold(("add", count("scratches", n)), _scratched, n) for n in (1, 2, 3, 4, 5, 10)]
    limit = app.settings["scratches_per_wound"]
    figure = "number", app.body.get("scratches", 0)
    lines = [say("scratch", count("scratches", limit))]
    return View("scratch", options + withdrawal(app), figure=figure, lines=lines)


def _scratched(app: "Session", number: int) -> None:
    before = app.body.get("scratches", 0)
    app.change("wound", [["scratch", number]])
    if app.body.get("scratches") == before + number:
        app.swap("wound.scratch", 0)
    else:
        app.home()


def help(app: "Session") -> View:
    settings, body = app.settings, app.body
    ops = ["medic", "heal"]
    if app.plays("sword") or settings["light_to_heavy"] or settings["heavy_to_death"]:
        ops.insert(0, "bandage")
    ops += [op for flag, op in (("stunned", "come_to"), ("bound", "untie")) if flag in body]
    return View("help", [helps(app, op) for op in ops])
