"""What the duel's screens share: the duel, and its sheet."""

from badge.games.sword.duel import dice
from badge.games.sword.stored import character_of, settings_of
from badge.modules import call
from badge.screen.view import View, tap
from badge.screen.words import say
from badge.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.games.sword.duel.types import Duel
    from badge.screen.view import Option

WORDS = "games/sword", "duel"
# Every screen of the duel needs these, so they stay loaded from one to the next.
KEEP = (
    "badge.games.sword.stored",
    "badge.games.sword.duel.dice",
    "badge.games.sword.duel.state",
    "badge.games.sword.duel.screens.common",
)


def new_duel(session: Session, terms: str, real: bool, first: bool) -> "Duel":
    from badge.games.sword.duel import opening

    character = character_of(session)
    duel = opening.new_duel(character["level"], character["feints"], terms, first, real)
    duel["stamp"] = session.stamp()
    return duel


def duel_of(session: Session) -> "Duel":
    """A duel is finished at the level at which it began, whatever a master changes meanwhile."""
    duel: "Duel" = session.act  # type: ignore[assignment]
    if "penta" in duel:
        return duel
    from badge.games.sword.duel import opening

    character = character_of(session)  # version 1.0 did not store the level
    older = opening.rank(character["level"], character["feints"])
    older["penta"] = older["penta"] or duel["sheet"][dice.PENTA] != 0
    older.update(duel)
    return older


def news(duel: "Duel") -> str:
    """Their last move, if the sheets alone do not tell it."""
    move = duel.get("news")
    return say("news", say(move)) if move else ""


def sheet_view(
    session: Session, name: str, options: "list[Option]", of_opponent: bool = False
) -> View:
    duel, limbs = duel_of(session), dice.limb_rows(settings_of(session))
    sheet, theirs, penta = duel["sheet"], duel.get("theirs"), duel["penta"]
    if of_opponent and theirs:
        sheet, penta = theirs, bool(theirs[dice.PENTA])
    names, short_names = say("table").split("|"), say("table_short").split("|")
    if "rename" in session.settings:
        call("games.sword.duel.screens.renamed.lay_over", session, names, short_names)
    cells = []
    for row in dice.rows(penta):
        points = "·" if sheet[row] is None else str(sheet[row] or "-")
        cells.append((names[row], short_names[row], points, row in limbs))
    view = View(name, options, figure=("table", cells), head=say("total", dice.total(sheet)))
    if theirs and not of_opponent:
        view.head = say("totals", dice.total(sheet), dice.total(theirs))
        view.title = news(duel) or view.title
    return view


def sheet_option() -> "Option":
    return tap("sheet", "games.sword.duel.screens.common.show_sheet")


def their_sheet_option() -> "Option":
    return tap("their_sheet", "games.sword.duel.screens.common.show_sheet", True)


def opponent_options(duel: "Duel") -> "list[Option]":
    """Their sheet if the radio brings it. Otherwise a Gold feint of theirs has to be entered."""
    if duel.get("link"):
        return [their_sheet_option(), tap("manual", "shell.pair.manual")]
    return [tap("parry", "games.sword.duel.screens.gold_feints.which")]


def show_sheet(session: Session, of_opponent: bool = False) -> View:
    name = "their_sheet" if of_opponent else "sheet"
    view = sheet_view(session, name, [tap("ok", Session.back)], of_opponent)
    view.slow = True
    return view
