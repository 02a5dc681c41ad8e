"""Settling a duel against paper. It asks only what this player's wounds depend on."""

from ..rules import dice, duel
from ..rules.body import LIMBS
from ..screen.view import View, tap
from ..screen.words import item, say
from .duel_end import verdict
from .duel_sheet import sheet_view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..session import Session


def compare(app: "Session") -> View:
    answers = (("theirs_less", "won"), ("theirs_more", "lost"), ("theirs_same", "draw"))
    options = [tap(key, "duel_paper.limb", result, [], 0) for key, result in answers]
    view = sheet_view(app, "compare", options)
    view.slow = True
    return view


def limb(app: "Session", result: str, lost: "list[str]", index: int) -> View:
    terms, settings = app.act["terms"], app.settings
    if index == len(LIMBS) or duel.wounds(terms, result, lost, settings) == duel.wounds(
        terms, result, lost + [LIMBS[index]], settings
    ):
        return verdict(app, result, lost)
    row = dice.limb_rows(settings)[index]
    options = [tap("no", "duel_paper.limb", result, lost, index + 1)]
    options.append(tap("yes", "duel_paper.limb", result, lost + [LIMBS[index]], index + 1))
    head = say(">fill", item("rows", row), app.act["sheet"][row])
    return View("limb", options, head=head, lines=[say("limb")], slow=True)
