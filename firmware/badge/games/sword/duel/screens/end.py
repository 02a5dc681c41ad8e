"""The end of a duel: the verdict, and the place of a wound."""

from micropython import const

from badge.games.sword.duel import dice, outcome
from badge.games.sword.duel.screens import common
from badge.games.sword.duel.screens.common import duel_of
from badge.games.sword.stored import settings_of
from badge.modules import borrow, call
from badge.screen.view import BAD, GOOD, WARN, View, hold, tap
from badge.screen.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.games.sword.duel.types import Duel, Wound
    from badge.screen.view import Option
    from badge.session import Session

WORDS = "games/sword", "duel"
KEEP = common.KEEP

_COMPARE = const("games.sword.duel.screens.compare.totals")
_TONES = {outcome.WON: GOOD, outcome.LOST: BAD, outcome.DRAW: WARN}


def settle(session: "Session") -> "View | str":
    duel = duel_of(session)
    ended = duel.get("ended")
    if ended:
        options = [hold("done", _take, "ended", [], False)] + _who_was_it(duel)
        return View("ended", options, head=say(ended), lines=[say("ended")], slow=True)
    if duel.get("theirs"):
        return _verdict(session, *outcome.compare(duel, settings_of(session)))
    return _verdict(session, *duel["told"]) if "told" in duel else _COMPARE


def _who_was_it(duel: "Duel") -> "list[Option]":
    """It goes last, where it costs no press. The radio brings the number by itself."""
    return [] if duel.get("pair") else [tap("opponent", "shell.pair.opponent")]


def _listed(wounds: "list[Wound]") -> "list[str]":
    """The wound that the opponent has yet to place has a line of its own."""
    placed = _hits([wound for wound in wounds if outcome.CHOSEN not in wound])
    lines: "list[str]" = borrow("badge.body.places").listed(placed)
    for severity, place in wounds:
        if place == outcome.CHOSEN and severity in placed:
            lines.insert(1 if severity == "heavy" else len(lines), say("ask_another"))
        elif place == outcome.CHOSEN:
            lines.insert(0, say("ask_" + severity))
    return lines or [say("no_wounds")]


def _hits(wounds: "list[Wound]") -> "dict[str, list[str]]":
    hits: "dict[str, list[str]]" = {}
    for severity, place in wounds:
        hits.setdefault(severity, []).append(place)
    return hits


def _verdict(session: "Session", result: str, lost: "list[str]") -> View:
    duel = duel_of(session)
    total, theirs = dice.total(duel["sheet"]), duel.get("theirs")
    wounds = outcome.wounds(duel["terms"], result, lost, settings_of(session))
    suffered, body = wounds, session.body
    if "light" in body or "heavy" in body or session.settings.get("duel_wounds_worsen"):
        suffered = call("games.sword.duel.screens.close.as_suffered", session, wounds)
    lines = _listed(suffered)
    if outcome.may_be_finished_off(duel["terms"], result):
        lines.append(say("may_finish" if result == outcome.WON else "at_mercy"))
    if not outcome.places(wounds):
        options = [hold("take" if wounds else "done", _take, result, wounds, not theirs)]
    elif theirs:
        options = _place_options(result, wounds)
    else:
        options = [tap("place", "games.sword.duel.screens.end.place", result, wounds)]
    view = View(result, options, lines=lines, stamp=duel["stamp"], tone=_TONES[result])
    view.figure = "body.figure.person", _hits(suffered)
    if theirs:
        options += [common.sheet_option(), common.their_sheet_option()]
        view.head = say("totals", total, dice.total(theirs))
    else:
        options.append(tap("correct", _COMPARE))
        view.head, view.title = view.title, say("total", total)
    if suffered != wounds:  # they take more lines
        view.title, view.head = say("@" + result), ""
    options += _who_was_it(duel)
    return view


def _place_options(result: str, wounds: "list[Wound]") -> "list[Option]":
    return [hold(place, _take_at, result, wounds, place) for place in outcome.places(wounds)]


def place(session: "Session", result: str, wounds: "list[Wound]") -> View:
    severity, _ = wounds[0]
    return View("place_" + severity, _place_options(result, wounds), slow=True)


def _take_at(session: "Session", result: str, wounds: "list[Wound]", place: str) -> None:
    _take(session, result, outcome.placed(wounds, place), True)


def _take(session: "Session", result: str, wounds: "list[Wound]", typed: bool) -> None:
    call("games.sword.duel.screens.close.close", session, result, wounds, typed)
