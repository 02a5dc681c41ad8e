"""A block of a journal, as it crosses the air and lies on a master's badge.

The chip cannot deflate, but `replace` is quick: each common phrase becomes one control byte. Copies
are stored in this form, so a phrase may be added at the end of the table, and none changed.
"""

from binascii import crc32

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

_PHRASES = const(
    b'"event":"|"prev":"|"set":{"|"who":0|"boot":|"act+":{"|"act":|"dice":[|"side":"|"cell":|'
    b'"value":|"body":{|"ops":[|"state":"|"approx":|"stamp":[|armed|reveal|throw|null|......|'
    b'"undo":|"was":{|"kind":"|"n":|"t":|":"|","|":'
)
_PLAIN = const(b"p")
_SHORT = const(b"s")
_TAIL = const(256)


def _table() -> "list[tuple[bytes, bytes]]":
    tokens = [bytes([byte]) for byte in range(1, 32) if byte != ord("\n")]
    return [(phrase, tokens[index]) for index, phrase in enumerate(_PHRASES.split(b"|"))]


def pack(data: bytes) -> bytes:
    if not data or min(data.replace(b"\n", b" ")) < ord(" "):  # damage looks like our tokens
        return _PLAIN + data
    for phrase, token in _table():
        data = data.replace(phrase, token)
    return _SHORT + data


def unpack(block: bytes) -> bytes:
    data = block[1:]
    if block.startswith(_SHORT):
        for phrase, token in reversed(_table()):
            data = data.replace(token, phrase)
    return data


def tail(journal: "BinaryIO", end: int) -> int:
    """A checksum of what comes just before `end`. Events are chained, so it stands for all."""
    start = max(0, end - _TAIL)
    journal.seek(start)
    return crc32(journal.read(end - start))
