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
        self.has_cast = False  # the roster has been read at least once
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
            self.has_cast = True
        except (Refusal, OSError) as error:
            self.mistakes = str(error)

    def sound_cast(self) -> Cast:
        if not self.has_cast:
            raise Refusal(self.alarm())
        return self.cast

    def alarm(self) -> str:
        """What stays on the page for as long as the files have mistakes."""
        if not self.mistakes:
            return ""
        if self.has_cast:
            return _(
                "The game's files have mistakes. Until they are corrected, every later edit is "
                "ignored and the previous version is used."
            )
        return _("The roster cannot be read, so no badge can be loaded until it is corrected.")

    def notice(self) -> str:
        """The mistakes, or else the warnings. The master may put these away."""
        sample = _("This is the sample roster. Bring in your own under “Cast”.")
        return self.mistakes or "\n".join([sample] * self.cast.is_sample + self.cast.warnings)
