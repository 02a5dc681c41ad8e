"""Setting up a dice duel: the terms, whose dice, and who starts."""

from micropython import const

from badge.games.sword.duel import opening
from badge.screen.view import View, tap
from badge.screen.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.session import Session

WORDS = "games/sword", "duel"

_ODD = const(1)
_EVEN = const(0)
# Who should start, as the radio carries it. Of two wishes the higher starts.
_WISHES = const((("toss", 0), ("i_start", 1), ("they_start", -1)))


def terms(session: "Session", real: bool = False, radio: bool = False) -> View:
    options = [
        tap(name, "games.sword.duel.screens.start.who", name, real, radio) for name in opening.TERMS
    ]
    if session.settings["radio"]:
        options.append(tap("by_hand" if radio else "by_radio", _switch, real, not radio))
    options.append(tap("badge_dice" if real else "own_dice", _switch, not real, radio))
    chosen = [say(word) for word, on in (("with_radio", radio), ("with_dice", real)) if on]
    return View("terms", options, tag=", ".join(chosen))


def _switch(session: "Session", real: bool, radio: bool) -> None:
    session.swap("games.sword.duel.screens.start.terms", 0, real, radio)


def who(session: "Session", terms: str, real: bool, radio: bool) -> View:
    if radio:
        options = [tap(key, "shell.pair.find", "duel", terms, wish, real) for key, wish in _WISHES]
    else:
        options = [
            tap("i_start", _begin, terms, real, True),
            tap("they_start", _begin, terms, real, False),
            tap("toss", "games.sword.duel.screens.start.toss", terms, real),
        ]
    return View("who", options)


def toss(session: "Session", terms: str, real: bool) -> View:
    options = [tap("odd", _toss, terms, real, _ODD), tap("even", _toss, terms, real, _EVEN)]
    return View("toss", options, lines=[say("toss")])


def _toss(session: "Session", terms: str, real: bool, call: int) -> None:
    die = 1 + session.below(6)
    _begin(session, terms, real, die % 2 == call, die)


def _begin(session: "Session", terms: str, real: bool, first: bool, die: int = 0) -> None:
    from badge.games.sword.duel.screens.common import new_duel

    duel = new_duel(session, terms, real, first)
    duel["toss"] = die
    session.begin("duel_start", duel, terms=terms, first=first, real=real, toss=die)
