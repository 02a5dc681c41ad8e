"""A record is one line: the CRC-32 of its JSON in hex, a space, the JSON."""

import json
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, BinaryIO

RESIDENT = True

FORMAT = 1
LONGEST = 4096  # no event is longer, so a damaged line never needs a larger allocation


def seal(value: object) -> bytes:
    try:
        text = json.dumps(value, separators=(",", ":"), ensure_ascii=False)  # type: ignore[call-overload,unused-ignore]
    except TypeError:  # MicroPython writes UTF-8 without being asked
        text = json.dumps(value, separators=(",", ":"))
    data = text.encode()
    return b"".join((b"%08x " % crc32(data), data, b"\n"))  # adding would copy it twice


def unseal(line: bytes) -> "Any":
    """The record's value, or None if any byte of it is wrong."""
    data = line[9:-1]
    if line[-1:] != b"\n" or line[:9] != ("%08x " % crc32(data)).encode():
        return None
    try:
        return json.loads(data)
    except ValueError:
        return None


def read_line(file: "BinaryIO") -> bytes:
    """Up to LONGEST bytes. `readline` first allocates all that it is asked for."""
    line = b""
    while len(line) < LONGEST and not line.endswith(b"\n") and (more := file.readline(512)):
        line += more
    return line


def read(path: str) -> "Any":
    """The value of a file of one record, or None if it is missing or damaged."""
    try:
        with open(path, "rb") as file:
            size = file.seek(0, 2)  # `read` allocates all that it is asked for
            file.seek(0)
            return unseal(file.read(min(size, 2 * LONGEST)))
    except OSError:
        return None


def write(path: str, value: object) -> None:
    """littlefs keeps the old content until the file is closed, so this is atomic on a badge."""
    record = seal(value)
    with open(path, "wb") as file:
        file.write(record)
