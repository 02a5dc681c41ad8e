"""`sys.stdin`, `sys.stdout` and `select`, over the emulated serial line."""

import io
import sys

import board_link as link
from board_remote import octets


class _Input(io.IOBase):
    def readinto(self, buffer: bytearray, count: "int | None" = None) -> int:
        count = len(buffer) if count is None else min(count, len(buffer))
        buffer[:count] = link.ask("read", (count,))
        return count


class _ByteInput(_Input):
    def read(self, count: int) -> bytes:
        return link.call("read", count)

    def readline(self) -> bytes:
        return link.call("read", None, "\n")


class _TextInput(_Input):
    buffer = _ByteInput()

    def read(self, count: int) -> str:
        return str(self.buffer.read(count).replace(b"\r", b"\n"), "utf-8")

    def readline(self) -> str:
        return str(link.call("read", None, "\r\n").replace(b"\r", b"\n"), "utf-8")


class _Output(io.IOBase):
    def write(self, data: bytes) -> int:
        raw = octets(data)
        for start in range(0, len(raw), 512):
            link.call("write", raw[start : start + 512])
        return len(raw)


class _TextOutput(io.IOBase):
    buffer = _Output()

    def write(self, text: str) -> int:
        return sys.stdout.write(text)

    def flush(self) -> None:
        pass


stdin = _TextInput()
stdout = _TextOutput()


def input(prompt: object = "") -> str:
    stdout.write(str(prompt))
    return stdin.readline()[:-1]


class _Poll:
    def __init__(self) -> None:
        self._streams: "list[_Input]" = []

    def register(self, stream: _Input, events: int = 1) -> None:
        if not isinstance(stream, _Input):
            raise OSError("the virtual badge can only poll stdin")
        if stream not in self._streams:
            self._streams.append(stream)

    def unregister(self, stream: _Input) -> None:
        self._streams.remove(stream)

    def ipoll(self, timeout: int = -1) -> "list[tuple[_Input, int]] | tuple[()]":
        link.count_call()
        if timeout != 0 and not link.typed:
            link.ask("await_input", (timeout,))
        return [(stream, 1) for stream in self._streams] if link.typed else ()

    def poll(self, timeout: int = -1) -> "list[tuple[_Input, int]]":
        return self.ipoll(timeout) or []


class select:
    POLLIN, POLLOUT, POLLERR, POLLHUP = 1, 4, 8, 16
    poll = _Poll
