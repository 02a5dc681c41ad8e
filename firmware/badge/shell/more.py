"""The player's preferences, their character, and the way to the master's menu."""

from micropython import const

from badge import details, menus
from badge.screen import languages
from badge.screen.view import View, tap
from badge.screen.words import say
from badge.session import NIGHT, OTHER_LANGUAGE, SAVE, SELFTEST, Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.screen.view import Option

WORDS = "shell", "more"

_PLAY = const(10)
_DEVICE = const(80)


def _next_language(session: Session) -> None:
    steps = (session.language_steps + 1) % len(languages.known())
    session.mark["prefs"] = steps * OTHER_LANGUAGE + session.mark.get("prefs", 0) % OTHER_LANGUAGE
    session.request = SAVE


def device_options() -> "list[Option]":
    """What a badge offers even when it holds no game."""
    return [tap(("text", languages.next_name()), _next_language), tap("selftest", _selftest)]


def menu(session: Session) -> View:
    options = [tap("day" if session.prefers(NIGHT) else "night", Session.toggle, NIGHT)]
    options += [tap("master", "shell.codes.enter", ""), tap("character", "shell.more.name")]
    if any(ruleset.topics("") for ruleset in details.played(session.settings["rules"])):
        options.append(tap("reminders", "shell.guide.topics"))
    theirs = menus.ask_all(session, lambda ruleset: ruleset.more_menu(session))
    options = menus.merge([{_PLAY: options, _DEVICE: device_options()}] + theirs)
    return View("more", options, tag=say("badge", session.load["number"]))


def _selftest(session: Session) -> None:
    session.request = SELFTEST


def name(session: Session) -> View:
    view = View("name", [tap("skills", "shell.more.skills")], head=session.character["name"])
    view.tag = say("badge", session.load["number"])
    return view


def skills(session: Session) -> View:
    parts = menus.ask_all(session, lambda ruleset: ruleset.traits(session))
    traits = ", ".join(trait for part in parts for trait in part)
    view = View("skills", [], lines=[traits], secret=True)
    menus.ask_all(session, lambda ruleset: ruleset.skills(session, view))
    view.options = view.options or [tap("ok", Session.back)]
    return view
