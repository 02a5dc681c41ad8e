"""The sword level and the feints, as their owner sees them under My character."""

from badge.screen.view import View, tap
from badge.screen.words import say
from badge.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.games.sword.skills import Fencer

WORDS = "games/sword", "more"


def sword(session: Session) -> View:
    fencer: "Fencer" = session.character  # type: ignore[assignment]
    feints = fencer["feints"]
    owned = [
        "%s %d" % (say("feint_" + name), feints[name]) for name in sorted(feints) if feints[name]
    ]
    view = View("sword", [tap("ok", Session.back)], secret=True)
    view.lines = [", ".join(owned) or say("no_feints")]
    view.tag = say("level_" + (fencer["level"] or "none"))
    return view
