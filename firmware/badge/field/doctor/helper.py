"""The helper's screens: choosing a patient and the aid, and the fate of the offer."""

from micropython import const

from badge.field.doctor import offers
from badge.modules import call
from badge.screen.view import GOOD, WARN, View, hold, tap
from badge.screen.words import say
from badge.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.field.doctor.helping import Helping, Patient
    from badge.field.doctor.types import Offer

WORDS = "field/doctor", "doctor"

_WAITING = const("field.doctor.helper.waiting")
_STAYS_LIT = const(2)  # a minute, in which the patient finds the screen and reads it


def _talk(session: Session) -> "Helping | None":
    """None while the radio starts, and for the moment in which a fight's talk outlasts it."""
    talk = session.link and session.link.talk
    return talk if hasattr(talk, "patients") else None


def _patient(session: Session, number: int) -> "Patient | None":
    talk = _talk(session)
    return talk.patient(number) if talk else None


def _on_air(view: View) -> View:
    view.radio, view.slow = "field.doctor.helping.Helping", _STAYS_LIT
    return view


def _notice(name: str) -> View:
    return _on_air(View(name, [tap("ok", Session.back)], lines=[say(name)], tone=WARN))


def patients(session: Session) -> "View | str":
    if offers.pending(session):
        return "field.doctor.helper.unsettled"
    if session.no_radio:
        return _notice("no_radio")
    talk = _talk(session)
    if not talk or not talk.patients:
        return _on_air(View("looking", [tap("cancel", Session.back)], lines=[say("looking")]))
    options = [
        tap(("patient", patient.number, patient.name), "field.doctor.helper.aid", patient.number)
        for patient in talk.patients
    ]
    return _on_air(View("patients", options))


def aid(session: Session, number: int) -> View:
    """What this character can give and the patient can take."""
    patient, options = _patient(session, number), []
    if not patient:
        return _notice("gone")
    for key, label, module in call("field.doctor.aids.to_give", session):
        if key not in patient.needs.split():
            continue
        question = call(module + ".question", session, key)
        if question:
            route = "field.doctor.helper.amount"
            options.append(tap(("text", label), route, number, key, label, *question))
        else:
            options.append(hold(("text", label), _offer, number, key, label, 0))
    if not options:
        return _notice("no_aid")
    return _on_air(View("aid", options, head=patient.name, lines=[say("badge", number)]))


def amount(session: Session, number: int, key: str, label: str, asked: str, most: int) -> View:
    if not _patient(session, number):
        return _notice("gone")
    amounts = range(1, most + 1)
    options = [hold(("text", str(each)), _offer, number, key, label, each) for each in amounts]
    return _on_air(View("aid", options, head=asked, lines=[label]))


def _offer(session: Session, number: int, key: str, label: str, amount: int) -> None:
    patient = _patient(session, number)
    assert patient  # or the screen would have been built again
    offer: "Offer" = {
        "id": session.link.new_id(),
        "call": patient.id,
        "number": number,
        "name": patient.name,
        "aid": key,
        "label": label,
        "amount": amount,
        "who": session.state["who"],
    }
    offers.make(session, offer)
    session.jump(_WAITING)


def waiting(session: Session) -> "View | str":
    offer = offers.pending(session)
    if not offer:
        return "shell.home.first"
    options = [tap("by_hand", "field.doctor.helper.by_hand")]
    if session.no_radio:
        line = "no_radio"
    elif _patient(session, offer["number"]):
        line = "waiting"
        options.insert(0, hold("take_back", _take_back, offer["id"]))
    else:
        line = "silent"
    options.insert(0, tap("wait", Session.jump, _WAITING))  # a second hold then changes nothing
    return _on_air(View("waiting", options, head=offer["name"], lines=[say(line)]))


def _take_back(session: Session, offer_id: int) -> None:
    """The offer stays open until the patient's badge says that it was not accepted first."""
    session.link.talk.cancelled = offer_id


def unsettled(session: Session) -> View:
    """A first screen, so it leaves the radio off."""
    offer = offers.pending(session)
    assert offer
    options = [tap("ask", _WAITING), tap("by_hand", "field.doctor.helper.by_hand")]
    options.append(tap("menu", "shell.menu.main"))
    return View("unsettled", options, head=offer["name"], lines=[say("unsettled")], tone=WARN)


def by_hand(session: Session) -> View:
    options = [hold("yes", offers.settle, True, True), hold("no", offers.settle, False, True)]
    return View("by_hand", options, lines=[say("by_hand")], slow=1)


def settled(session: Session, name: str, label: str, accepted: bool) -> View:
    """The radio stays on for a moment, to tell the patient's badge that its answer has arrived."""
    view = View("settled", [tap("ok", Session.home)], secret=True, tone=GOOD if accepted else WARN)
    view.head = say("accepted" if accepted else "refused")
    view.lines = [name, label if accepted else say("nothing_spent")]
    talk = _talk(session)
    return _on_air(view) if talk and talk.thanked_at is not None else view
