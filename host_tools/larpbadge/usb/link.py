"""The raw REPL of one board, through mpremote's transport, with the retries that it lacks."""

import contextlib
import os
import struct
import time
from collections.abc import Callable, Iterator
from typing import Any

from mpremote.transport import TransportError  # type: ignore[import-untyped]
from mpremote.transport_serial import SerialTransport  # type: ignore[import-untyped]
from serial import SerialTimeoutException

from larpbadge.usb import ports
from larpbadge.usb.problems import Trouble

# Seconds.
ANSWER = 0.6  # a board that says nothing for this long after Ctrl-C is taken to be asleep
BOOT = 3.0  # from a reset to the firmware's greeting
PERSIST = 5.0  # a board that is busy or not reading its input is retried for this long
SILENCE = 5.0  # a board that says nothing for this long in the middle of its work is lost
WRITE = 10.0  # a C3 that is not reading would block a write for ever; esptool waits as long
REOPEN = 1.0  # between attempts to open a port

# A stopped badge restarts itself after this many silent milliseconds, as when this tool is killed.
WATCHDOG = 45_000
# Typed together with the Ctrl-C that stops a badge, so that no kill can fall between the two. Only
# our firmware makes /spare, and any other board is left without a watchdog.
_WATCH = b"import os,machine;'spare' in os.listdir() and machine.WDT(timeout=%d)\r" % WATCHDOG

CHUNK = 128  # two of these may be unacknowledged: the chip buffers 260 bytes and drops the rest
CREDIT = b" "  # the chip's request for one more chunk, and its sign of life

_RAW_TRIES = 10  # Ctrl-As for each Ctrl-C: a running program swallows them
_BANNER = b"raw REPL; CTRL-B to exit\r\n"
READY = b"larpbadge ready"
_PROMPT = b">>> "


class _Transport(SerialTransport):  # type: ignore[misc]
    def read_until(
        self,
        min_num_bytes: int,
        ending: bytes,
        timeout: float | None = None,
        data_consumer: Callable[[bytes], None] | None = None,
        timeout_overall: float | None = None,
    ) -> bytes:
        """Waits on the port. mpremote's own polls it, at a cost of 10 ms for each answer."""
        data = bytearray()
        last = time.monotonic()
        while not data.endswith(ending):
            if byte := self.serial.read(1):
                data += byte
                last = time.monotonic()
                if data_consumer and byte != ending:
                    data_consumer(byte)
            elif time.monotonic() - last >= (timeout or SILENCE):
                raise TransportError("timeout")
            else:
                time.sleep(0.01)  # a closed network port returns at once
        return bytes(data)


class Link:
    """An open port. `wake` stops the board's program, and `close` starts it again."""

    def __init__(self, device: str) -> None:
        self.port = device
        self._transport = self._open()
        self.serial: Any = self._transport.serial
        self._heard = b""
        self._stopped = False
        try:
            self.serial.write_timeout = WRITE
        except NotImplementedError:  # rfc2217, which keeps the refused value and fails on it later
            self.serial.write_timeout = None

    def _open(self) -> _Transport:
        # A port that has just appeared is often held for a moment by the system.
        for pause in (0, REOPEN):
            time.sleep(pause)
            with contextlib.suppress(TransportError, ValueError, OSError):
                return _Transport(self.port, timeout=SILENCE)
        raise Trouble(ports.why_closed(self.port), self.port)

    @contextlib.contextmanager
    def _as_trouble(self) -> Iterator[None]:
        try:
            yield
        except SerialTimeoutException as error:
            self._stopped = False  # it would not hear a restart either
            with contextlib.suppress(OSError):
                self.serial.reset_output_buffer()  # or closing the port waits for it to drain
            raise Trouble("deaf", self.port) from error
        except (TransportError, OSError, struct.error) as error:
            raise Trouble("lost", self.port) from error

    def _listen(self, seconds: float, *endings: bytes) -> bool:
        """Read until one of `endings`, and no further."""
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            if not self.serial.in_waiting:
                time.sleep(0.002)
                continue
            self._heard = self._heard[-256:] + self.serial.read(1)
            if self._heard.endswith(endings):
                return True
        return False

    def _enter_raw_repl(self, seconds: float) -> bool:
        """Ask for the raw REPL. Ctrl-C is sent sparingly, to let the program finish handling it."""
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            self.serial.write(b"\r\x03" + _WATCH)
            for _ in range(_RAW_TRIES):
                self.serial.write(b"\r\x01")
                if self._listen(ANSWER / _RAW_TRIES, _BANNER):
                    return True
        return False

    def _reset(self) -> None:
        with contextlib.suppress(OSError):  # a port with no such lines
            # From both lines on to RTS alone is how esptool sends a C3 into its loader.
            self.serial.rts = False
            self.serial.dtr = False
            for level, seconds in ((True, 0.1), (False, 0)):
                self.serial.rts = level
                if os.name == "nt":
                    self.serial.dtr = False  # usbser.sys sends RTS only along with DTR
                time.sleep(seconds)

    def _interrupt(self) -> None:
        self._heard = b""
        if self._enter_raw_repl(ANSWER * 0.9) or (self._heard and self._enter_raw_repl(PERSIST)):
            return
        self._reset()
        # Let the firmware boot, so that it records the reset before we read its files.
        self._listen(BOOT, READY, _PROMPT)
        if not self._enter_raw_repl(PERSIST):
            raise Trouble("no_micropython" if self._heard else "silent", self.port)

    def _resync(self) -> None:
        """Discard partial input and output on both sides, and stop before the next prompt."""
        self.serial.write(b"\r\x01print(6*7,end='!')\x04")
        if not self._listen(SILENCE, b"42!\x04\x04"):
            raise TransportError("out of step")

    def wake(self) -> None:
        """Reach the raw REPL with an empty heap, whatever the board is doing."""
        with self._as_trouble():
            self._interrupt()
            self._stopped = True
            self.serial.write(b"\x04")
            if not self._listen(SILENCE, b"soft reboot\r\n"):
                raise TransportError("no soft reset")
            if not self._listen(BOOT, _BANNER):
                self._interrupt()  # a boot.py that never returns
            self._resync()

    def run(
        self,
        code: str,
        timeout: float | None = None,
        on_output: Callable[[bytes], None] | None = None,
    ) -> bytes:
        """What the code prints. `timeout` limits each silence, not the whole."""
        with self._as_trouble():
            self._transport.exec_raw_no_follow(code)
            output, error = self._transport.follow(timeout, on_output)
        self._check(error)
        return bytes(output)

    def feed(self, code: str, data: bytes, sent: Callable[[float], None]) -> None:
        """Run code that reads `data` from its input, and prints a CREDIT for each CHUNK."""
        with self._as_trouble():
            self._transport.exec_raw_no_follow(code)
            for start in range(0, len(data), CHUNK):
                answer = self.serial.read(1)
                if answer == b"\x04":
                    error = self._transport.read_until(1, b"\x04")[:-1]
                    break
                if answer != CREDIT:
                    raise TransportError("no credit")
                self.serial.write(data[start : start + CHUNK])
                sent(start / len(data))
            else:
                error = self._transport.follow(None)[1]
            if error:
                self._resync()
        self._check(error)

    def _check(self, error: bytes) -> None:
        if error:
            cause = error.decode(errors="replace").strip().splitlines()[-1]
            full = cause == "OSError: 28" or "ENOSPC" in cause
            raise Trouble("full" if full else "failed", self.port, cause)

    def restart(self, firmware: bool = True) -> bool:
        """Start the board's program. True if that is the `firmware`, and it came up."""
        with self._as_trouble():
            self._stopped = False
            self.serial.write(b"\r\x03\r\x02")
            # Ctrl-B is lost if the Ctrl-C had something to interrupt.
            if not self._listen(ANSWER, _PROMPT):
                self.serial.write(b"\r\x02")
                self._listen(ANSWER, _PROMPT)
            self.serial.write(b"\x04")
            if self._listen(BOOT, b"soft reboot\r\n") and firmware:
                self._listen(SILENCE, READY, _PROMPT)
            return self._heard.endswith(READY)

    def close(self, firmware: bool = False) -> None:
        if self._stopped:
            with contextlib.suppress(Trouble):
                self.restart(firmware)
        try:
            self._transport.close()
        except (OSError, ValueError):  # the lines of an unplugged port cannot be released
            with contextlib.suppress(OSError):
                self.serial.close()
