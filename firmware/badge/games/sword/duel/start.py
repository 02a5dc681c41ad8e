"""Setting up a dice duel: the terms, whose dice, and who starts."""

from badge.games.sword.rules import dice
from badge.games.sword.rules.duel import SILVER_FEINTS, TERMS
from badge.screen.view import View, tap
from badge.screen.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from badge.session import Session


WORDS = "games/sword", "duel"


def terms(session: "Session", real: bool = False, radio: bool = False) -> View:
    options = [tap(name, "games.sword.duel.start.who", name, real, radio) for name in TERMS]
    if session.settings["radio"]:
        options.append(tap("by_radio" if radio else "by_hand", _switch, real, not radio))
    options.append(tap("own_dice" if real else "badge_dice", _switch, not real, radio))
    return View("terms", options)


def _switch(session: "Session", real: bool, radio: bool) -> None:
    session.swap("games.sword.duel.start.terms", 0, real, radio)


def who(session: "Session", terms: str, real: bool, radio: bool) -> View:
    if radio:
        wishes = (("toss", 0), ("i_start", 1), ("they_start", -1))
        return View("who", [tap(key, "shell.pair.find", terms, wish, real) for key, wish in wishes])
    options = [
        tap("i_start", _begin, terms, real, True),
        tap("they_start", _begin, terms, real, False),
    ]
    return View("who", options + [tap("toss", "games.sword.duel.start.toss", terms, real)])


def toss(session: "Session", terms: str, real: bool) -> View:
    options = [tap("odd", _toss, terms, real, 1), tap("even", _toss, terms, real, 0)]
    return View("toss", options, lines=[say("toss")])


def _toss(session: "Session", terms: str, real: bool, call: int) -> None:
    die = 1 + session.below(6)
    _begin(session, terms, real, die % 2 == call, die)


def new_duel(session: "Session", terms: str, real: bool, first: bool) -> "dict[str, Any]":
    character = session.character
    feints = character["feints"]
    return {
        "kind": "duel",
        "terms": terms,
        "real": real,
        "first": first,
        "sheet": dice.new_sheet(character["level"] == "gold"),
        "feints": feints,  # those left: they come back for every duel
        # Each side in the round of feints: 0 has not moved, 1 has moved, 2 has stopped.
        "mine": 0 if any(feints.get(feint) for feint in SILVER_FEINTS) else 2,
        "their": 0,
        "my_move": first,
        "stamp": session.stamp(),
    }


def _begin(session: "Session", terms: str, real: bool, first: bool, die: int = 0) -> None:
    act = dict(new_duel(session, terms, real, first), toss=die)
    session.begin("duel_start", act, terms=terms, first=first, real=real, toss=die)
