"""The patient's screens: calling for aid, an offer, and telling the helper that it was accepted."""

from micropython import const

from badge.field.doctor import messages
from badge.modules import call
from badge.screen.view import GOOD, WARN, View, hold, tap
from badge.screen.words import say
from badge.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.field.doctor.calling import Calling, Offered

WORDS = "field/doctor", "doctor"

_TALK = const("field.doctor.calling.Calling")
_STAYS_LIT = const(2)  # a minute, in which the helper finds the patient and chooses
_REMEMBERED = const(8)  # accepted offers, for helpers who missed the answer


def calling(session: Session) -> View:
    found = call("field.doctor.aids.to_take", session)
    needs = [key for key, _, _ in found]
    talk: "Calling | None" = session.link and session.link.talk
    offered = None
    if talk and hasattr(talk, "needs"):  # or it is a fight's, for a moment more
        talk.needs, offered = needs, talk.offered
    if session.no_radio:
        view = View("no_radio", [tap("manual", Session.back)], lines=[say("no_radio")], tone=WARN)
    elif offered and offered.aid in needs:
        _, label, module = found[needs.index(offered.aid)]
        view = View("offered", [hold("accept", _accept, offered, module), tap("refuse", _refuse)])
        view.head = label + (" %d" % offered.amount if offered.amount else "")
        view.lines = [say("from", offered.name, offered.number)]
    else:
        view = View(
            "calling", [tap("cancel", Session.back)], head=say("badge", session.load["number"])
        )
        view.lines = [say("calling" if needs else "needs_nothing")]
    view.radio, view.slow = _TALK, _STAYS_LIT
    return view


def _refuse(session: Session) -> None:
    session.link.talk.refuse()
    session.focus = 0


def _accept(session: Session, offered: "Offered", module: str) -> None:
    call_id = session.link.talk.id
    session.link.talk.refuse()  # whatever happens below, this call is over
    earlier: "list[int]" = session.state.get("treated", [])  # type: ignore[assignment]
    # The helper's journal has it too, so only a master can take it back.
    changes = {"treated": (earlier + [offered.id])[-_REMEMBERED:], "undo": None}
    facts = {
        "pair": messages.pair(offered.id, call_id),
        "opponent": offered.number,
        "by": offered.number,
        "name": offered.name,
    }
    call(module + ".take", session, offered.aid, offered.amount, changes, facts)
    if session.state.get("treated") == changes["treated"]:  # or a timer has just ruled it out
        session.go("field.doctor.patient.telling", offered.id, call_id, offered.number)


def telling(session: Session, offer_id: int, call_id: int, number: int) -> View:
    """It gives way by itself once the helper's badge has the answer."""
    view = View("telling", [tap("ok", Session.back)], head=say("accepted"), lines=[say("telling")])
    view.tone, view.radio, view.slow, view.secret = GOOD, _TALK, 1, True
    return view


def helped(session: Session) -> View:
    """The radio goes off here, so that the larger first screen does not share RAM with it."""
    view = View("helped", [tap("ok", Session.back)], head=say("accepted"), lines=[say("helped")])
    view.tone, view.secret = GOOD, True
    return view
