"""The player's preferences, their character, and the way to the master's menu."""

from badge.screen.view import View, tap
from badge.screen.words import count, say
from badge.session import NIGHT, NO_HINTS, OTHER_LANGUAGE
from badge.shell.home import go_back

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.session import Session


WORDS = "shell", "more"


def menu(session: "Session") -> View:
    options = [tap("day" if session.prefers(NIGHT) else "night", _toggle, NIGHT)]
    options += [tap("master", "shell.codes.enter", ""), tap("character", "shell.more.name")]
    options.append(tap("reminders", "shell.guide.topics"))
    if session.plays("sword") and session.settings["suggestions"]:
        options.append(
            tap("hints_on" if session.prefers(NO_HINTS) else "hints_off", _toggle, NO_HINTS)
        )
    options += [tap("language", _toggle, OTHER_LANGUAGE), tap("selftest", _selftest)]
    return View("more", options, tag=say("badge", session.state["load"]["number"]))


def _toggle(session: "Session", flag: int) -> None:
    session.mark["prefs"] = session.mark.get("prefs", 0) ^ flag
    session.request = "save"


def _selftest(session: "Session") -> None:
    session.request = "selftest"


def name(session: "Session") -> View:
    view = View("name", [tap("skills", "shell.more.skills")], head=session.character["name"])
    view.tag = say("badge", session.state["load"]["number"])
    return view


def skills(session: "Session") -> View:
    character = session.character
    traits, lines = [], []
    if session.plays("house"):
        traits.append(say("adult" if character["adult"] else "child"))
        if character["fighter"]:
            traits.append(say("fighter"))
        left = [session.state[side].count(".") for side in ("armed", "unarmed")]
        lines = [say("armed", count("cells", left[0])), say("unarmed", count("cells", left[1]))]
    options = [tap("ok", go_back)]
    if session.plays("sword"):
        traits.append(say("military" if character["military"] else "civilian"))
        traits.append(say("line", character["line"]))
        options = [tap("sword", "shell.more.sword")]
    return View("skills", options, lines=[", ".join(traits)] + lines, secret=True)


def sword(session: "Session") -> View:
    character = session.character
    feints = character["feints"]
    lines = [
        ", ".join("%s %d" % (say("feint_" + f), feints[f]) for f in sorted(feints) if feints[f])
    ]
    view = View("sword", [tap("ok", go_back)], lines=[lines[0] or say("no_feints")], secret=True)
    view.tag = say("level_" + (character["level"] or "none"))
    return view
