"""The ESP32 port's start-up order and REPL protocol: it decides what the chip runs next.

The PC's own REPL reads a real terminal, so it can be neither put on virtual time nor reset.
"""

from collections.abc import Callable

from larpbadge.virtual.chip.process import LARGEST_ANSWER

SOFT_RESET = "soft reset"

_RAW_BANNER = b"raw REPL; CTRL-B to exit\r\n>"
_WINDOW = 128
_CTRL_A, _CTRL_B, _CTRL_C, _CTRL_D, _CTRL_E = range(1, 6)


def cooked(text: bytes) -> bytes:
    return text.replace(b"\n", b"\r\n")


class Repl:
    """A job is a file's name, or how to compile `source`: "raw", "single" or "exec"."""

    def __init__(self, machine: str, say: Callable[[bytes], None]) -> None:
        self._banner = (
            f"MicroPython v1.29.0 on a virtual badge; {machine}\r\n"
            'Type "help()" for more information.\r\n>>> '
        ).encode()
        self._say = say
        self.raw = False  # survives a soft reset, and then main.py is not run
        self.job: str | None = None
        self.source = b""
        self._line = bytearray()
        self._pasting = False

    def finished(self, outcome: str, traceback: str) -> str | None:
        """The chip has ended a job. Returns the next one, if it needs no input."""
        done, self.job = self.job, None
        self._line.clear()
        self._pasting = False
        if outcome == "start":
            self.job = "boot.py"
            return self.job
        trace = cooked(traceback.replace('"<string>"', '"<stdin>"', done == "raw").encode())
        self._say(b"\4" + trace + b"\4" if done == "raw" else trace)
        if outcome == "exit":
            return SOFT_RESET
        if done == "boot.py" and outcome == "done" and not self.raw:
            self.job = "main.py"
        elif done in ("raw", "single", "exec"):
            self._say(b">" if self.raw else b">>> ")
        else:
            self._say(_RAW_BANNER if self.raw else self._banner)
        return self.job

    def read(self, buffer: bytearray) -> str | None:
        """Consume input until it makes a job."""
        while buffer:
            byte = buffer.pop(0)
            if self.raw:
                job = self._raw_paste(byte) if self._pasting else self._raw(byte)
            else:
                job = self._paste(byte) if self._pasting else self._friendly(byte)
            if job:
                self.job, self.source = job, bytes(self._line[:LARGEST_ANSWER])
                return job
        return None

    def _restart(self, said: bytes, raw: bool, pasting: bool = False) -> None:
        self._line.clear()
        self.raw, self._pasting = raw, pasting
        self._say(said)

    def _raw(self, byte: int) -> str | None:
        if byte == _CTRL_A and self._line == b"\5A":
            self._restart(b"R\1" + _WINDOW.to_bytes(2, "little") + b"\1", raw=True, pasting=True)
        elif byte == _CTRL_A:
            self._restart(_RAW_BANNER, raw=True)
        elif byte == _CTRL_B:
            self._restart(b"\r\n" + self._banner, raw=False)
        elif byte == _CTRL_C:
            self._line.clear()
        elif byte == _CTRL_D:
            self._say(b"OK" if self._line else b"OK\r\n")
            return "raw" if self._line else SOFT_RESET
        else:
            self._line.append(byte)
        return None

    def _raw_paste(self, byte: int) -> str | None:
        if byte == _CTRL_C:
            self._restart(b"\4\4KeyboardInterrupt: \r\n\4>", raw=True)
        elif byte == _CTRL_D:
            self._say(b"\4")
            return "raw"
        else:
            self._line.append(byte)
            if len(self._line) % _WINDOW == 0:
                self._say(b"\1")
        return None

    def _paste(self, byte: int) -> str | None:
        if byte == _CTRL_C:
            self._restart(b"\r\n>>> ", raw=False)
        elif byte == _CTRL_D:
            self._say(b"\r\n")
            return "exec"
        else:
            self._line.append(byte)
            self._say(b"\r\n=== " if byte == 13 else bytes([byte]))
        return None

    def _friendly(self, byte: int) -> str | None:
        if byte == _CTRL_A and not self._line:
            self._restart(b"\r\n" + _RAW_BANNER, raw=True)
        elif byte == _CTRL_B and not self._line:
            self._restart(b"\r\n" + self._banner, raw=False)
        elif byte == _CTRL_C:
            self._restart(b"\r\n>>> ", raw=False)
        elif byte == _CTRL_D and not self._line:
            self._say(b"\r\n")
            return SOFT_RESET
        elif byte == _CTRL_E and not self._line:
            banner = b"\r\npaste mode; Ctrl-C to cancel, Ctrl-D to finish\r\n=== "
            self._restart(banner, raw=False, pasting=True)
        elif byte == 13:
            return self._enter()
        elif byte in (8, 127) and self._line[-1:] not in b"\n":
            self._line.pop()
            self._say(b"\b \b")
        elif byte >= 32 and byte != 127:
            self._line.append(byte)
            self._say(bytes([byte]))
        return None

    def _enter(self) -> str | None:
        """A block that began with a colon goes on until an empty line."""
        lines = self._line.split(b"\n")
        if not self._line.strip():
            self._restart(b"\r\n>>> ", raw=False)
        elif lines[0].rstrip().endswith(b":") and lines[-1].strip():
            self._line.append(10)
            self._say(b"\r\n... ")
        else:
            self._say(b"\r\n")
            return "single"
        return None
