"""How the radio reaches a rule set: `Ruleset.radio` names a module for each kind of fight."""

from binascii import crc32

from badge.modules import borrow, unload_rulesets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from badge.radio.search import Meeting
    from badge.radio.types import Entry, Paired
    from badge.session import Session
    from badge.store.types import Changes, Fight

    class Activities(Protocol):
        """What such a module holds.

        It may also have `SETTINGS`, the keys of those on which both badges must agree;
        `waiting(session, view)`, which adds to the waiting screen; and `unpaired(fight)`, which
        gives what else changes when the fight goes on by hand.
        """

        ACTIVITIES: dict[str, int]  # each one's code in a frame; docs/radio.md lists those taken
        FACTS: tuple[str, ...]  # the keys of a new fight that its `pair` event repeats
        WORDS: tuple[str, str]  # in use while `title` and `waiting` run

        def title(self, activity: str) -> str: ...

        def new_fight(self, session: Session, meeting: Meeting) -> Paired: ...

        def heard(self, session: Session, entry: Entry) -> Changes:
            """What an entry changes. Raises ValueError if it is too early or breaks a rule."""

        def place(self, fight: Fight) -> object:
            """When an entry changes this, the player is taken to the fight's screen."""

        def by_hand(self, session: Session, activity: str, real: bool) -> None:
            """The radio did not start: open the screen that begins the same fight without it."""


_modules: "dict[str, str]" = {}  # by kind, so that a fight needs no rule set in RAM


def _route(session: "Session", kind: str) -> str:
    from badge.rulesets import of_fight

    return of_fight(session, kind).radio[kind]


def of(session: "Session", kind: str) -> "Activities":
    """The module stays in RAM only while the caller holds it."""
    if kind not in _modules:
        _modules[kind] = "badge." + _route(session, kind)
        unload_rulesets()
    return borrow(_modules[kind])


def settings_digest(session: "Session", keys: "tuple[str, ...]") -> str:
    """Equal on two badges if these settings are."""
    values = " ".join(str(session.settings.get(key)) for key in keys)
    return "%08x" % crc32(values.encode())
