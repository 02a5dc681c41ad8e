"""The answers about a deadline that passed while the panel was dark."""

from badge.body.state import state
from badge.screen.view import View, hold

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.body.types import Body
    from badge.session import Session

WORDS = "body", "hurt"


def _question(session: "Session") -> "tuple[Body, int]":
    """The body before the first deadline that nobody saw, and the time of the last."""
    question = session.state["ask"]
    assert question
    return question


def answers(session: "Session") -> "View | str":
    """Only what would have stopped that clock is offered. "No" may be a death, so it is last."""
    if not session.state["ask"]:
        return "shell.home.first"
    before, _ = _question(session)
    due = session.body_rules.deadline(before)
    if not due:
        return "shell.home.first"
    at, clock = due
    just_in_time = at - 1
    options = []
    if clock in ("worsen", "bleed"):
        options.append(hold("was_bandaged", _helped, "bandage", just_in_time))
    if clock != "dying":
        options.append(hold("was_treated", _helped, "medic", just_in_time))
    options += [hold("was_paused", _helped, "pause", just_in_time), hold("no", _not_helped, at)]
    return View("answers", options, slow=True)


def _not_helped(session: "Session", at: int) -> None:
    """The next deadline is asked about in its turn, if it has passed as well."""
    before, last = _question(session)
    rules = session.body_rules
    after = rules.settle(before, at)
    another_passed = rules.deadline(rules.settle(after, last)) != rules.deadline(after)
    question = [after, last] if another_passed else None
    session.record("pocket", {"ask": question}, answer="no", at=at, state=state(session.body))
    session.home()


def _helped(session: "Session", answer: str, at: int) -> None:
    before, _ = _question(session)
    body = session.body_rules.apply(before, at, answer)
    if "paused" in session.body and answer != "pause":
        body = session.body_rules.apply(body, session.body["paused"], "pause")
    session.record(
        "pocket",
        {"body": body, "ask": None, "cuts": 0, "undo": None},
        ops=[[answer, None]],
        was=before,
        answer=answer,
        at=at,
        flagged=True,
        state=state(body),
    )
    session.watch(False)  # another clock may have run out since
    session.home()
