"""What a master's badge does in one visit: bring, copy, open. `field/door.py` answers it.

`steps` yields each request and is sent the answer. Whoever holds a badge can read its key and
answer anything, so an answer of the wrong shape raises ValueError and ends the visit.
"""

import json
import os
import struct
from binascii import unhexlify

from micropython import const

from badge.field.channel import BLOCK, HAVE, NO, SAME, YES
from badge.field.master import satchel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Generator

    from badge.session import Session

    Steps = Generator[bytes, bytes, Any]

_COPY_HEADER = const(">5I")
_STAT_SIZE = const(6)


def request(*head: object, data: bytes = b"") -> bytes:
    return json.dumps(head).encode() + b"\n" + data


def _fields(form: str, answer: bytes) -> "tuple[Any, ...]":
    if len(answer) < struct.calcsize(form):
        raise ValueError
    return struct.unpack_from(form, answer)


class Errand:
    def __init__(self, session: "Session", number: int, opens: bool) -> None:
        self._session, self.number, self.opens = session, number, opens
        self.percent: "int | None" = None  # of the copy, once it has begun
        self.hurried = False  # the master will not wait for the rest of the copy
        # Each is the key of a line on the last screen.
        self.brought = "current"  # or "updated", "cable" or "refused"
        self.copy = "copied"  # or "partly" or "full"

    def steps(self) -> "Steps":
        session = self._session
        first, loaded = _fields(">8sI", (yield request("who")))
        badge = "%d-%s" % (self.number, unhexlify(first).hex())
        entry = satchel.entry(session, badge)
        yield from self._bring(entry, loaded)
        end = satchel.copied(session, badge) or (entry.get("end", 0), entry.get("tail", 0))
        yield from self._take_copy(badge, *end)
        if (yield request("end", session.load["number"], self.opens)) != YES:
            self.brought, self.opens = "refused", False

    def _bring(self, entry: "satchel.Entry", loaded: int) -> "Steps":
        session = self._session
        packed = satchel.issue(session)
        made = packed["made"] if packed else 0
        has_news, sent = made >= loaded, False
        if has_news and "parcel" in entry:
            try:
                sent = yield from self._send_parcel(entry)
            except OSError:
                pass  # this badge's own flash is damaged
        answer = yield request("set", session.load["number"], made, satchel.wall(session), sent)
        if answer not in (YES, SAME):
            self.brought = "refused"
        elif answer == YES:
            self.brought = "updated"
        elif has_news and not sent:
            self.brought = "cable"

    def _send_parcel(self, entry: "satchel.Entry") -> "Steps":
        """The files come first: they must be there when the load names them."""
        for name in entry["files"]:
            size = os.stat(satchel.path(self._session, name))[_STAT_SIZE]
            if not (yield from self._send(name, name, 0, size)):
                return False
        return (yield from self._send("parcel", "parcels", *entry["parcel"]))

    def _send(self, name: str, source: str, start: int, size: int) -> "Steps":
        for offset in range(0, size, BLOCK):
            with open(satchel.path(self._session, source), "rb") as file:
                file.seek(start + offset)
                data = file.read(min(BLOCK, size - offset))
            answer = yield request("put", name, offset, offset + BLOCK >= size, data=data)
            if answer != YES:
                return answer == HAVE
        return True

    def _take_copy(self, badge: str, end: int, tail: int) -> "Steps":
        session, room = self._session, satchel.room(self._session)
        self.percent, began = 0, end
        while not self.hurried and room > 0:
            answer = yield request("get", end, tail)
            if answer == NO:
                self.hurried = True
                break
            header = {"after": tail, "wall": satchel.wall(session)}
            offset, end, tail, size, now = _fields(_COPY_HEADER, answer)
            header.update(offset=offset, end=end, tail=tail, t=now)
            try:
                room -= satchel.keep(
                    session, badge, header, answer[struct.calcsize(_COPY_HEADER) :]
                )
            except OSError:
                break
            if end >= size:
                return
            began = min(began, offset)
            self.percent = 100 * (end - began) // max(1, size - began)
        self.copy = "partly" if self.hurried else "full"
