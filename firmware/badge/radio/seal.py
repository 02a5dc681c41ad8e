"""Exchanging a cell or a die so that neither side learns the other's before its own is fixed.

Each first sends a salted hash. It sends the values themselves only once it has the other's hash on
flash, and accepts the other's values only if they match that hash.
"""

import json
from binascii import hexlify
from hashlib import sha256

from micropython import const

from badge.radio.entries import fits

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

    from badge.radio.types import Entry, Paired
    from badge.session import Session
    from badge.store.types import Changes

NEXT_ROUND: "Paired" = {"sealed": None, "seal": None, "opened": None}

_HASH_BYTES = const(10)
_SALT_BYTES = const(8)


def _hash(sender: int, values: "list[int]", salt: str) -> str:
    # With the sender in it, a seal cannot be echoed back.
    digest = sha256(json.dumps([sender, values, salt]).encode()).digest()
    return hexlify(digest[:_HASH_BYTES]).decode()


def _ids(fight: "Paired") -> "list[int]":
    """This badge's, then the other's."""
    assert fight["link"]
    return fight["link"][:2]


def seal(
    session: "Session", values: "list[int]", event: str, change: "Changes", **facts: object
) -> None:
    """Fix this badge's values, as one step of the fight."""
    fight: "Paired" = session.act  # type: ignore[assignment]
    me, _ = _ids(fight)
    salt = hexlify(bytes(session.below(256) for _ in range(_SALT_BYTES))).decode()
    out = fight["out"] + [["seal", _hash(me, values, salt)]]
    if fight.get("seal"):
        out.append(["open", values, salt])
    session.step(event, dict(change, sealed=[values, salt], out=out), None, None, **facts)


def waiting(fight: "Paired") -> bool:
    """This badge's values are fixed, and the exchange is not yet whole on both sides."""
    if not (fight.get("link") and fight.get("sealed")):
        return False
    return bool(fight["out"]) or not fight.get("opened")


def heard(fight: "Paired", entry: "Entry", sound: "Callable[[list[int]], bool]") -> "Paired":
    """What an entry changes. `sound` tells whether the rules could have given such values."""
    sealed = fight.get("sealed")
    if fits(entry, "seal", "s") and not fight.get("seal"):
        _, their_hash = entry
        if len(their_hash) == 2 * _HASH_BYTES:
            return {"seal": their_hash, "out": [["open"] + sealed] if sealed else []}
    if fits(entry, "open", "ls") and sealed and not fight.get("opened"):
        _, values, salt = entry
        _, other = _ids(fight)
        if sound(values) and _hash(other, values, salt) == fight.get("seal"):
            return {"opened": values}
    raise ValueError("the entry does not belong here now")
