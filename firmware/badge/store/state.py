"""What the journal folds into.

An event carries the changes that it makes, under "set". Folding therefore needs no rule and no
setting, and neither a new firmware nor new settings can change the past.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    State = dict[str, Any]


def fresh_character() -> "State":
    """The part of the state that belongs to one character."""
    return {
        "armed": "." * 42,
        "unarmed": "." * 42,
        "body": {},
        "cuts": 0,  # how often the running countdown was interrupted
        "ask": None,  # a deadline that passed unseen: [the body before it, later changes]
        "undo": None,  # the wound that can still be withdrawn: [number, time, the body before]
        "grants": {},  # what a master changed on the character's card
        "spent": {},  # fencing moves used
        "act": None,  # the fight in progress
    }


def empty() -> "State":
    state = fresh_character()
    state.update(
        {
            "n": 0,
            "t": 0,
            "crc": "",
            "load": None,  # what check-in brought: characters, settings, keys
            "who": 0,
            "bench": None,  # the other character's part, while a spare is played
            "code": 1,  # the master's code that is due
            "wrong": 0,
            "locked": 0,
            "notice": None,  # what the player has yet to be told
        }
    )
    return state


def fold(state: "State", event: "dict[str, Any]") -> None:
    for key, value in event.get("set", {}).items():
        if key == "act+":
            # Without the event that began the fight, which damage can take, there is no fight.
            if state["act"]:
                state["act"] = dict(state["act"], **value)
        else:
            state[key] = value
    state["n"] = event["n"]
    state["t"] = event["t"]


def character(state: "State") -> "dict[str, Any]":
    """The character in play, with what masters granted or removed."""
    return dict(state["load"]["characters"][state["who"]], **state["grants"])
