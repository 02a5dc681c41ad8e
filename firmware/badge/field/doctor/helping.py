"""The helper's side of the radio: it lists who calls, and repeats an offer until it is answered."""

from micropython import const

from badge.field.doctor import messages, offers
from badge.radio.link import BUSY_MS, SILENT_MS, Talk

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.radio.frames import Frame
    from badge.radio.link import Link
    from badge.session import Session

_MOST_PATIENTS = const(24)
_THANKING_MS = const(1500)  # after the patient's last word that they accepted


class Patient:
    def __init__(self, number: int, name: str) -> None:
        self.number, self.name = number, name
        self.needs = ""  # keys, between spaces
        self.id = self.heard_at = 0


class Helping(Talk):
    def __init__(self, session: "Session", link: "Link", *_: object) -> None:
        super().__init__(session, link)
        self.patients: "list[Patient]" = []  # in the order of their first call
        self.cancelled = 0  # the id of the offer that is being taken back
        self.thanked_at: "int | None" = None  # None once there is nobody left to thank

    def patient(self, number: int) -> "Patient | None":
        for patient in self.patients:
            if patient.number == number:
                return patient
        return None

    def hear(self, frame: "Frame") -> bool:
        session = self.session
        kind, fields = messages.read(session, frame)
        if kind == messages.CALL:
            return self._called(frame, fields[0], " ".join(fields[1:]))
        if kind not in (messages.ACCEPTED, messages.REFUSED):
            return False
        offer = offers.pending(session)
        if offer and (frame.to, frame.sender) == (offer["id"], offer["call"]):
            offers.settle(session, kind == messages.ACCEPTED)
            self.link.moved = True
        if kind == messages.ACCEPTED:
            messages.send(session, messages.THANKS, frame.to, frame.sender, frame.held)
            self.thanked_at = self.link.now
        return self.link.moved

    def _called(self, frame: "Frame", name: str, needs: str) -> bool:
        patient = self.patient(frame.held)
        if not patient:
            if len(self.patients) == _MOST_PATIENTS:
                return False
            self.link.moved = not self.patients
            patient = Patient(frame.held, name[: messages.NAME_LETTERS])
            self.patients.append(patient)
        changed = not patient.id or needs != patient.needs
        patient.id, patient.needs, patient.heard_at = frame.sender, needs, self.link.now
        return changed

    def tick(self) -> bool:
        session, link, offer = self.session, self.link, offers.pending(self.session)
        if offer and link.due(BUSY_MS):
            kind = messages.CANCEL if self.cancelled == offer["id"] else messages.OFFER
            name = session.character["name"][: messages.NAME_LETTERS]
            fields = name, offer["aid"], offer["amount"]
            messages.send(session, kind, offer["id"], offer["call"], offer["number"], *fields)
        for patient in self.patients:
            if link.passed(SILENT_MS, patient.heard_at):
                self.patients.remove(patient)
                link.moved = True
                break
        if self.thanked_at is not None and link.passed(_THANKING_MS, self.thanked_at):
            self.thanked_at = None
            return True
        return link.moved
