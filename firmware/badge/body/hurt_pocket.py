"""The answers about a deadline that passed while the panel was dark."""

from badge.body import wounds
from badge.screen.view import View, hold

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.session import Session


WORDS = "body", "hurt"


def answers(session: "Session") -> "View | str":
    """Only what would have stopped that clock is offered. "No" may be a death, so it is last."""
    due = session.state["ask"] and wounds.deadline(session.state["ask"][0])
    if not due:
        return "shell.home.first"
    at, clock = due
    options = []
    if clock in ("worsen", "bleed"):
        options.append(hold("was_bandaged", _helped, "bandage", at - 1))
    if clock != "dying":
        options.append(hold("was_treated", _helped, "medic", at - 1))
    options += [hold("was_paused", _helped, "pause", at - 1), hold("no", _not_helped, at)]
    return View("answers", options, slow=True)


def _not_helped(session: "Session", at: int) -> None:
    """The next deadline is asked about in its turn, if it has passed as well."""
    before, until = session.state["ask"]
    after = wounds.settle(before, at)
    later = wounds.deadline(after)
    ask = [after, until] if later and later[0] <= until else None
    session.record("pocket", {"ask": ask}, answer="no", at=at, state=wounds.state(session.body))
    session.home()


def _helped(session: "Session", answer: str, at: int) -> None:
    before = session.state["ask"][0]
    body = wounds.apply(before, at, answer, None, session.settings)
    if "paused" in session.body and answer != "pause":
        body = wounds.apply(body, session.body["paused"], "pause", None, session.settings)
    changes = {"body": body, "ask": None, "cuts": 0, "undo": None}
    event = {"answer": answer, "at": at, "flagged": True, "state": wounds.state(body)}
    session.record("pocket", changes, ops=[[answer, None]], was=before, **event)
    session.watch(False)  # another clock may have run out since
    session.home()
