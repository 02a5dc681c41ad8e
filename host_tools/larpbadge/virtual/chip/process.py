"""One MicroPython process, and the link to the stand-in modules inside it.

Both sides map one area of memory. The chip appends records to its log: each is a header (kind,
detail, size, virtual time) and data. A CALL record ends the log, and a byte on a pipe announces
it. The answer is JSON and optional raw bytes after the log, announced by their two sizes.
"""

import json
import mmap
import os
import select
import signal
import struct
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from larpbadge.virtual import interpreter

CALL, PIN, SPI, I2C, WRITTEN = 1, 2, 3, 4, 7
LARGEST_ANSWER = 0x1E000

_LOG_START, _LOG_END, _SHARED = 8, 0x18000, 0x38000
_HEADER = struct.Struct("<BBIq")
_START = "import board_main; board_main.main({'__name__': '__main__'})"


class Link:
    """The shared memory, which outlives the processes that use it."""

    def __init__(self) -> None:
        self.file = tempfile.TemporaryFile()  # noqa: SIM115
        self.file.truncate(_SHARED)
        self.memory = mmap.mmap(self.file.fileno(), _SHARED)
        self.memory[-4096:] = b"\xff" * 4096

    def close(self) -> None:
        self.memory.close()
        self.file.close()


class Process:
    def __init__(
        self,
        link: Link,
        flash: int,
        heap: int,
        wrapper: Sequence[str],
        printed: Callable[[bytes], None],
    ) -> None:
        self._memory, self._printed = link.memory, printed
        self._memory[:_LOG_END] = bytes(_LOG_END)
        self._cursor = _LOG_START
        program, modules = interpreter.micropython(), interpreter.stand_ins()
        (self._bell, bell), (self._output, output), (answers, self._answers) = (
            os.pipe() for _ in range(3)
        )
        descriptors = (link.file.fileno(), bell, flash)
        try:
            self._child = subprocess.Popen(
                [*wrapper, program, "-X", f"heapsize={heap}", "-c", _START, *map(str, descriptors)],
                stdin=answers,
                stdout=output,
                stderr=output,
                pass_fds=descriptors,
                cwd=modules,
                env={"MICROPYPATH": str(modules), "TZ": "UTC", "PATH": os.environ.get("PATH", "")},
                start_new_session=True,  # the terminal's Ctrl-C is not the chip's
            )
        finally:
            for end in (bell, output, answers):
                os.close(end)
        self._poll = select.poll()
        for end in (self._bell, self._output):
            self._poll.register(end, select.POLLIN)

    def wait(self, patience: float) -> bool:
        """True once the chip calls; False if it computes for `patience` seconds of CPU instead.

        Raises EOFError if the process has died.
        """
        look_at, first = time.monotonic() + min(patience, 0.05), None
        while True:
            ready = dict(self._poll.poll(min(patience, 0.05) * 1000))
            printed = os.read(self._output, 1 << 16) if self._output in ready else b""
            if printed:
                self._printed(printed)
            if self._bell in ready:
                if not os.read(self._bell, 1):
                    raise EOFError
                return True
            if not patience:
                return False
            if time.monotonic() >= look_at:
                look_at, used = time.monotonic() + 0.05, self._cpu_seconds()
                first = used if first is None else first
                if used - first >= patience:
                    return False

    def _cpu_seconds(self) -> float:
        """A busy computer must not look like hung firmware, so the wall clock is a last resort."""
        try:
            fields = Path(f"/proc/{self._child.pid}/stat").read_bytes().rpartition(b")")[2].split()
        except OSError:
            return time.monotonic() / 4
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def records(self, called: bool) -> Iterator[tuple[int, int, int, bytes]]:
        """What has been logged since the last look, as (kind, detail, time, data)."""
        memory, unpack = self._memory, _HEADER.unpack_from
        while True:
            kind, detail, size, moment = unpack(memory, self._cursor)
            if not kind or (kind == CALL and not called):
                return
            start = self._cursor + _HEADER.size
            self._cursor = start + size
            data = memory[start : self._cursor]
            if kind == CALL:
                memory[: self._cursor] = bytes(self._cursor)
                self._cursor = _LOG_START
            yield kind, detail, moment, data

    def answer(self, kind: str, value: Any, grant: Sequence[object] = ()) -> None:
        raw = value if isinstance(value, bytes) else None
        text = json.dumps(
            (kind, value if raw is None else None, grant),
            default=lambda data: {"hex": data.hex()},
            ensure_ascii=False,
        ).encode()
        self._memory[0] = 0
        whole = text + (raw or b"")
        self._memory[_LOG_END : _LOG_END + len(whole)] = whole
        try:
            os.write(self._answers, struct.pack("<Ii", len(text), -1 if raw is None else len(raw)))
        except BrokenPipeError:
            return  # `wait` reports the death

    def interrupt(self) -> bool:
        """Ctrl-C for code that never calls us. False if it has called after all.

        The signal raises KeyboardInterrupt wherever it lands, so it is sent only to a process
        that is keeping out of littlefs and has no call under way.
        """
        self._memory[0] = 1  # makes the next read of the flash a call
        if self._calls_within(0.1):
            return False
        self._child.send_signal(signal.SIGSTOP)
        if hasattr(os, "waitid"):
            os.waitid(os.P_PID, self._child.pid, os.WSTOPPED | os.WEXITED | os.WNOWAIT)
        silent = not self._calls_within(0)
        if silent:
            self._memory[0] = 0
            self._child.send_signal(signal.SIGINT)
        self._child.send_signal(signal.SIGCONT)
        return silent

    def _calls_within(self, seconds: float) -> bool:
        bell = select.poll()
        bell.register(self._bell, select.POLLIN)
        return bool(bell.poll(seconds * 1000))

    def kill(self) -> None:
        self._child.kill()
        self._child.wait()
        for end in (self._bell, self._output, self._answers):
            os.close(end)
