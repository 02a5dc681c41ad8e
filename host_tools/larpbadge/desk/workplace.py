"""What the desk's views share: the game that is open, and the work on its badges."""

import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from flask import current_app

from larpbadge.desk.checkin.gate import Gate
from larpbadge.desk.workshop import Workshop
from larpbadge.errors import Refusal
from larpbadge.game.folder import Game, open_game
from larpbadge.language import _
from larpbadge.loopback import Call


class NoGame(Refusal):
    def __init__(self) -> None:
        super().__init__(_("No game is open. Choose one under “All games”."))


class Workplace:
    def __init__(self, named: Sequence[str], board: str | None, oled: str | None) -> None:
        self._named, self._board, self._oled = named, board, oled
        self._open: tuple[Gate, Workshop] | None = None
        self._switching = threading.Lock()
        self.calls: dict[str, Call] = {}  # the check-in view's, while a game is open
        self.editing = threading.Lock()  # held from reading a file of the game to saving it

    def open(self, folder: Path) -> None:
        with self._switching:
            folder = open_game(folder).path.resolve()
            if self._open and self.folder == folder:
                return
            if self._open and (self.gate.busy or self.workshop.busy):
                raise Refusal(_("A badge is being worked on. Wait until it is done."))
            self.close()
            gate = Gate(folder, self._named, self._board, self._oled)
            self._open = gate, Workshop(gate, self._board, self._oled)
            self.calls.update(gate.calls)

    def close(self) -> None:
        """Work that has begun on a badge is finished first."""
        if self._open:
            gate, workshop = self._open
            workshop.finish()
            gate.close()
            self._open = None

    @property
    def is_open(self) -> bool:
        return self._open is not None

    def _parts(self) -> tuple[Gate, Workshop]:
        if not (parts := self._open):
            raise NoGame
        return parts

    @property
    def gate(self) -> Gate:
        gate, _workshop = self._parts()
        return gate

    @property
    def workshop(self) -> Workshop:
        _gate, workshop = self._parts()
        return workshop

    @property
    def folder(self) -> Path:
        return self.gate.files.game.path

    def game(self) -> Game:
        """As it is on disk now, or a Refusal that lists its mistakes."""
        return open_game(self.folder)

    def stamp(self) -> str:
        """Changes whenever a file at the top of the game folder does."""
        files = []
        with suppress(OSError):
            for path in sorted({*self.folder.iterdir(), self.gate.files.cast.path or self.folder}):
                with suppress(OSError):  # a spreadsheet's temporary files come and go
                    status = path.stat()
                    files.append((path.name, status.st_mtime_ns, status.st_size))
        return str(hash(tuple(files)))


def here() -> Workplace:
    """The workplace of the desk that is answering this request."""
    workplace: Workplace = current_app.config["WORKPLACE"]
    return workplace
