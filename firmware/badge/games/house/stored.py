"""House's view of the session: the same data, with House's own keys typed."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.games.house.types import Character, Fight, Settings, Side
    from badge.session import Session


def fight(session: "Session") -> "Fight":
    return session.act  # type: ignore[return-value]


def settings(session: "Session") -> "Settings":
    return session.settings  # type: ignore[return-value]


def character(session: "Session") -> "Character":
    return session.character  # type: ignore[return-value]


def cells(session: "Session", side: "Side") -> str:
    return session.state[side]  # type: ignore[typeddict-item]
