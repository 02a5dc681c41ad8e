"""The questions that take the place of a paper opponent's sheet."""

from badge.body.state import LIMBS
from badge.games.sword.duel import dice, outcome
from badge.games.sword.duel.screens import common
from badge.games.sword.duel.screens.common import duel_of
from badge.games.sword.stored import settings_of
from badge.screen.view import View, tap
from badge.screen.words import item, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from badge.session import Session

WORDS = "games/sword", "duel"
KEEP = common.KEEP

_ANSWERS = (
    ("theirs_less", outcome.WON),
    ("theirs_more", outcome.LOST),
    ("theirs_same", outcome.DRAW),
)


def totals(session: "Session") -> View:
    options = [tap(key, _answer, result, [], 0) for key, result in _ANSWERS]
    view = common.sheet_view(session, "compare", options)
    view.head, view.slow = say("say_total", dice.total(duel_of(session)["sheet"])), True
    return view


def _answer(session: "Session", result: str, lost: "list[str]", asked: int) -> None:
    """Ask about each limb row while the wounds depend on it. Then save the answers."""
    duel, settings = duel_of(session), settings_of(session)
    unasked = LIMBS[asked:]
    if unasked and outcome.limb_matters(duel["terms"], result, lost, unasked[0], settings):
        return session.go("games.sword.duel.screens.compare.limb", result, lost, asked)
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
