"""Check-in behind the page: it follows the ports and the game folder, and takes the calls."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from larpbadge import language
from larpbadge.boards import load_board
from larpbadge.desk.checkin.clerk import Body, Clerk
from larpbadge.desk.checkin.jobs import Jobs
from larpbadge.desk.checkin.slot import Slot
from larpbadge.desk.checkin.watch import WatchedGame
from larpbadge.desk.checkin.words import words
from larpbadge.errors import Refusal
from larpbadge.gate import entries
from larpbadge.language import _
from larpbadge.loopback import Call
from larpbadge.record import register
from larpbadge.record.model import Holding
from larpbadge.usb import ports

_SCAN = 0.3  # seconds; far less than it takes to swap two badges on one cable
_SEEK = 3.0  # between attempts on a port that is not there
_HOLD_OFF = 2.0


class Gate:
    """A badge is read once, when its port appears, and after that only when the master asks."""

    def __init__(
        self,
        folder: Path,
        named: Sequence[str] = (),
        board: str | None = None,
        oled: str | None = None,
    ) -> None:
        self.files = WatchedGame(folder)
        game = self.files.game
        register.read(game)
        if board:
            load_board(board, game.path, oled)
        self._named = [ports.resolve(port, game.path) for port in named]
        self._boards = {each["id"]: each["name"] for each in ports.profiles(game.path)}
        self._jobs = Jobs(self.files, board, oled)
        self._clerk = Clerk(self.files)
        self._slots: dict[str, Slot] = {}
        self._lock = threading.Lock()
        self._closing = threading.Event()
        self._next_seek = self._hold_until = 0.0
        self._lent: set[str] = set()
        calls: dict[str, Call] = {
            "state": self._state,
            "words": lambda _: words(),
            **self._clerk.calls,
            "load": self._load,
            "answer": self._answer,
            "pull": lambda body: self._jobs.look(self._ready(body), announce=True),
            "wipe": lambda body: self._jobs.wipe(self._ready(body)),
            "master": lambda body: self._jobs.master(self._ready(body)),
            "update": lambda body: self._jobs.prepare(self._ready(body)),
            "restore": self._restore,
            "back": partial(self._hand_back, True),
            "out": partial(self._hand_back, False),
            "collect": self._collect,
            "retry": self._retry,
            "dismiss": self._dismiss,
            "prepare_all": partial(self._on_all, self._jobs.prepare),
            "pull_all": partial(self._on_all, partial(self._jobs.look, announce=True)),
        }
        self.calls: dict[str, Call] = {
            name: partial(self._alone, call) for name, call in calls.items()
        }
        self._scanner = threading.Thread(target=self._follow_ports, daemon=True)
        self._scanner.start()

    def close(self) -> None:
        """Work that has begun on a badge is finished first."""
        self._closing.set()
        self._scanner.join()
        self._jobs.finish()

    @property
    def busy(self) -> bool:
        with self._lock:
            return any(slot.work for slot in self._slots.values())

    def attached(self) -> list[str]:
        return ports.attached(self._named, self.files.game.path)

    def hold_off(self) -> None:
        """Leave new ports alone for a moment: a board from the shop has nothing to read."""
        self._hold_until = time.monotonic() + _HOLD_OFF

    @contextmanager
    def lend(self, port: str) -> Iterator[None]:
        """Keep off a port while other work uses it. It is read afresh afterwards."""
        with self._lock:
            self._lent.add(port)
            slot = self._slots.pop(port, None)
        try:
            while slot and slot.work:
                time.sleep(_SCAN)
            yield
        finally:
            self._lent.discard(port)

    def _alone(self, call: Call, body: Body) -> object:
        with self._lock:
            return call(body)

    def _follow_ports(self) -> None:
        while not self._closing.is_set():
            # Listing fails now and then while a device is on its way in or out.
            with suppress(OSError, TypeError, ValueError):
                present = self.attached()
                with self._lock:
                    self._notice(present)
            self._closing.wait(_SCAN)

    def _notice(self, present: list[str]) -> None:
        for port, slot in list(self._slots.items()):
            if port in present:
                continue
            slot.gone = True
            if not (slot.work or slot.trouble):
                del self._slots[port]
        seeking = time.monotonic() >= self._next_seek
        if seeking:
            self._next_seek = time.monotonic() + _SEEK
        for port in present:
            if port in self._lent or time.monotonic() < self._hold_until:
                continue
            old = self._slots.get(port)
            if old is None or (not old.work and (old.gone or (old.absent and seeking))):
                standing = old.trouble if old and not old.gone else None
                self._slots[port] = Slot(port, standing=standing)
                self._jobs.look(self._slots[port])

    def _state(self, _: Body) -> Body:
        files, overview = self.files, self._clerk.overview()
        self._hold_until = 0.0  # the check-in view is on screen
        return {
            "language": language.current(),
            "title": files.game.title,
            "alarm": files.alarm(),
            "mistakes": files.notice(),
            "readable": files.has_cast,
            "collecting": self._jobs.collecting,
            "numbering": overview.numbering,
            "questions": overview.questions,
            "badges": [slot.view(self._boards, overview) for slot in self._slots.values()],
            "people": overview.rows,
        }

    def _slot(self, body: Body) -> Slot:
        if slot := self._slots.get(str(body.get("port"))):
            return slot
        raise Refusal(_("That badge has been unplugged."))

    def _ready(self, body: Body) -> Slot:
        if (slot := self._slot(body)).ready:
            return slot
        raise Refusal(_("That badge is not ready yet."))

    def _load(self, body: Body) -> None:
        self.files.refresh()
        name = self.files.sound_cast().find(str(body.get("name")))["name"]
        self._jobs.load(self._ready(body), name)

    def _answer(self, body: Body) -> None:
        slot = self._slot(body)
        question = slot.question
        if question is None or question.id != body.get("question") or slot.work:
            raise Refusal(_("That question is no longer open."))
        slot.question = None
        for index, choice in enumerate(question.choices):
            if index == body.get("choice"):
                choice.then()

    def _retry(self, body: Body) -> None:
        if not (slot := self._slot(body)).work and slot.trouble and slot.again:
            slot.again()

    def _holding(self, slot: Slot) -> Holding | None:
        return slot.seen.holding(register.read(self.files.game)) if slot.seen else None

    def _restore(self, body: Body) -> None:
        """Asking for a found badge's own character raises the question of which game goes on."""
        if holding := self._holding(self._ready(body)):
            self._load({**body, "name": holding.name})

    def _hand_back(self, back: bool, body: Body) -> None:
        if holding := self._holding(self._ready(body)):
            entries.hand_back(self.files.game, holding, back)

    def _collect(self, body: Body) -> None:
        self._jobs.collecting = bool(body.get("on"))
        if self._jobs.collecting:
            self._on_all(lambda slot: self._hand_back(True, {"port": slot.port}), body)

    def _dismiss(self, body: Body) -> None:
        if (slot := self._slot(body)).gone and not slot.work:
            del self._slots[slot.port]

    def _on_all(self, job: Callable[[Slot], None], _: Body) -> None:
        self.files.refresh()
        for slot in self._slots.values():
            if slot.ready:
                job(slot)
