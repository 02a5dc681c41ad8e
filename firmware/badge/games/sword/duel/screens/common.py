"""What the duel's screens share: which of them is due, the sheet, and throwing the dice."""

from micropython import const

from badge.games.sword.duel import dice, state, turns
from badge.games.sword.stored import character_of, settings_of
from badge.modules import call
from badge.screen.view import View, tap
from badge.screen.words import count, say
from badge.session import NO_HINTS
from badge.shell.home import go_back

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.games.sword.duel.types import Duel
    from badge.screen.view import Option
    from badge.session import Session

WORDS = "games/sword", "duel"
# Every screen of the duel needs these, so they stay loaded from one to the next.
KEEP = (
    "badge.games.sword.levels",
    "badge.games.sword.stored",
    "badge.games.sword.duel.dice",
    "badge.games.sword.duel.state",
    "badge.games.sword.duel.turns",
    "badge.games.sword.duel.screens.common",
)

_MOST_UNSENT = const(20)  # moves that may wait for the other badge; each event stores them all
_THEIR_STAGES = (state.THEIR_PARRY, state.DISARMED, state.THEIR_TURNS, state.THEIR_FEINT)


def new_duel(session: "Session", terms: str, real: bool, first: bool) -> "Duel":
    character = character_of(session)
    duel = state.new_duel(character["level"], character["feints"], terms, first, real)
    duel["stamp"] = session.stamp()
    return duel


def duel_of(session: "Session") -> "Duel":
    """A duel is finished at the level at which it began, whatever a master changes meanwhile."""
    duel: "Duel" = session.act  # type: ignore[assignment]
    if "penta" in duel:
        return duel
    character = character_of(session)  # version 1.0 did not store the level
    older = state.rank(character["level"], character["feints"])
    older["penta"] = older["penta"] or duel["sheet"][dice.PENTA] != 0
    older.update(duel)
    return older


def _waits_for_radio(duel: "Duel", stage: str) -> bool:
    if stage == state.MY_FEINT:
        return len(duel["out"]) >= _MOST_UNSENT
    if stage in (state.ENDED, state.OUTCOME):
        return bool(duel["out"])  # a verdict is shown once they hold all of this side's moves
    return stage in _THEIR_STAGES


def current_screen(session: "Session") -> str:
    """The route on which the duel stands."""
    duel = duel_of(session)
    stage = state.stage(duel)
    if duel.get("link") and _waits_for_radio(duel, stage):
        return "shell.pair.wait"
    if stage == state.TURN:
        return "games.sword.duel.screens.turn.between"
    if stage == state.DICE:
        return "games.sword.duel.screens.turn.thrown"
    if stage in (state.MY_FEINT, state.THEIR_FEINT):
        return "games.sword.duel.screens.feints.move"
    if stage in (state.ENDED, state.OUTCOME):
        return "games.sword.duel.screens.end.settle"
    return "games.sword.duel.screens.gold_feints.settle"


def hints(session: "Session") -> bool:
    return settings_of(session)["suggestions"] and not session.prefers(NO_HINTS)


def throw(session: "Session", kept: int) -> None:
    """Throw the dice that are not kept, for a turn or for a parry."""
    duel = duel_of(session)
    if state.stage(duel) == state.PARRY:
        from badge.games.sword.duel import gold

        before, _ = gold.guard(duel)
        faces = dice.rethrow(before, kept, session.below)
        change = gold.throw(duel, faces)
        change["guard_stamp"] = session.stamp()
        session.step("throw", change, dice=faces, parry=True)
    else:
        before, _ = turns.hand(duel)
        faces = dice.rethrow(before, kept, session.below)
        change = turns.throw(duel, faces)
        change["stamp"] = session.stamp()
        session.step("throw", change, dice=faces)


def throw_again(kept: int) -> "Option":
    thrown = dice.COUNT - bin(kept).count("1")
    return tap(("again", count("dice", thrown)), throw, kept)


def news(duel: "Duel") -> str:
    """Their last move, if the sheets alone do not tell it."""
    move = duel.get("news")
    return say("news", say(move)) if move else ""


def sheet_view(
    session: "Session", name: str, options: "list[Option]", of_opponent: bool = False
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


def show_sheet(session: "Session", of_opponent: bool = False) -> View:
    name = "their_sheet" if of_opponent else "sheet"
    view = sheet_view(session, name, [tap("ok", go_back)], of_opponent)
    view.slow = True
    return view
