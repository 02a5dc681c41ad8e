"""The helper's one open offer. It is saved before it is sent, and paid for once it is accepted."""

from badge.field.doctor import messages
from badge.modules import call

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.field.doctor.types import Facts, Offer
    from badge.session import Session


def _key(session: "Session") -> str:
    """Practice plays on a copy of the state, and must not settle a real offer there."""
    return "offer" if session.practice is None else "practice_offer"


def pending(session: "Session") -> "Offer | None":
    return session.state.get(_key(session))  # type: ignore[return-value]


def _facts(session: "Session", offer: "Offer") -> "Facts":
    return {
        "pair": messages.pair(offer["id"], offer["call"]),
        "opponent": offer["number"],
        "by": session.load["number"],
        "name": offer["name"],
        "aid": offer["aid"],
        "label": offer["label"],
    }


def make(session: "Session", offer: "Offer") -> None:
    session.record("offer", {_key(session): offer}, **_facts(session, offer))


def settle(session: "Session", accepted: bool, by_hand: bool = False) -> None:
    """One event closes the offer and spends what it costs, so that happens once."""
    offer = pending(session)
    assert offer
    changes, facts = {_key(session): None}, dict(_facts(session, offer), accepted=accepted)
    if by_hand:
        facts["by_hand"] = True
    can_pay = accepted and offer["who"] == session.state["who"]
    for module in call("field.doctor.aids.modules", session) if can_pay else ():
        if call(module + ".give", session, offer["aid"], offer["amount"], changes, facts):
            break
    else:
        if accepted:
            facts["unpaid"] = True  # since the offer, the item has gone some other way
        session.record("treat", changes, **facts)
    session.jump("field.doctor.helper.settled", offer["name"], offer["label"], accepted)
