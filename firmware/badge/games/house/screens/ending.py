"""What a player takes from a fight, and the screen that says it is over."""

from badge.body.state import state as body_state
from badge.games.house import rules, stored
from badge.games.house.screens.number import TONES
from badge.screen.view import PLAIN, View, tap
from badge.screen.words import clock, item, say
from badge.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.store.types import Stamp, WoundOp

WORDS = "games/house", "house"
KEEP = stored.KEEP

REST = ["rest", None]


def wounds(told: int) -> "list[WoundOp]":
    """Whoever comes out unhurt must rest."""
    return [[rules.HARM[told], None] if told else REST]


def show_outcome(session: Session, suffered: int, won_in: int = 0) -> None:
    """A wound speaks for itself on the first screen. `won_in` is a death duel's last round."""
    session.home()
    if won_in or not suffered:
        stamp = [session.state["n"], session.now, session.boot]
        session.go("games.house.screens.ending.outcome", suffered, won_in, stamp)


def outcome(session: Session, suffered: int, won_in: int, stamp: "Stamp") -> View:
    from badge.body.options import withdrawal

    options = [tap("ok", Session.home)] + withdrawal(session)
    view = View("won" if won_in else "over", options, stamp=stamp, tone=TONES[suffered])
    hurt = body_state(session.body)
    if not suffered and hurt != "unhurt":
        view.head, view.tone = say("no_new_wound"), PLAIN
        view.lines = [say("still", say("@" + hurt))]
        return view
    view.head = item("harm", suffered) if suffered else say("no_harm")
    view.lines = [say("won_hurt" if suffered else "won_in", won_in) if won_in else say("leave")]
    if session.settings["rest"]:
        view.lines.append(say("rest", clock(session.settings["rest"])))
    return view
