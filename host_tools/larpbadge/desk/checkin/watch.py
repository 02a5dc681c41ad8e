"""The game and its roster as they are on disk now."""

import time
from contextlib import suppress
from pathlib import Path

from larpbadge.errors import Refusal
from larpbadge.game.folder import Cast, open_game
from larpbadge.language import _, current

_RETRY = 3.0  # seconds


class WatchedGame:
    """While the files have mistakes, the last sound game and cast stay in use."""

    def __init__(self, path: Path) -> None:
        self.game = open_game(path)
        self.cast = Cast([])
        self.mistakes = ""
        self._seen: object = None
        self._read_at = 0.0
        self.refresh()

    def _signature(self) -> object:
        files = {}
        with suppress(OSError):
            for path in {*self.game.path.iterdir(), self.cast.path or self.game.path / "game.toml"}:
                with suppress(OSError):  # a spreadsheet's temporary files come and go
                    if path.is_file():
                        files[path] = (path.stat().st_mtime_ns, path.stat().st_size)
        return current(), files

    def refresh(self) -> None:
        signature = self._signature()
        # A failure is tried again: the cause may be a lock, which leaves no trace on the file.
        again = self.mistakes and time.monotonic() > self._read_at + _RETRY
        if signature == self._seen and not again:
            return
        self._seen, self._read_at = signature, time.monotonic()
        try:
            game = open_game(self.game.path)
            self.game, self.cast, self.mistakes = game, game.cast(), ""
        except (Refusal, OSError) as error:
            self.mistakes = str(error)

    def notice(self) -> str:
        """What the master should know about the files."""
        if self.mistakes and self.cast.characters:
            stale = _("Until this is corrected and saved, the previous version is used.")
            return f"{stale}\n{self.mistakes}"
        if self.mistakes:
            return self.mistakes
        sample = _("This is the sample roster. Put your own in {folder}").format(
            folder=self.game.path.resolve()
        )
        return "\n".join([sample] * self.cast.is_sample + self.cast.warnings)
