"""The desk behind the page: it follows the ports and the game folder, and takes its calls."""

import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, Self

from larpbadge import language
from larpbadge.boards import load_board
from larpbadge.desk.jobs import Jobs
from larpbadge.desk.people import people
from larpbadge.desk.slot import Slot
from larpbadge.desk.watch import WatchedGame
from larpbadge.desk.words import words
from larpbadge.errors import Refusal
from larpbadge.language import _
from larpbadge.loopback import Call, LocalPage
from larpbadge.record import register
from larpbadge.usb import ports

_STATIC = Path(__file__).parent / "static"
_SCAN = 0.3  # seconds; far less than it takes to swap two badges on one cable
_SEEK = 3.0  # between attempts on a port that is not there

Body = dict[str, Any]


class Desk:
    """A badge is read once, when its port appears, and after that only when the master asks."""

    def __init__(
        self,
        folder: Path,
        named: Sequence[str] = (),
        board: str | None = None,
        oled: str | None = None,
        http_port: int = 0,
    ) -> None:
        self._files = WatchedGame(folder)
        game = self._files.game
        register.read(game)
        if board:
            load_board(board, game.path, oled)
        self._named = [ports.resolve(port, game.path) for port in named]
        self._boards = {each["id"]: each["name"] for each in ports.profiles(game.path)}
        self._jobs = Jobs(self._files, board, oled)
        self._slots: dict[str, Slot] = {}
        self._lock = threading.Lock()
        self._closing = threading.Event()
        self._next_seek = 0.0
        calls: dict[str, Call] = {
            "state": self._state,
            "words": lambda _: words(),
            "language": lambda body: language.use(str(body.get("language"))),
            "search": self._search,
            "load": self._load,
            "answer": self._answer,
            "pull": lambda body: self._jobs.look(self._ready(body), announce=True),
            "wipe": lambda body: self._jobs.wipe(self._ready(body)),
            "master": lambda body: self._jobs.master(self._ready(body)),
            "retry": self._retry,
            "dismiss": self._dismiss,
            "prepare_all": partial(self._on_all, self._jobs.prepare),
            "pull_all": partial(self._on_all, partial(self._jobs.look, announce=True)),
        }
        locked = {name: partial(self._alone, call) for name, call in calls.items()}
        self.page = LocalPage(_STATIC, locked, http_port)
        self._scanner = threading.Thread(target=self._follow_ports, daemon=True)
        self._scanner.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        """Work that has begun on a badge is finished first."""
        self._closing.set()
        self._scanner.join()
        self.page.close()
        self._jobs.finish()

    def _alone(self, call: Call, body: Body) -> object:
        with self._lock:
            return call(body)

    def _follow_ports(self) -> None:
        while not self._closing.is_set():
            # Listing fails now and then while a device is on its way in or out.
            with suppress(OSError, TypeError, ValueError):
                present = ports.attached(self._named, self._files.game.path)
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
            old = self._slots.get(port)
            if old is None or (not old.work and (old.gone or (old.absent and seeking))):
                standing = old.trouble if old and not old.gone else None
                self._slots[port] = Slot(port, standing=standing)
                self._jobs.look(self._slots[port])

    def _state(self, _: Body) -> Body:
        files = self._files
        files.refresh()
        return {
            "language": language.current(),
            "title": files.game.title,
            "mistakes": files.notice(),
            "badges": [slot.view(self._boards) for slot in self._slots.values()],
            "people": people(files.game, files.cast),
        }

    def _search(self, body: Body) -> list[str]:
        self._files.refresh()
        return [found["name"] for found in self._files.cast.search(str(body.get("letters")))]

    def _slot(self, body: Body) -> Slot:
        if slot := self._slots.get(str(body.get("port"))):
            return slot
        raise Refusal(_("That badge has been unplugged."))

    def _ready(self, body: Body) -> Slot:
        if (slot := self._slot(body)).ready:
            return slot
        raise Refusal(_("That badge is not ready yet."))

    def _load(self, body: Body) -> None:
        self._files.refresh()
        name = self._files.cast.find(str(body.get("name")))["name"]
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
        if not (slot := self._slot(body)).work:
            self._jobs.look(slot)

    def _dismiss(self, body: Body) -> None:
        if (slot := self._slot(body)).gone and not slot.work:
            del self._slots[slot.port]

    def _on_all(self, job: Callable[[Slot], None], _: Body) -> None:
        self._files.refresh()
        for slot in self._slots.values():
            if slot.ready:
                job(slot)
