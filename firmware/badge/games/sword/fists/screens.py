"""How many blows you need, and how many you can take."""

from badge.body.state import state
from badge.games.sword.fists.rules import blows
from badge.games.sword.stored import character_of
from badge.screen.view import View, tap
from badge.screen.words import count, say
from badge.session import Session

WORDS = "games/sword", "fists"


def menu(session: Session) -> View:
    options = [
        tap("need", "games.sword.fists.screens.need"),
        tap("take", "games.sword.fists.screens.take"),
    ]
    if session.offers("shot"):
        options.append(tap("shot", "games.sword.wounds.shot"))
    options.append(tap("reminders", "shell.guide.topics", "acted"))
    return View("fists", options)


def _line(key: str, number: int) -> str:
    return say(key, count("blows", number))


def need(session: Session) -> View:
    military = character_of(session)["military"]
    lines = [
        _line("need_civilian", blows(military, target_military=False, target_weak=False)),
        _line("need_military", blows(military, target_military=True, target_weak=False)),
        _line("need_weak", blows(military, target_military=False, target_weak=True)),
    ]
    return View("need", [tap("ok", Session.back)], lines=lines, secret=True, slow=True)


def take(session: Session) -> View:
    military, body = character_of(session)["military"], session.body
    weak = "ill" in body or state(body) not in ("unhurt", "concussed")
    lines = [
        _line("take_civilian", blows(False, military, weak)),
        _line("take_military", blows(True, military, weak)),
    ]
    if weak:
        lines.append(say("you_are_ill" if "ill" in session.body else "take_weak"))
    else:
        lines.append(_line("take_if_weak", blows(False, military, target_weak=True)))
    return View("take", [tap("ok", Session.back)], lines=lines, secret=True, slow=True)
