"""Frames between a master's badge and one other, under that badge's own key.

Every badge knows the game's radio key, so it proves nothing about a master. A badge's own key is
known only to that badge and to whoever holds the game's secret. The tag covers both ids, and each
side draws its id anew, so a recorded frame fits no later conversation.
"""

import struct
from hashlib import sha256

from micropython import const

from badge.radio.frames import Frame

# The codes of the frames. Only a CALL is sent in the clear.
CALL, HELLO, ORDER, PIECE, HOLDS = range(32, 37)
# What a CALL or an ORDER wishes.
VISIT, PAUSE, RESUME, COUNTED = range(4)
# What a HELLO says of its badge. The pause of quiet hours ends by itself, so it is not a master's.
RUNNING, PAUSED, QUIET = range(3)

_TAG_BYTES = const(8)
_HASH_BYTES = const(32)


def is_obeyed(wish: int, clocks: int) -> bool:
    return clocks == (PAUSED if wish == PAUSE else RUNNING)


def _tag(key: bytes, frame: Frame, text: bytes) -> bytes:
    header = struct.pack(">BIIbHH", *frame[:-1])
    return sha256(key + sha256(key + b"field" + header + text).digest()).digest()[:_TAG_BYTES]


def _masked(key: bytes, tag: bytes, text: bytes) -> bytes:
    """XOR with a stream that only this tag gives. Done twice, it restores the text."""
    size = len(text)
    blocks = range(size // _HASH_BYTES + 1)
    stream = b"".join([sha256(key + tag + bytes([block])).digest() for block in blocks])
    masked = int.from_bytes(text, "big") ^ int.from_bytes(stream[:size], "big")
    return masked.to_bytes(size, "big")


def seal(key: bytes, frame: Frame) -> Frame:
    """The same frame, with its body encrypted and all of it signed."""
    code, sender, to, wish, held, number, text = frame
    assert isinstance(text, bytes)
    tag = _tag(key, frame, text)
    return Frame(code, sender, to, wish, held, number, tag + _masked(key, tag, text))


def unseal(key: bytes, frame: Frame) -> "bytes | None":
    """The body, or None unless the frame was sealed with this key just as it is."""
    body = frame.entry
    if not isinstance(body, bytes):
        return None
    tag = body[:_TAG_BYTES]
    text = _masked(key, tag, body[_TAG_BYTES:])
    return text if tag == _tag(key, frame, text) else None
