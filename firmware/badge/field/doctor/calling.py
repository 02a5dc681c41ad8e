"""The patient's side of the radio: it calls for aid, holds one offer, and answers for old ones.

An offer names the id of the call that it answers. The id lives in RAM and changes whenever an offer
leaves the screen, so an offer that is not on the screen can never be accepted. That is what makes
it safe to tell the helper that it was refused.
"""

from micropython import const

from badge.field.doctor import messages
from badge.radio.frames import ANYONE
from badge.radio.link import BUSY_MS, QUIET_MS, SILENT_MS, Talk

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.radio.frames import Frame
    from badge.radio.link import Link
    from badge.session import Session

TELLING = "field.doctor.patient.telling"
_LARGEST_AMOUNT = const(99)


class Offered:
    def __init__(self, frame: "Frame", name: str, aid: str, amount: int) -> None:
        self.id, self.number = frame.sender, frame.held
        self.name, self.aid, self.amount = name, aid, amount


class Calling(Talk):
    def __init__(self, session: "Session", link: "Link", *_: object) -> None:
        super().__init__(session, link)
        self.needs: "list[str] | None" = None  # the screen works these out
        self.offered: "Offered | None" = None
        self.id = link.new_id()
        self._heard_at = 0

    def refuse(self) -> None:
        self.offered, self.id = None, self.link.new_id()

    def hear(self, frame: "Frame") -> bool:
        session, before = self.session, self.offered
        kind, fields = messages.read(session, frame)
        if kind == messages.THANKS and session.route == TELLING:
            offer_id, _, _ = session.top.args
            if frame.sender == offer_id:
                session.swap("field.doctor.patient.helped", 0)
                self.link.moved = True
            return self.link.moved
        if kind not in (messages.OFFER, messages.CANCEL):
            return False
        accepted = frame.sender in session.state.get("treated", ())  # type: ignore[operator]
        if accepted or frame.to != self.id:
            answer = messages.ACCEPTED if accepted else messages.REFUSED
            messages.send(session, answer, frame.to, frame.sender, frame.held)
        elif not before or before.id == frame.sender:  # a second helper waits
            self._consider(frame, fields if kind == messages.OFFER else [])
        self.link.moved = self.offered is not before
        return self.link.moved

    def _consider(self, frame: "Frame", fields: "list[str]") -> None:
        self._heard_at = self.link.now
        try:
            name, aid, amount = fields
            offered = Offered(frame, name, aid, int(amount))
        except ValueError:
            return self.refuse()
        if aid in (self.needs or ()) and 0 <= offered.amount <= _LARGEST_AMOUNT:
            self.offered = self.offered or offered
        else:
            self.refuse()

    def tick(self) -> bool:
        session, link = self.session, self.link
        if session.route == TELLING:
            if link.due(BUSY_MS):
                offer_id, call_id, number = session.top.args
                messages.send(session, messages.ACCEPTED, call_id, offer_id, number)
            return False
        if self.needs is None:
            return True
        if self.offered and link.passed(SILENT_MS, self._heard_at):
            self.refuse()
            link.moved = True
        if link.due(QUIET_MS):
            name = session.character["name"][: messages.NAME_LETTERS]
            messages.send(session, messages.CALL, self.id, ANYONE, 0, name, *self.needs)
        return link.moved
