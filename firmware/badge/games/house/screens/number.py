"""The number that an opened cell deals, and the options that change it."""

from badge.games.house import state, stored
from badge.screen.view import BAD, GOOD, PLAIN, WARN, hold
from badge.screen.words import item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.games.house.types import Fight
    from badge.screen.view import Option, View
    from badge.session import Session

TONES = (GOOD, PLAIN, WARN, WARN, BAD)  # by result


def dealt(session: "Session", move: "Fight | None" = None) -> int:
    """What the cell deals now, or would after a move."""
    return state.dealt(state.after(stored.fight(session), move or {}), stored.settings(session))


def show_result(view: "View", result: int) -> None:
    view.figure, view.head, view.tone = ("number", result), item("harm", result), TONES[result]


def adjust(session: "Session", by: str, move: "Fight") -> None:
    session.step("shift", move, by=by, dealt=dealt(session, move))


def adjustments(session: "Session") -> "list[Option]":
    options = []
    for move in state.adjustments(stored.fight(session), stored.character(session)["fighter"]):
        if "shift" in move:
            label = "fighter", move["shift"], dealt(session, move)
            options.append(hold(label, adjust, "fighter", move))
        else:
            options.append(hold("opening", adjust, "opening", move))
    return options
