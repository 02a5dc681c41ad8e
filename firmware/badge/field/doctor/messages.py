"""A treatment's frames. docs/radio.md has the protocol."""

from micropython import const

from badge.radio.frames import Frame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.session import Session

# The kinds of message: the patient's, then the helper's.
CALL, ACCEPTED, REFUSED, OFFER, CANCEL, THANKS = range(6)
NAME_LETTERS = 20

_CODE = const(80)
_MOST_BYTES = const(224)  # of the fields, which follow the kind's byte


def send(session: "Session", kind: int, sender: int, to: int, number: int, *fields: object) -> None:
    """`sender` and `to` are ids, and `number` is the addressee's badge. Surplus fields are cut."""
    body = "\n".join([str(field) for field in fields]).encode()
    if len(body) > _MOST_BYTES:
        body = body[: body.rfind(b"\n", 0, _MOST_BYTES)]
    code, own = session.link.code(_CODE), session.load["number"]
    session.link.send(Frame(code, sender, to, 0, own, number, bytes([kind]) + body))


def read(session: "Session", frame: Frame) -> "tuple[int | None, list[str]]":
    """The kind and the fields. The kind is None unless it is a treatment's, for this badge."""
    body = frame.entry
    if frame.code != session.link.code(_CODE) or not isinstance(body, bytes):
        return None, []
    if body[0] != CALL and frame.number != session.load["number"]:
        return None, []
    try:
        return body[0], body[1:].decode().split("\n")
    except UnicodeError:
        return None, []


def pair(offer_id: int, call_id: int) -> str:
    """The id by which the report joins the two journals."""
    return "%08x%08x" % (offer_id, call_id)
