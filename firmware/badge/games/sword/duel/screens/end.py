"""The end of a duel: the questions that a paper opponent's sheet needs, the verdict, the wounds."""

from badge.body.state import LIMBS
from badge.games.sword.duel import dice, outcome
from badge.games.sword.duel.screens import common
from badge.games.sword.duel.screens.common import duel_of
from badge.games.sword.ending import dealt_by, opponent_options
from badge.games.sword.stored import settings_of
from badge.modules import borrow
from badge.screen.view import BAD, GOOD, WARN, View, hold, tap
from badge.screen.words import item, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from badge.games.sword.duel.types import Wound
    from badge.screen.view import Option
    from badge.session import Session
    from badge.store.types import WoundOp

WORDS = "games/sword", "duel"
KEEP = common.KEEP

_TONES = {outcome.WON: GOOD, outcome.LOST: BAD, outcome.DRAW: WARN}
_ANSWERS = (
    ("theirs_less", outcome.WON),
    ("theirs_more", outcome.LOST),
    ("theirs_same", outcome.DRAW),
)


def settle(session: "Session") -> View:
    duel = duel_of(session)
    ended = duel.get("ended")
    if ended:
        options = [hold("done", _close, "ended", [], outcome.events_of_ending(duel), False)]
        options += opponent_options(duel)
        return View("ended", options, head=say(ended), lines=[say("ended")], slow=True)
    if duel.get("theirs"):
        return _verdict(session, *outcome.compare(duel, settings_of(session)))
    return _verdict(session, *duel["told"]) if "told" in duel else compare(session)


def compare(session: "Session") -> View:
    options = [tap(key, _answer, result, [], 0) for key, result in _ANSWERS]
    view = common.sheet_view(session, "compare", options)
    view.head, view.slow = say("say_total", dice.total(duel_of(session)["sheet"])), True
    return view


def _answer(session: "Session", result: str, lost: "list[str]", asked: int) -> None:
    """Ask about each limb row while the wounds depend on it. Then save the answers."""
    duel, settings = duel_of(session), settings_of(session)
    unasked = LIMBS[asked:]
    if unasked and outcome.limb_matters(duel["terms"], result, lost, unasked[0], settings):
        return session.go("games.sword.duel.screens.end.limb", result, lost, asked)
    facts: "dict[str, Any]" = {"result": result, "lost": lost}
    if "told" in duel:
        facts["corrected"] = True
    session.step("duel_told", {"told": [result, lost]}, **facts)


def limb(session: "Session", result: str, lost: "list[str]", asked: int) -> View:
    duel, row = duel_of(session), dice.limb_rows(settings_of(session))[asked]
    options = [
        tap("no", _answer, result, lost, asked + 1),
        tap("yes", _answer, result, lost + [LIMBS[asked]], asked + 1),
    ]
    head = say(">fill", item("rows", row), duel["sheet"][row])
    return View("limb", options, head=head, lines=[say("limb")], slow=True)


def _as_suffered(session: "Session", wounds: "list[Wound]") -> "list[Wound]":
    """A light wound is shown as heavy if it will be a second hit, wherever they place theirs."""
    body = session.body
    if not ("light" in body or "heavy" in body or session.settings.get("duel_wounds_worsen")):
        return wounds
    may_stay_light = set()
    for chosen in outcome.places(wounds) or ("",):
        taken = outcome.placed(wounds, chosen) if chosen else wounds
        light = [place for severity, place in taken if severity == "light"]
        heavy = session.body_rules.apply(body, session.now, "duel", light).get("heavy", ())
        may_stay_light.update([at for at, (_, place) in enumerate(taken) if place not in heavy])
    return [
        (severity if at in may_stay_light else "heavy", place)
        for at, (severity, place) in enumerate(wounds)
    ]


def _listed(wounds: "list[Wound]") -> "list[str]":
    """The wound that the opponent has yet to place has a line of its own."""
    lines = [say("ask_" + severity) for severity, place in wounds if place == outcome.CHOSEN]
    placed = [wound for wound in wounds if outcome.CHOSEN not in wound]
    others = borrow("badge.body.places").listed(_hits(placed))
    if lines and others:
        return lines + [say("also", line) for line in others]
    return lines + others or [say("no_wounds")]


def _hits(wounds: "list[Wound]") -> "dict[str, list[str]]":
    hits: "dict[str, list[str]]" = {}
    for severity, place in wounds:
        hits.setdefault(severity, []).append(place)
    return hits


def _verdict(session: "Session", result: str, lost: "list[str]") -> View:
    duel = duel_of(session)
    total, theirs = dice.total(duel["sheet"]), duel.get("theirs")
    wounds = outcome.wounds(duel["terms"], result, lost, settings_of(session))
    suffered = _as_suffered(session, wounds)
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
        options.append(tap("correct", "games.sword.duel.screens.end.compare"))
        view.head, view.title = view.title, say("total", total)
    options += opponent_options(duel)
    return view


def _place_options(result: str, wounds: "list[Wound]") -> "list[Option]":
    return [
        hold(place, _take, result, outcome.placed(wounds, place), True)
        for place in outcome.places(wounds)
    ]


def place(session: "Session", result: str, wounds: "list[Wound]") -> View:
    severity, _ = wounds[0]
    return View("place_" + severity, _place_options(result, wounds), slow=True)


def _take(session: "Session", result: str, wounds: "list[Wound]", typed: bool) -> None:
    _close(session, result, wounds, outcome.body_events(wounds), typed)


def _close(
    session: "Session", result: str, wounds: "list[Wound]", ops: "list[WoundOp]", typed: bool
) -> None:
    """Only an end that rests on a `typed` answer or place can be withdrawn, to correct that."""
    duel = duel_of(session)
    sheet, theirs = duel["sheet"], duel.get("theirs")
    facts: "dict[str, Any]" = {"terms": duel["terms"], "result": result, "sheet": sheet}
    facts["total"] = dice.total(sheet)
    facts["wounds"] = [":".join(wound) for wound in wounds]
    if theirs:
        facts["theirs"] = dice.total(theirs)
    facts.update(dealt_by(duel, ops))
    question = duel.copy()
    question["link"] = None  # all has been exchanged
    session.finish("duel", ops, question if typed else None, **facts)
