"""House's view of the session: the same data, with House's own keys typed."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.games.house.types import Character, Fight, Group, Settings, Side
    from badge.session import Session

SHARED_SETTINGS = ("fighter_beats_cap",)  # badges that differ in these do not fight by radio

# For House's screens: a group fight's conversation holds these, so dropping them would only load
# a second copy.
KEEP = (
    "badge.games.house.lineup",
    "badge.games.house.rules",
    "badge.games.house.state",
    "badge.games.house.stored",
    "badge.games.house.group.table",
    "badge.games.house.group.wire",
)


def fight(session: "Session") -> "Fight":
    return session.act  # type: ignore[return-value]


def group(session: "Session") -> "Group":
    return session.act  # type: ignore[return-value]


def settings(session: "Session") -> "Settings":
    return session.settings  # type: ignore[return-value]


def character(session: "Session") -> "Character":
    return session.character  # type: ignore[return-value]


def is_adult(session: "Session") -> bool:
    """In a game that has switched the rules for children and adults off, all are alike."""
    return character(session)["adult"] and session.offers("ages")


def cells(session: "Session", side: "Side") -> str:
    """The side as large as the character's mix makes it."""
    from badge.games.house.card import resized

    stored: str = session.state[side]  # type: ignore[typeddict-item]
    return resized(stored, sum(character(session)[side]))
