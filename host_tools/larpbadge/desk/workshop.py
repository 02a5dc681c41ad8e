"""Preparing and self-testing boards in the background, one task on each port."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field

from larpbadge.desk.checkin.gate import Gate
from larpbadge.desk.wording import in_page_terms
from larpbadge.game.folder import Game
from larpbadge.gate.flashing import Flashed, Order, flash
from larpbadge.loopback import explain
from larpbadge.usb import selftest
from larpbadge.usb.flash.images import Image
from larpbadge.usb.problems import NeedsPermission


@dataclass
class Task:
    running: bool = True
    stage: str | None = "connect"  # None during a self-test, which has no stages
    fraction: float = 0.0
    instructions: list[str] = field(default_factory=list)  # the first, and the latest
    checks: dict[str, str] = field(default_factory=dict)
    flashed: Flashed | None = None
    report: selftest.Report | None = None
    question: str = ""  # why the board was not erased
    trouble: str = ""

    def progress(self, stage: str, fraction: float) -> None:
        self.stage, self.fraction = stage, fraction

    def say(self, text: str) -> None:
        self.instructions = [*self.instructions[:1], text]

    def heard(self, name: str, result: str) -> None:
        self.checks = self.checks | {name: result}  # a new dict: a view may be reading the old


class Workshop:
    def __init__(self, gate: Gate, board: str | None, oled: str | None) -> None:
        self._gate, self._board, self._oled = gate, board, oled
        self._tasks: dict[str, Task] = {}
        self._threads: list[threading.Thread] = []
        self._lock = threading.Lock()
        self.image: Image | None = None  # given by the master, in place of the official one

    @property
    def busy(self) -> bool:
        return any(task.running for task in list(self._tasks.values()))

    def finish(self) -> None:
        for thread in self._threads:
            thread.join()

    def boards(self) -> dict[str, Task | None]:
        """By port. A result goes with its board; a trouble stays until the port is used again."""
        present = self._gate.attached()
        with self._lock:
            self._tasks = {
                port: task
                for port, task in self._tasks.items()
                if port in present or task.running or task.trouble
            }
            return dict.fromkeys(present) | self._tasks

    def dismiss(self, port: str) -> None:
        with self._lock:
            if port in self._tasks and not self._tasks[port].running:
                del self._tasks[port]

    def _start(self, port: str, work: Callable[[Task], None]) -> None:
        task = Task()

        def attempt() -> None:
            try:
                with self._gate.lend(port):
                    work(task)
            except NeedsPermission as need:
                task.question = need.reason
            except Exception as error:
                message, _status = explain(error)
                task.trouble = in_page_terms(message.removeprefix(f"{port}: "))
            finally:
                task.running = False

        with self._lock:
            if port in self._tasks and self._tasks[port].running:
                return
            self._tasks[port] = task
            thread = threading.Thread(target=attempt)
            self._threads = [*filter(threading.Thread.is_alive, self._threads), thread]
            thread.start()

    def prepare(self, port: str, game: Game, erase: bool = False) -> None:
        order = Order(game, self.image, self._board, self._oled, erase)

        def work(task: Task) -> None:
            task.flashed = flash(port, order, task.progress, task.say)

        self._start(port, work)

    def self_test(self, port: str) -> None:
        def work(task: Task) -> None:
            task.stage = None
            task.report = selftest.run(port, task.say, task.heard)

        self._start(port, work)
