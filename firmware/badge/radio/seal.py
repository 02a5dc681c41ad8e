"""Exchanging a cell or a die so that neither side learns the other's before its own is fixed.

Each first sends a salted hash. It sends the values themselves only once it has the other's hash on
flash, and accepts the other's values only if they match that hash.
"""

import json
from binascii import hexlify
from hashlib import sha256

from badge.radio.entries import fits

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from badge.session import Session


def _digest(sender: int, values: "list[int]", salt: str) -> str:
    # With the sender in it, a seal cannot be echoed back.
    return hexlify(sha256(json.dumps([sender, values, salt]).encode()).digest()[:10]).decode()


def seal(
    session: "Session", values: "list[int]", named: str, act: "dict[str, Any]", **event: "Any"
) -> None:
    salt = hexlify(bytes(session.below(256) for _ in range(8))).decode()
    out = session.act["out"] + [["seal", _digest(session.act["link"][0], values, salt)]]
    if session.act.get("seal"):
        out.append(["open", values, salt])
    session.step(named, dict(act, sealed=[values, salt], out=out), **event)


def heard(session: "Session", entry: "list[Any]") -> "dict[str, Any]":
    """The change that an entry makes. Raises ValueError for one that does not belong here now."""
    act = session.act
    if fits(entry, "seal", "s") and len(entry[1]) == 20 and not act.get("seal"):
        mine = [["open"] + act["sealed"]] if act.get("sealed") else []
        return {"seal": entry[1], "out": mine}
    if fits(entry, "open", "ls") and act.get("sealed") and not act.get("opened"):
        _, values, salt = entry
        if act["kind"] == "line":
            sound = len(values) == 2 and -8 <= values[0] <= 15 and values[1] in (0, 1)
        else:
            sound = len(values) == 1 and 0 <= values[0] <= 4
        if sound and _digest(act["link"][1], values, salt) == act.get("seal"):
            return {"opened": values}
    raise ValueError
