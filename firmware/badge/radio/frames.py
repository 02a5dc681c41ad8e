"""A frame: "LB", the version, a header, an entry in JSON, and a tag keyed with the game's key.

The header holds the activity, the sender's and the addressee's random ids (0 is anyone), the
sender's wish, how many of the addressee's entries it holds, and the number of its own entry.
"""

import json
import struct
from hashlib import sha256

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Frame = tuple[int, int, int, int, int, int, Any]

LONGEST = 250
UNNUMBERED = 0xFFFF  # the number of an entry that is no part of a fight
_START = b"LB\x01"
_HEADER = ">BIIbHH"
_BODY = 17
_TAG = 8


def _tag(key: bytes, data: bytes) -> bytes:
    return sha256(key + sha256(key + data).digest()).digest()[:_TAG]


def encode(key: bytes, frame: "Frame") -> bytes:
    data = _START + struct.pack(_HEADER, *frame[:6]) + json.dumps(frame[6]).encode()
    if len(data) + _TAG > LONGEST:
        raise ValueError("the frame is too long")
    return data + _tag(key, data)


def decode(key: bytes, raw: bytes) -> "Frame | None":
    """None for anything but a whole frame of this version and this game."""
    data = raw[:-_TAG]
    if not _BODY < len(data) <= LONGEST - _TAG or data[:3] != _START:
        return None
    text = data[_BODY:]
    if _tag(key, data) != raw[-_TAG:] or min(text) < 32 or max(text) > 126:
        return None
    # An entry is a shallow list; deep nesting would overrun the chip's stack.
    if text.count(b"[") > 2 or b"{" in text or b"\\" in text:
        return None
    try:
        entry = json.loads(text)
    except ValueError:
        return None
    if entry is not None and not (isinstance(entry, list) and entry):
        return None
    return struct.unpack(_HEADER, data[3:_BODY]) + (entry,)
