"""Keeps a paired fight in step over a radio that loses, repeats and delays frames.

Each side numbers its entries and saves them with the event that made them. It repeats the oldest
that the other has not confirmed, and confirms one only after saving it. So a lost frame, a sleep
or a power cut only delays the fight, and a repeated or replayed frame is a number already held.
"""

from hashlib import sha256

from ..flows.home import act as screen_of
from ..session import NotSaved
from . import frames

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..session import Session

_ACTIVITIES = ("single", "death_duel", "line", "first_blood", "classic", "death")
_PRACTICE = 128
_BUSY_MS, _QUIET_MS = 100, 1000
_MOST_FOUND = 8


class Link:
    def __init__(self, app: "Session", radio: "Any") -> None:
        self._app, self._radio = app, radio
        self._key = app.state["load"]["radio"].encode()
        self._sent_at = -1
        self._owed = False  # the other badge is waiting for a confirmation
        self._route: "Any" = None
        self._me = self.chosen = 0
        self.found: "list[int]" = []
        self.moved = False  # the last `work` took the player to another screen

    def symbol(self, other: int) -> str:
        """The same on both badges, and on no other pair but by a chance in 10,000."""
        digest = sha256(str(sorted((self._me, other))).encode()).digest()
        return "%02d-%02d" % divmod((digest[0] << 16 | digest[1] << 8 | digest[2]) % 10000, 100)

    def _code(self, activity: str) -> int:
        return _ACTIVITIES.index(activity) + _PRACTICE * (self._app.practice is not None)

    def work(self, now: int) -> bool:
        """Listen and speak. Returns whether the screen must be built again."""
        app, changed = self._app, False
        self.moved = False
        route = app.stack[-1]
        searching = route[0] == "pair.find"
        if searching and route is not self._route:
            self._route, self.chosen, self.found = route, 0, []
            self._me = 1
            for _ in range(4):
                self._me = self._me << 7 | app.below(128)
        raw = self._radio.receive()
        while raw:
            frame = frames.decode(self._key, raw)
            try:
                if frame and (self._search(frame) if searching else self._follow(frame)):
                    changed = True
                    break
            except NotSaved:
                app.go("notice.unsaved")
                self.moved = changed = True
                break
            raw = self._radio.receive()
        if not changed:
            self._speak(now, searching)
        return changed

    def _speak(self, now: int, searching: bool) -> None:
        act = self._app.act
        pause = _BUSY_MS if searching or self._owed or act["out"] else _QUIET_MS
        if 0 <= now - self._sent_at < pause:
            return
        frame: "frames.Frame"
        if searching:
            activity, wish = self._route[1][:2]
            frame = (
                self._code(activity),
                self._me,
                self.chosen,
                wish if self.chosen else 0,
                0,
                0,
                None,
            )
        else:
            me, other, code, wish = act["link"]
            frame = code, me, other, wish, act["got"], act["base"], (act["out"] or [None])[0]
        self._radio.send(frames.encode(self._key, frame))
        self._sent_at, self._owed = now, False

    def _search(self, frame: "frames.Frame") -> bool:
        code, sender, to, wish = frame[:4]
        if code != self._code(self._route[1][0]) or sender in (0, self._me):
            return False
        if sender == self.chosen and to == self._me:
            from .begin import begin

            begin(self._app, [self._me, sender, code, self._route[1][1]], wish, self._route[1])
            self.moved = self._owed = True
            return True
        if to not in (0, self._me):
            # They have confirmed someone else.
            if sender not in self.found:
                return False
            self.found.remove(sender)
            self.chosen = 0 if self.chosen == sender else self.chosen
            self.moved = True
            return True
        if sender in self.found or len(self.found) >= _MOST_FOUND:
            return False
        self.found.append(sender)  # at the end, so that the one in focus stays the same
        self.moved = len(self.found) == 1
        return True

    def _follow(self, frame: "frames.Frame") -> bool:
        app = self._app
        act = app.act
        code, sender, to, _, held, number, entry = frame
        if [to, sender, code] != act["link"][:3] or held > act["base"] + len(act["out"]):
            return False
        self._owed = self._owed or entry is not None
        change: "dict[str, Any]" = {}
        if entry and number == act["got"]:
            if act["kind"] == "duel":
                from ..flows.duel_heard import heard
            else:
                from .seal import heard
            try:
                change = heard(app, entry)
                change["got"] = number + 1
            except (ValueError, IndexError, TypeError):
                pass  # too early, or nonsense: left unconfirmed
        confirmed = max(0, held - act["base"])
        if not change and not confirmed:
            return False
        change["out"] = act["out"][confirmed:] + change.get("out", [])
        change["base"] = act["base"] + confirmed
        before = screen_of(app), act.get("threat"), act.get("gold"), act.get("my_move")
        app.note("heard", change, kind=act["kind"])
        act = app.act
        if before != (screen_of(app), act.get("threat"), act.get("gold"), act.get("my_move")):
            app.resume()
            self.moved = True
        return True
