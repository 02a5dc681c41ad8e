"""Aid for the body's wounds. A doctor gives it, unless the game keeps it for another role."""

from micropython import const

from badge.body.events import change_body
from badge.body.options import life_saving, role_for
from badge.screen.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.field.doctor.types import Facts
    from badge.session import Session
    from badge.store.types import Changes

_KINDS = const(("medic", "bandage", "heal", "recover"))  # what saves a life comes first
_HEALED = const(("coma", "heavy", "light", "concussed", "scratches"))


def roles(session: "Session") -> "list[str]":
    """Aid that the game keeps for nobody is the doctor's."""
    return [""] if session.character.get("doctor") else []


def can_give(session: "Session", roles: "list[str]") -> "list[tuple[str, str]]":
    return [(op, say("aid_" + op)) for op in _KINDS if role_for(session, op) in roles]


def can_take(session: "Session") -> "list[tuple[str, str]]":
    body = session.body
    if "dead" in body or "dying" in body:
        return []
    urgent = life_saving(body)
    applies = {
        "medic": bool(urgent),
        "bandage": "bandage" in urgent,
        "heal": any(body.get(key) for key in _HEALED),
        "recover": "ill" in body,
    }
    return [(op, say("aid_" + op)) for op in _KINDS if applies[op]]


def question(session: "Session", key: str) -> None:
    return None


def give(session: "Session", key: str, amount: int, changes: "Changes", facts: "Facts") -> bool:
    if key in _KINDS:
        session.record("treat", changes, **facts)
    return key in _KINDS


def take(session: "Session", key: str, amount: int, changes: "Changes", facts: "Facts") -> None:
    role = role_for(session, key)
    if role:
        facts["role"] = role
    change_body(session, "help", [[key, None]], changes, **facts)
    session.home()
