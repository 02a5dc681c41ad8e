"""The answers about a deadline that passed while the panel was dark."""

from ..rules import wounds
from ..screen.view import View, hold

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..session import Session


def answers(app: "Session") -> "View | str":
    """Only what would have stopped that clock is offered. "No" may be a death, so it is last."""
    due = app.state["ask"] and wounds.deadline(app.state["ask"][0])
    if not due:
        return "home.first"
    at, clock = due
    options = []
    if clock in ("worsen", "bleed"):
        options.append(hold("was_bandaged", _helped, "bandage", at - 1))
    if clock != "dying":
        options.append(hold("was_treated", _helped, "medic", at - 1))
    options += [hold("was_paused", _helped, "pause", at - 1), hold("no", _not_helped, at)]
    return View("answers", options, slow=True)


def _not_helped(app: "Session", at: int) -> None:
    """The next deadline is asked about in its turn, if it has passed as well."""
    before, until = app.state["ask"]
    after = wounds.settle(before, at)
    later = wounds.deadline(after)
    ask = [after, until] if later and later[0] <= until else None
    app.record("pocket", {"ask": ask}, answer="no", at=at, state=wounds.state(app.body))
    app.home()


def _helped(app: "Session", answer: str, at: int) -> None:
    before = app.state["ask"][0]
    body = wounds.apply(before, at, answer, None, app.settings)
    if "paused" in app.body and answer != "pause":
        body = wounds.apply(body, app.body["paused"], "pause", None, app.settings)
    changes = {"body": body, "ask": None, "cuts": 0, "undo": None}
    event = {"answer": answer, "at": at, "flagged": True, "state": wounds.state(body)}
    app.record("pocket", changes, ops=[[answer, None]], was=before, **event)
    app.watch(False)  # another clock may have run out since
    app.home()
