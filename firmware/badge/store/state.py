"""The state, which is the journal's changes applied in order.

An event carries the changes that it makes, under "set". Folding therefore needs no rule and no
setting, and neither a new firmware nor new settings can change the past.
"""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    from badge.store.types import Changes, Character, Event, State

    Record = TypeVar("Record", bound=Changes)

RESIDENT = True

_DAY = const(24 * 3600)


def merged(record: "Record", changes: "Changes") -> "Record":
    """A changed copy, of the same type."""
    return dict(record, **changes)  # type: ignore[return-value]


def fold(state: "State", event: "Event") -> None:
    for key, value in event.get("set", {}).items():
        if key != "act+":
            state[key] = value  # type: ignore[literal-required]
        elif state["act"]:  # there is no fight if damage took the event that began it
            state["act"] = merged(state["act"], value)
    load = state["load"]
    if load and "wall" in event and (load["settings"].get("quiet") or "quiet" in state):
        on = "quiet" in state and state["quiet"]["on"]
        utc = (event["wall"] - event["t"]) % _DAY
        state["quiet"] = {"utc": utc, "boot": event["boot"], "since": event["t"], "on": on}
    elif "quiet" in state and "load" in event.get("set", ()):
        state["quiet"] = merged(state["quiet"], {"since": event["t"]})  # new hours begin from now
    state["n"] = event["n"]
    state["t"] = event["t"]


def character(state: "State") -> "Character":
    """The character in play, with what masters granted or removed."""
    return merged(state["load"]["characters"][state["who"]], state["grants"])
