"""A master's visit, on the badge whose player has chosen Master.

The master's badge asks and this one answers. A request is a JSON list, a line feed and any data.
Only its events and whole files are kept, so a visit that breaks off is simply repeated.
"""

import json
import os
import struct
from binascii import crc32

from micropython import const

from badge.field import blocks
from badge.field.channel import BLOCK, HAVE, NO, SAME, YES, Channel
from badge.field.cipher import PIECE, unseal
from badge.field.heed import Heed
from badge.modules import call
from badge.session import SAVE, NotSaved
from badge.store import records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from badge.radio.frames import Frame
    from badge.radio.link import Link
    from badge.session import Session

_SCREEN = const("field.screens.visited")
_NAME_LETTERS = const(40)
_FAREWELL_MS = const(1500)  # the last answer is repeated for this long, unless it is confirmed


def _intact(path: str, name: str) -> bool:
    """A file beside the journal has the CRC-32 of its bytes at the end of its name."""
    check = 0
    try:
        with open(path, "rb") as file:
            while data := file.read(BLOCK):
                check = crc32(data, check)
    except OSError:
        return False
    return name.endswith("-%08x" % check)


class Door(Heed):
    def __init__(self, session: "Session", link: "Link", *_: object) -> None:
        super().__init__(session, link)
        assert session.journal
        self._folder = session.journal.folder
        self.name = session.character["name"][:_NAME_LETTERS].encode()
        self._channel: "Channel | None" = None
        self._outcome = "over"  # or "updated", or "opened"
        self._ended_at: "int | None" = None

    def hear(self, frame: "Frame") -> bool:
        begins = not self._channel
        if not self._channel:
            if frame.code != PIECE or frame.to != self._me or unseal(self._key, frame) is None:
                return super().hear(frame)
            self._channel = Channel(self.link, self._key, self._me, frame.sender)
            self.session.practise(None)
            self.session.go(_SCREEN)
            self.link.moved = True
        request = self._channel.hear(frame)
        if request and self._ended_at is not None:
            return self._leave(self._outcome)
        if request:
            head, data = request.split(b"\n", 1)
            del request
            try:
                answer = self._answer(data, *json.loads(head))
            except (OSError, NotSaved, MemoryError):
                answer = NO  # a full flash or heap: the visit goes on without this step
            self._channel.send(answer)
        return begins

    def tick(self) -> bool:
        if not self._channel:
            return self.session.route == _SCREEN and self._leave("lost")  # after a restart
        if self.session.route != _SCREEN:  # the player has backed out
            self._channel, self._ended_at, self._me = None, None, self.link.new_id()
            return False
        heard = self._channel.tick()
        if self._ended_at is not None:
            return self.link.passed(_FAREWELL_MS, self._ended_at) and self._leave(self._outcome)
        return not heard and self._leave("lost")

    def _leave(self, outcome: str) -> bool:
        self.link.moved, self.link.talk = True, None
        if outcome == "opened":
            call("shell.master.open_menu", self.session)
        else:
            self.session.swap("field.screens.over", 0, outcome)
        return True

    def _answer(self, data: bytes, verb: str, *args: "Any") -> bytes:
        if verb == "who":
            return self._who()
        if verb == "put":
            return self._put(data, *args)
        if verb == "set":
            return self._set(*args)
        if verb == "get":
            return self._get(*args)
        return self._end(*args)

    def _who(self) -> bytes:
        """The checksum of the first event, which names this game, and how recent the load is."""
        with open(self._folder + "journal", "rb") as file:
            first = file.read(8)
        return struct.pack(">8sI", first, self.session.real.get("loaded", 0))

    def _put(self, data: bytes, name: str, offset: int, last: bool) -> bytes:
        """A block of the parcel, or of a file that it needs."""
        path, incoming = self._folder + name, self._folder + "incoming"
        if not offset and _intact(path, name):
            return HAVE
        with open(incoming, "ab" if offset else "wb") as file:
            file.write(data)
        if last and name != "parcel":
            if not _intact(incoming, name):
                return NO
            os.rename(incoming, path)
        return YES

    def _set(self, master: int, made: int, wall: "int | None", with_parcel: bool) -> bytes:
        """The load and the time take effect together, in one event."""
        session, state = self.session, self.session.real
        facts: "dict[str, Any]" = {"master": master}
        changes: "dict[str, object]" = {}
        if with_parcel:
            parcel = records.read(self._folder + "incoming")
            os.remove(self._folder + "incoming")
            if not parcel:
                return NO
            changes["loaded"] = made
            if parcel["load"] != state["load"]:
                facts["seal"], changes["load"] = parcel["seal"], parcel["load"]
                for key in parcel["fresh"]:  # of a rule set that joins the game
                    if key not in state:
                        changes[key] = parcel["fresh"][key]
            del parcel
        lost = session.mark.get("lost")
        # Both clocks drift, so the one that the desk set last is believed.
        if wall and (lost or made >= state.get("loaded", 0)):
            facts["wall"] = wall
            session.mark.pop("lost", None)
        try:
            session.record("update" if "load" in changes else "visit", changes, **facts)
        except NotSaved:
            if lost:
                session.mark["lost"] = lost
            raise
        session.request = SAVE
        if "load" not in changes:
            return SAME
        self._outcome = "updated"
        return YES

    def _get(self, offset: int, tail: int) -> bytes:
        """The block of the journal at `offset`; or the first, if the master's copy is not of it."""
        with open(self._folder + "journal", "rb") as file:
            size = file.seek(0, 2)
            if offset > size or blocks.tail(file, offset) != tail:
                offset = 0
            end = min(size, offset + BLOCK)
            header = struct.pack(">5I", offset, end, blocks.tail(file, end), size, self.session.now)
            file.seek(offset)
            return header + blocks.pack(file.read(end - offset))

    def _end(self, master: int, opens: bool) -> bytes:
        self._ended_at = self.link.now
        if opens:
            self.session.record("unlock", {"wrong": 0, "locked": 0}, master=master)
            self._outcome = "opened"
        return YES
