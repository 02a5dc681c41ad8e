"""The page's calls that read or change the record and touch no badge."""

from typing import Any

from larpbadge import language
from larpbadge.desk.checkin.people import Overview
from larpbadge.desk.checkin.watch import WatchedGame
from larpbadge.gate import entries
from larpbadge.loopback import Call
from larpbadge.record import register

Body = dict[str, Any]


class Clerk:
    def __init__(self, files: WatchedGame) -> None:
        self._files = files
        self._last: Overview | None = None
        self._language = ""
        self.calls: dict[str, Call] = {
            "search": lambda body: self.overview().search(str(body.get("letters"))),
            "person": lambda body: self.overview().details(str(body.get("name"))),
            "rename": self._rename,
            "set_apart": self._set_apart,
            "hand_back": self._hand_back,
            "write_down": self._write_down,
            "strike": lambda body: entries.strike(files.game, str(body.get("entry"))),
            "number_from": lambda body: entries.number_from(files.game, int(body.get("first", 0))),
        }

    def overview(self) -> Overview:
        """Made again only when the roster, the record or the language has changed."""
        files, last = self._files, self._last
        files.refresh()
        game, cast, book = (
            files.game,
            files.cast if files.has_cast else None,
            register.read(files.game),
        )
        if not (last and last.game is game and last.cast is cast and last.book is book):
            last = None
        if last is None or self._language != language.current():
            last = self._last = Overview(game, cast, book, self._last)
            self._language = language.current()
        return last

    def _rename(self, body: Body) -> None:
        row = self._files.sound_cast().find(str(body.get("name")))
        entries.rename(self._files.game, str(body.get("old")), row, bool(body.get("join")))

    def _set_apart(self, body: Body) -> None:
        row = self._files.sound_cast().find(str(body.get("name")))
        entries.set_apart(self._files.game, str(body.get("old")), row)

    def _hand_back(self, body: Body) -> None:
        game = self._files.game
        if holding := entries.on_record(register.read(game), str(body.get("name"))).out:
            entries.hand_back(game, holding, bool(body.get("back")))

    def _write_down(self, body: Body) -> None:
        unix = entries.last_time(str(body["time"])) if body.get("time") else None
        name, state, text = (
            str(body.get("name")),
            body.get("state") or None,
            str(body.get("text", "")),
        )
        entries.write_down(self._files.game, self._files.cast, name, state, text, unix)
