"""The answers about a deadline that passed while the panel was dark."""

from badge.body.state import state
from badge.modules import call
from badge.screen.view import View, hold

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.body.types import Body, Detail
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
    due = session.body_rules.alarm(before)
    if not due:
        return "shell.home.first"
    at, clock = due
    just_in_time = at - 1
    options = []
    if clock in ("worsen", "bleed"):
        options.append(hold("was_bandaged", helped, "bandage", just_in_time))
    if clock != "dying":
        options.append(hold("was_treated", helped, "medic", just_in_time))
    options += [hold("was_paused", helped, "pause", just_in_time), hold("no", not_helped, at)]
    return View("answers", options, slow=True)


def not_helped(session: "Session", at: int) -> None:
    """The next deadline is asked about in its turn, if it has passed as well."""
    before, last = _question(session)
    rules = session.body_rules
    after = rules.settle(before, at)
    question = None
    while not question:
        due = rules.alarm(after)
        if not due or due[0] > last:
            break
        if rules.asks(after):
            question = [after, last]
        after = rules.settle(after, due[0])
    session.record("pocket", {"ask": question}, answer="no", at=at, state=state(session.body))
    session.home()


def helped(
    session: "Session", answer: str, at: int, detail: "Detail" = None, **facts: object
) -> None:
    before, _ = _question(session)
    body = session.body_rules.apply(before, at, answer, detail)
    if "paused" in session.body and "quiet" not in session.body and answer != "pause":
        body = session.body_rules.apply(body, session.body["paused"], "pause")
    changes: "dict[str, object]" = {"body": body, "ask": None, "cuts": 0, "undo": None}
    if "quiet" in session.state:
        changes["quiet"] = call("body.quiet.rewound", session.state["quiet"], session.settings, at)
    session.record(
        "pocket",
        changes,
        ops=[[answer, detail]],
        was=before,
        answer=answer,
        at=at,
        flagged=True,
        state=state(body),
        **facts,
    )
    session.watch(False)  # another clock may have run out since
    session.home()
