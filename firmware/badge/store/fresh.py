"""The state before any event."""

from badge.details import fresh_state
from badge.rulesets import ALL_LISTED
from badge.store.state import merged

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.store.types import Changes, CharacterState, State


def fresh_character(rules: str = ALL_LISTED) -> "CharacterState":
    fresh: "CharacterState" = {
        "body": {},
        "cuts": 0,
        "ask": None,
        "undo": None,
        "grants": {},
        "act": None,
    }
    return merged(fresh, fresh_state(rules))


def empty() -> "State":
    state = {
        "n": 0,
        "t": 0,
        "crc": "",
        "load": None,
        "who": 0,
        "bench": None,
        "code": 1,
        "wrong": 0,
        "locked": 0,
        "notice": None,
    }
    return merged(state, fresh_character())  # type: ignore[return-value]


def for_practice(real: "State", changes: "Changes") -> "State":
    """A fresh character with the real one's skills, and all that practice has changed."""
    fresh = fresh_character(real["load"]["settings"]["rules"])
    fresh["grants"] = real["grants"]
    return merged(merged(real, fresh), changes)
