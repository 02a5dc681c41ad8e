"""The player's preferences, their character, and the way to the master's menu."""

from ..screen.view import View, tap
from ..screen.words import count, say
from ..session import NIGHT, NO_HINTS, OTHER_LANGUAGE
from .home import go_back

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..session import Session


def menu(app: "Session") -> View:
    options = [tap("day" if app.prefers(NIGHT) else "night", _toggle, NIGHT)]
    options += [tap("master", "codes.enter", ""), tap("character", "more.name")]
    options.append(tap("reminders", "guide.topics"))
    if app.plays("sword") and app.settings["suggestions"]:
        options.append(tap("hints_on" if app.prefers(NO_HINTS) else "hints_off", _toggle, NO_HINTS))
    options += [tap("language", _toggle, OTHER_LANGUAGE), tap("selftest", _selftest)]
    return View("more", options, tag=say("badge", app.state["load"]["number"]))


def _toggle(app: "Session", flag: int) -> None:
    app.mark["prefs"] = app.mark.get("prefs", 0) ^ flag
    app.request = "save"


def _selftest(app: "Session") -> None:
    app.request = "selftest"


def name(app: "Session") -> View:
    view = View("name", [tap("skills", "more.skills")], head=app.character["name"])
    view.tag = say("badge", app.state["load"]["number"])
    return view


def skills(app: "Session") -> View:
    character = app.character
    traits, lines = [], []
    if app.plays("house"):
        traits.append(say("adult" if character["adult"] else "child"))
        if character["fighter"]:
            traits.append(say("fighter"))
        left = [app.state[side].count(".") for side in ("armed", "unarmed")]
        lines = [say("armed", count("cells", left[0])), say("unarmed", count("cells", left[1]))]
    options = [tap("ok", go_back)]
    if app.plays("sword"):
        traits.append(say("military" if character["military"] else "civilian"))
        traits.append(say("line", character["line"]))
        options = [tap("sword", "more.sword")]
    return View("skills", options, lines=[", ".join(traits)] + lines, secret=True)


def sword(app: "Session") -> View:
    character = app.character
    feints = character["feints"]
    lines = [
        ", ".join("%s %d" % (say("feint_" + f), feints[f]) for f in sorted(feints) if feints[f])
    ]
    view = View("sword", [tap("ok", go_back)], lines=[lines[0] or say("no_feints")], secret=True)
    view.tag = say("level_" + (character["level"] or "none"))
    return view
