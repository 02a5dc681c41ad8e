"""Records to the file that `badge.games.own.book` reads, and that file to a book on the host."""

import io
import json
from collections.abc import Mapping

from badge.games.own.book import LENGTH_DIGITS, OFFSET_DIGITS, Book, entry

_READ_BY_KEY = ("counter", "condition", "action", "steps", "gift", "chance")


def encoded(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False).encode() + b"\n"


def _record(data: bytes) -> bytes:
    return f"{len(data):0{LENGTH_DIGITS}x}".encode() + data


def _indexed(kind: str, key: str, offset: int) -> bytes:
    return entry(kind, key) + f"{offset:0{OFFSET_DIGITS}x}".encode()


def pack(kinds: Mapping[str, Mapping[str, object]]) -> bytes:
    index = body = b""
    for kind, things in kinds.items():
        if things:
            index += _indexed(kind, "", len(body))
        for key, thing in things.items():
            if kind in _READ_BY_KEY:
                index += _indexed(kind, key, len(body))
            body += _record(encoded(thing))
        body += _record(b"")
    return _record(index + b"\n") + body


def opened(data: bytes) -> Book:
    return Book(io.BytesIO(data))
