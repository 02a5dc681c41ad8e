"""What the desk's views share: the game that is open, and the work on its badges."""

import os
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from flask import current_app

from larpbadge.desk.checkin.gate import Gate
from larpbadge.desk.workshop import Workshop
from larpbadge.errors import Refusal
from larpbadge.game.folder import CONFIG, Game, open_game
from larpbadge.language import _


class NoGame(Refusal):
    def __init__(self) -> None:
        super().__init__(_("No game is open. Choose one under “All games”."))


class Workplace:
    """A game with a mistake in its files can be open too, so that it can be mended here."""

    def __init__(self, named: Sequence[str], board: str | None, oled: str | None) -> None:
        self._named, self._board, self._oled = named, board, oled
        self._folder: Path | None = None
        self._started: tuple[Gate, Workshop] | None = None
        self._roster: Path | None = None
        self._title = ""
        self._switching = threading.RLock()
        self.editing = threading.Lock()  # held from reading a file of the game to saving it

    def open(self, folder: Path) -> None:
        if not os.path.isfile(folder / CONFIG):
            folder = open_game(folder).path  # refuses all but the path of game.toml itself
        folder = folder.resolve()
        with self._switching:
            if self._folder == folder:
                return
            if self._started and (self.gate.busy or self.workshop.busy):
                raise Refusal(_("A badge is being worked on. Wait until it is done."))
            self.close()
            self._folder, self._title, self._roster = folder, folder.name, None
            with suppress(Refusal):  # each view tells of the mistake
                self.game()

    def close(self) -> None:
        """Work that has begun on a badge is finished first."""
        with self._switching:
            if self._started:
                self.workshop.finish()
                self.gate.close()
            self._folder = self._started = None

    @property
    def is_open(self) -> bool:
        return self._folder is not None

    @property
    def folder(self) -> Path:
        if not (folder := self._folder):
            raise NoGame
        return folder

    @property
    def title(self) -> str:
        """As it last was without mistakes."""
        return self._title

    def game(self) -> Game:
        """As it is on disk now, or a Refusal that lists its mistakes."""
        game = open_game(self.folder)
        self._title = game.title
        with suppress(Refusal):
            self._roster = game.roster_path()
        return game

    def start_work(self) -> tuple[Gate, Workshop]:
        """Badges are left alone until a view needs them."""
        with self._switching:
            if not self._started:
                gate = Gate(self.folder, self._named, self._board, self._oled)
                self._started = gate, Workshop(gate, self._board, self._oled)
            return self._started

    @property
    def gate(self) -> Gate:
        gate, _workshop = self.start_work()
        return gate

    @property
    def workshop(self) -> Workshop:
        _gate, workshop = self.start_work()
        return workshop

    def stamp(self) -> str:
        """Changes whenever the settings, the rules or a table do."""
        paths = [self._roster] if self._roster else []  # it may lie elsewhere
        with suppress(OSError):
            paths += filter(Path.is_file, self.folder.iterdir())
        return _stamp(paths)

    def full_stamp(self) -> str:
        """Also changes when a badge is read: saving a file changes its folder's time."""
        folders = [path for depth in ("*/", "*/*/") for path in self.folder.glob(depth)]
        return self.stamp() + _stamp(folders)


def _stamp(paths: list[Path]) -> str:
    seen = set()
    for path in paths:
        with suppress(OSError):  # a spreadsheet's temporary files come and go
            status = path.stat()
            seen.add((str(path), status.st_mtime_ns, status.st_size))
    return str(hash(frozenset(seen)))


def here() -> Workplace:
    """The workplace of the desk that is answering this request."""
    workplace: Workplace = current_app.config["WORKPLACE"]
    return workplace
