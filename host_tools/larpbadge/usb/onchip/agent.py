"""The host's helper on the chip: sent at each connection, and never stored there.

It prints a space now and then in long work, so that the host can tell slow from lost.
"""

import hashlib
import io
import json
import os
import sys
from binascii import a2b_base64, b2a_base64, crc32, hexlify

import machine

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

buffer = memoryview(bytearray(1024))


def feed() -> None:
    pass  # on a badge, the host puts the watchdog's in its place


def say(text: "str | bytes") -> None:
    feed()
    sys.stdout.write(text)


def is_folder(path: str) -> int:
    return os.stat(path)[0] & 0x4000


def walk(folder: str) -> "list[str]":
    found = []
    for entry in os.ilistdir(folder):
        path = folder + "/" + entry[0]
        inside = walk(path) if entry[1] & 0x4000 else []
        found += inside or [path]  # an empty folder is listed too: it can shadow a module
    return sorted(found)


def absorb(total: "hashlib.sha256", path: str) -> "hashlib.sha256":
    with open(path, "rb") as file:
        while count := file.readinto(buffer):
            total.update(buffer[:count])
            if not file.tell() % 32768:
                say(" ")
    return total


def short(total: "hashlib.sha256") -> str:
    return hexlify(total.digest()[:8]).decode()


def folder_digest(folder: str) -> str:
    total = hashlib.sha256()
    for path in walk(folder):
        if path != folder + "/build":
            total.update(path[len(folder) + 1 :].encode())
            absorb(total, path)
            say(" ")
    return short(total)


def listing(folder: str) -> "dict[str, tuple[int, str]]":
    found = {}
    for name in os.listdir(folder):
        path = folder + "/" + name
        if not is_folder(path):
            found[name] = os.stat(path)[6], short(absorb(hashlib.sha256(), path))
    return found


def digest(path: str) -> str:
    return short(absorb(hashlib.sha256(), path))


def head(path: str) -> str:
    with open(path, "rb") as file:
        return b2a_base64(file.read(2048)).decode()


def maybe(function: "Callable[[str], object]", path: str) -> object:
    try:
        return function(path)
    except OSError:
        return None


def identity() -> "tuple[Any, ...]":
    made = sys.implementation
    chip = hexlify(machine.unique_id()).decode()
    return chip, os.uname().machine, made.version[:3], getattr(made, "_mpy", 0), os.listdir("/")


def remove(path: str) -> None:
    if is_folder(path):
        # After a power cut inside a rename, littlefs hides a neighbour of the moved file until
        # its next write. The first rmdir is that write.
        try:
            os.rmdir(path)
        except OSError:
            for name in os.listdir(path):
                remove(path + "/" + name)
            os.rmdir(path)
    else:
        os.remove(path)
    say(" ")


def append(source: str, target: str) -> None:
    # One write and one close: littlefs commits all of it or none.
    with open(source, "rb") as file:
        data = file.read()
    with open(target, "ab") as file:
        file.write(data)


def send(path: str, start: int, size: int, phrases: "list[tuple[bytes, bytes]]") -> None:
    # The chip cannot deflate, but `replace` is quick: each phrase travels as a control byte.
    check = 0
    with open(path, "rb") as file:
        file.seek(start)
        while size and (data := file.read(min(size, 1024))):
            size -= len(data)
            check = crc32(data, check)
            if min(data.replace(b"\n", b" ")) < 32:
                say(b"b" + b2a_base64(data))
                continue
            for phrase, token in phrases:
                data = data.replace(phrase, token)
            say(b"t" + data + b"\n")
    say("%08x" % check)


class Input(io.IOBase):
    # Base64 from the host, which sends a chunk of 128 characters for each space that we print.

    def __init__(self, chunks: int) -> None:
        self.chunks, self.data, self.at = chunks, b"", 96
        say("  ")

    def refill(self) -> None:
        self.data, self.at = a2b_base64(sys.stdin.read(128)), 0
        self.chunks -= 1
        say(" ")

    def readinto(self, into: bytearray) -> int:
        if self.at == 96:
            self.refill()
        into[0] = self.data[self.at]
        self.at += 1
        return 1


def unpack(folder: str, chunks: int) -> None:
    import deflate

    os.mkdir(folder)
    source = Input(chunks)
    stream = deflate.DeflateIO(source, deflate.RAW, 13)
    while header := stream.readline().split():
        path = folder + "/" + header[0].decode()
        if len(header) == 1:
            os.mkdir(path)
            continue
        left = int(header[1])
        with open(path, "wb") as file:
            while left:
                count = stream.readinto(buffer[: min(left, 1024)])
                if not count:
                    raise EOFError
                file.write(buffer[:count])
                left -= count
    while source.chunks:
        source.refill()


def answer(value: object) -> None:
    text = json.dumps(value).encode()
    say(text)
    say("%08x" % crc32(text))
