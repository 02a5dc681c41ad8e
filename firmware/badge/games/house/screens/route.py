"""Which kind of House fight is in progress. It is apart so that only that kind is loaded."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.session import Session


def current(session: "Session") -> str:
    if session.act and "seat" in session.act:
        return "games.house.group.screens.resume"
    return "games.house.screens.fight.resume"
