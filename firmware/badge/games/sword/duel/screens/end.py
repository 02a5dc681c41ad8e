"""The end of a duel: the questions that a paper opponent's sheet needs, the verdict, the wounds."""

from badge.body.state import LIMBS
from badge.games.sword.duel import dice, outcome
from badge.games.sword.duel.screens import common
from badge.games.sword.duel.screens.common import duel_of
from badge.games.sword.stored import settings_of
from badge.modules import borrow
from badge.screen.view import BAD, GOOD, WARN, View, hold, tap
from badge.screen.words import item, say

TYPE_CHECKING = False
if TYPE_CHECKING:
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
        options = [hold("done", _close, "ended", [], outcome.events_of_ending(duel))]
        return View("ended", options, head=say(ended), lines=[say("ended")], slow=True)
    if duel.get("theirs"):
        return _verdict(session, *outcome.compare(duel, settings_of(session)))
    route = "games.sword.duel.screens.end.limb"
    options = [tap(key, route, result, [], 0) for key, result in _ANSWERS]
    view = common.sheet_view(session, "compare", options)
    view.slow = True
    return view


def limb(session: "Session", result: str, lost: "list[str]", asked: int) -> View:
    """Against paper, ask about each limb row for as long as the wounds depend on it."""
    duel, settings = duel_of(session), settings_of(session)
    if asked == len(LIMBS):
        return _verdict(session, result, lost)
    if not outcome.limb_matters(duel["terms"], result, lost, LIMBS[asked], settings):
        return _verdict(session, result, lost)
    route, row = "games.sword.duel.screens.end.limb", dice.limb_rows(settings)[asked]
    options = [
        tap("no", route, result, lost, asked + 1),
        tap("yes", route, result, lost + [LIMBS[asked]], asked + 1),
    ]
    head = say(">fill", item("rows", row), duel["sheet"][row])
    return View("limb", options, head=head, lines=[say("limb")], slow=True)


def _verdict(session: "Session", result: str, lost: "list[str]") -> View:
    duel = duel_of(session)
    total, theirs = dice.total(duel["sheet"]), duel.get("theirs")
    wounds = outcome.wounds(duel["terms"], result, lost, settings_of(session))
    hits: "dict[str, list[str]]" = {}
    for severity, place in wounds:
        hits.setdefault(severity, []).append(place)
    lines = borrow("badge.body.places").listed(hits) or [say("no_wounds")]
    if outcome.may_be_finished_off(duel["terms"], result):
        lines.append(say("may_finish" if result == outcome.WON else "at_mercy"))
    if not outcome.places(wounds):
        options = [hold("take" if wounds else "done", _take, result, wounds)]
    elif theirs:
        options = _place_options(result, wounds)
    else:
        options = [tap("place", "games.sword.duel.screens.end.place", result, wounds)]
    view = View(
        result, options, figure=("body.figure.person", hits), lines=lines, stamp=duel["stamp"]
    )
    view.tone = _TONES[result]
    if theirs:
        options += [common.sheet_option(), common.their_sheet_option()]
        view.head = say("totals", total, dice.total(theirs))
    else:
        view.head, view.title = view.title, say("total", total)
    return view


def _place_options(result: str, wounds: "list[Wound]") -> "list[Option]":
    return [
        hold(place, _take, result, outcome.placed(wounds, place))
        for place in outcome.places(wounds)
    ]


def place(session: "Session", result: str, wounds: "list[Wound]") -> View:
    severity, _ = wounds[0]
    return View("place_" + severity, _place_options(result, wounds), slow=True)


def _take(session: "Session", result: str, wounds: "list[Wound]") -> None:
    _close(session, result, wounds, outcome.body_events(wounds))


def _close(session: "Session", result: str, wounds: "list[Wound]", ops: "list[WoundOp]") -> None:
    duel = duel_of(session)
    sheet, theirs = duel["sheet"], duel.get("theirs")
    facts: "dict[str, object]" = {"terms": duel["terms"], "result": result, "sheet": sheet}
    facts["total"] = dice.total(sheet)
    facts["wounds"] = [":".join(wound) for wound in wounds]
    if theirs:
        facts["theirs"] = dice.total(theirs)
    session.finish("duel", ops, **facts)
