"""The session's data under Sword's own types. The chip has no `cast`, so it is done once, here."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.games.sword.types import SwordCharacter, SwordSettings, SwordState
    from badge.session import Session


def settings_of(session: "Session") -> "SwordSettings":
    return session.settings  # type: ignore[return-value]


def character_of(session: "Session") -> "SwordCharacter":
    return session.character  # type: ignore[return-value]


def state_of(session: "Session") -> "SwordState":
    return session.state  # type: ignore[return-value]
