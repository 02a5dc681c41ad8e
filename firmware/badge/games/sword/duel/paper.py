"""Settling a duel against paper. It asks only what this player's wounds depend on."""

from badge.body.state import LIMBS
from badge.games.sword.duel.end import verdict
from badge.games.sword.duel.sheet import sheet_view
from badge.games.sword.rules import dice, duel
from badge.screen.view import View, tap
from badge.screen.words import item, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.session import Session


WORDS = "games/sword", "duel"


def compare(session: "Session") -> View:
    answers = (("theirs_less", "won"), ("theirs_more", "lost"), ("theirs_same", "draw"))
    options = [tap(key, "games.sword.duel.paper.limb", result, [], 0) for key, result in answers]
    view = sheet_view(session, "compare", options)
    view.slow = True
    return view


def limb(session: "Session", result: str, lost: "list[str]", index: int) -> View:
    terms, settings = session.act["terms"], session.settings
    if index == len(LIMBS) or duel.wounds(terms, result, lost, settings) == duel.wounds(
        terms, result, lost + [LIMBS[index]], settings
    ):
        return verdict(session, result, lost)
    row = dice.limb_rows(settings)[index]
    options = [tap("no", "games.sword.duel.paper.limb", result, lost, index + 1)]
    options.append(
        tap("yes", "games.sword.duel.paper.limb", result, lost + [LIMBS[index]], index + 1)
    )
    head = say(">fill", item("rows", row), session.act["sheet"][row])
    return View("limb", options, head=head, lines=[say("limb")], slow=True)
