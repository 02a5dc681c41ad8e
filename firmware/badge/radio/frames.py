"""A frame: "LB", the version, a header, a body, and a tag keyed with the game's key.

In version 1 the body is an entry in JSON. In version 2 it is bytes, whose form depends on the
code; firmware that knows only version 1 drops such a frame unread.
"""

import json
import struct
from collections import namedtuple
from hashlib import sha256

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NamedTuple

    from badge.radio.types import Entry

    class Frame(NamedTuple):
        code: int  # of the activity
        sender: int  # a random id
        to: int
        wish: int  # what the sender asks of the fight, such as who starts
        held: int  # how many of the addressee's entries the sender has saved
        number: int  # of this entry
        entry: Entry | bytes | None
else:
    Frame = namedtuple("Frame", "code sender to wish held number entry")

ANYONE = 0
UNNUMBERED = 0xFFFF  # the number of an entry that is no part of a fight
PRACTICE = 128  # added to the code, so that a practice never meets a real fight
LONGEST = 250

_JSON = const(b"LB\x01")
_BYTES = const(b"LB\x02")
_HEADER = const(">BIIbHH")
_BODY_AT = const(17)
_TAG_BYTES = const(8)


def _tag(key: bytes, data: bytes) -> bytes:
    return sha256(key + sha256(key + data).digest()).digest()[:_TAG_BYTES]


def encode(key: bytes, frame: Frame) -> bytes:
    code, sender, to, wish, held, number, entry = frame
    header = struct.pack(_HEADER, code, sender, to, wish, held, number)
    if isinstance(entry, bytes):
        data = _BYTES + header + entry
    else:
        data = _JSON + header + json.dumps(entry).encode()
    if len(data) + _TAG_BYTES > LONGEST:
        raise ValueError("the frame is too long")
    return data + _tag(key, data)


def _entry(text: bytes) -> "Entry | None":
    printable = min(text) >= ord(" ") and max(text) <= ord("~")
    # An entry is a shallow list; deep nesting would overrun the chip's stack.
    if not printable or text.count(b"[") > 2 or b"{" in text or b"\\" in text:
        raise ValueError
    entry = json.loads(text)
    if entry is not None and not (isinstance(entry, list) and entry):
        raise ValueError
    return entry


def decode(key: bytes, raw: bytes) -> "Frame | None":
    """None for anything but a whole frame of a known version and this game."""
    data, tag = raw[:-_TAG_BYTES], raw[-_TAG_BYTES:]
    if len(data) <= _BODY_AT or len(raw) > LONGEST or not data.startswith((_JSON, _BYTES)):
        return None
    if _tag(key, data) != tag:
        return None
    try:
        entry = data[_BODY_AT:] if data.startswith(_BYTES) else _entry(data[_BODY_AT:])
    except ValueError:
        return None
    code, sender, to, wish, held, number = struct.unpack_from(_HEADER, data, len(_JSON))
    return Frame(code, sender, to, wish, held, number, entry)
