"""A connected board: who it is, and its files."""

import base64
import codecs
import contextlib
import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from larpbadge import bundle
from larpbadge.boards import Board
from larpbadge.usb import ports, wire
from larpbadge.usb.link import CHUNK, WATCHDOG, Link
from larpbadge.usb.problems import Trouble
from larpbadge.usb.progress import Progress, quiet
from larpbadge.usb.wire import Files

T = TypeVar("T")

STAGE = "/new"
ATTEMPTS = 3
_POWER_DRIVER = bundle.FIRMWARE / "drivers" / "power.py"
_MPY_VERSION = 6
_SEGMENT = 16384  # files are read in segments, so that a transfer error repeats only one
_CHARGE = ((3300, 0), (3600, 10), (3700, 30), (3800, 55), (3950, 75), (4150, 100))  # mV, percent


@dataclass(frozen=True)
class Battery:
    millivolts: int
    percent: int


class Device:
    """A board that is stopped in the raw REPL. Making one writes nothing to its flash."""

    def __init__(self, link: Link) -> None:
        self.link = link
        self.port = link.port
        try:
            link.run(wire.deflated(wire.source(wire.AGENT)))
        except Trouble as trouble:
            if trouble.kind != "failed":
                raise
            version = link.run("import sys;print(*sys.implementation.version[:3],sep='.')")
            raise Trouble("wrong_micropython", self.port, version.decode().strip()) from trouble
        chip_id, machine, version, bytecode, root = self.ask("identity()")
        self.chip_id: str = chip_id
        self.chip: str = machine.split()[-1].lower().replace("-", "")
        self.micropython = ".".join(map(str, version))
        self.runs_our_bytecode: bool = version >= [1, 29] and bytecode & 0xFF == _MPY_VERSION
        self.root: list[str] = root
        self.will_greet = bool(self.firmware_folder)  # if so, a restart waits for its greeting
        if self.firmware_folder:
            link.run(f"feed=machine.WDT(timeout={WATCHDOG}).feed")
        self.board = _profile(self.head("/board.json"))

    def run(
        self, code: str, timeout: float = 10, on_output: Callable[[str], None] | None = None
    ) -> str:
        """Run MicroPython source, and return what it prints."""
        decoder = codecs.getincrementaldecoder("utf-8")("replace")
        passed = (lambda byte: on_output(decoder.decode(byte))) if on_output else None
        return self.link.run(code, timeout, passed).decode(errors="replace")

    def ask(self, expression: str, setup: str = "") -> Any:
        """Evaluate an expression with no side effects. A bad checksum is retried."""
        return self._run_with_retries(f"{setup}answer({expression})", wire.answer)

    def _run_with_retries(self, code: str, decode: Callable[[bytes], T]) -> T:
        for _ in range(ATTEMPTS):
            with contextlib.suppress(ValueError):
                return decode(self.link.run(code))
        raise Trouble("lost", self.port)

    def keep_waiting(self) -> None:
        """Feed the watchdog, between the steps of long work on this computer."""
        self.ask("0")

    def probe(self, function: str, *arguments: object, file: Path = wire.PROBES) -> Any:
        """Send one function of a file, and call it among the agent's imports and `time`."""
        return self.ask(
            f"{function}(*{arguments!r})", "import time\n" + wire.source(file, function)
        )

    def change(self, *steps: str) -> None:
        """Run statements that write to the flash, in order."""
        self.link.run("\n".join(steps))
        self.root = self.ask("os.listdir('/')")

    def numbered(self, prefix: str) -> list[str]:
        """Folders such as /game1 and /game2, the current one last."""
        names = [name for name in self.root if re.fullmatch(prefix + "[0-9]+", name)]
        return ["/" + name for name in sorted(names, key=lambda name: int(name[len(prefix) :]))]

    def next_folder(self, prefix: str) -> str:
        numbers = [int(folder[1 + len(prefix) :]) for folder in self.numbered(prefix)]
        return f"/{prefix}{max(numbers, default=0) + 1}"

    @property
    def firmware_folder(self) -> str | None:
        return next(reversed(self.numbered("fw")), None)

    @property
    def game_folder(self) -> str | None:
        return next(reversed(self.numbered("game")), None)

    def head(self, path: str) -> bytes:
        """A file of up to 2 KiB, or nothing if it cannot be read."""
        return base64.b64decode(self.ask(f"maybe(head,{path!r})") or "")

    def fetch(self, path: str, start: int, end: int, done: Callable[[float], None]) -> bytes:
        # The whole table costs more to send than it saves on a short file.
        phrases = wire.PHRASES if end - start > _SEGMENT // 4 else wire.PHRASES[-1:]
        self.link.run(f"phrases={phrases!r}")
        parts = []
        for offset in range(start, end, _SEGMENT):
            done((offset - start) / (end - start))
            size = min(_SEGMENT, end - offset)
            parts.append(
                self._run_with_retries(f"send({path!r},{offset},{size},phrases)", wire.received)
            )
        return b"".join(parts)

    def tidy(self) -> None:
        """Remove what an earlier command staged, or replaced and had no time to remove."""
        stale = [*self.numbered("fw")[:-1], *self.numbered("game")[:-1]]
        if STAGE[1:] in self.root:
            stale.append(STAGE)
        if stale:
            self.change(*(f"remove({folder!r})" for folder in stale))

    def stage(self, files: Files, sent: Callable[[float], None]) -> None:
        """Put verified files in STAGE, where the firmware never looks."""
        self.tidy()
        packed = wire.pack(files)
        try:
            self.link.feed(f"unpack({STAGE!r},{len(packed) // CHUNK})", packed, sent)
            if self.ask(f"folder_digest({STAGE!r})") != wire.folder_digest(files):
                raise Trouble("failed", self.port, "checksum")
        except Trouble as trouble:
            if trouble.kind != "lost":
                self.change(f"maybe(remove,{STAGE!r})")
            raise
        sent(1.0)

    def forget_clock(self) -> None:
        """Clear RTC memory, where the firmware keeps its clock and screen across a soft reset."""
        self.run("machine.RTC().memory(b'')")

    def battery(self) -> Battery | None:
        """None if the board cannot measure it. On a charger it reads high."""
        wiring = self.board.get("battery") if self.board else None
        if not wiring:
            return None
        try:
            millivolts = self.probe("millivolts", wiring, file=_POWER_DRIVER)
        except Trouble as trouble:
            if trouble.kind != "failed":
                raise
            return None  # the profile on the badge has been edited and is wrong
        return Battery(millivolts, _percent(millivolts)) if millivolts else None


def _percent(millivolts: int) -> int:
    for (low, least), (high, most) in zip(_CHARGE, _CHARGE[1:], strict=False):
        if millivolts < high:
            return max(0, least + (most - least) * (millivolts - low) // (high - low))
    return 100


def _profile(data: bytes) -> Board | None:
    try:
        board = json.loads(data)
    except ValueError:
        return None
    whole = isinstance(board, dict) and {"id", "chip", "panel", "buttons"} <= board.keys()
    return board if whole else None


@contextlib.contextmanager
def connect(port: str, game_folder: Path | None = None) -> Iterator[Device]:
    """Stop the board on `port`, and leave it running afterwards whatever happens."""
    link = Link(ports.resolve(port, game_folder))
    device = None
    try:
        link.wake()
        device = Device(link)
        yield device
    finally:
        link.close(firmware=bool(device and device.will_greet))


def attend(
    port: str,
    work: Callable[[Device], T],
    game_folder: Path | None = None,
    progress: Progress = quiet,
) -> T:
    """Connect and do `work`, again from the start if the link fails, on the same chip only."""
    chip_id: str | None = None
    failures: list[Trouble] = []
    while len(failures) < ATTEMPTS:
        progress("connect", 0.0)
        try:
            with connect(port, game_folder) as device:
                if chip_id not in (None, device.chip_id):
                    break
                chip_id = device.chip_id
                return work(device)
        except Trouble as trouble:
            if trouble.kind not in ("lost", "failed"):
                # If reconnecting fails, report the failure that made us reconnect.
                if failures and trouble.kind in ("missing", "silent", "no_micropython"):
                    break
                raise
            failures.append(trouble)
    raise failures[-1]
