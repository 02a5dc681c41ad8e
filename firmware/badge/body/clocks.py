"""Records what the passing of time does: deadlines, and the turns of quiet hours."""

from badge.body.events import change_body
from badge.body.state import state
from badge.modules import call

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.session import Session
    from badge.store.types import WoundOp


def _record_deadline(session: "Session", seen: bool) -> bool:
    """Says whether the player must be told. One that nobody saw is kept as a question."""
    rules, before, question = session.body_rules, session.real["body"], session.real["ask"]
    due = rules.deadline(before)
    assert due
    at, clock = due
    body = rules.settle(before, at)
    changes: "dict[str, object]" = {"body": body}
    facts: "dict[str, object]" = {
        "state": state(body),
        "at": at,
        "clock": clock,
        "unseen": not seen,
    }
    if "dead" in body and "dead" not in before:
        facts["cause"] = body["cause"]
    facts.update(rules.facts(before, body))
    loud = not facts.get("hidden")
    if loud:
        changes["undo"] = None
    if question:
        first, _ = question  # an open question keeps the body before its first deadline
        changes["ask"] = [first, at]
    elif not seen and rules.alarm(before) == due and rules.asks(before):
        changes["ask"] = [before, at]
    session.record("deadline", changes, **facts)
    return loud


def catch_up(session: "Session", seen: bool, ops: "list[WoundOp]") -> bool:
    """Record all that is due, in order. True if the player must be told of any of it."""
    loud, practice = False, session.practice
    session.practise(None)
    try:
        if ops:
            change_body(session, "rules", ops, {"ask": session.real["ask"]})
        while True:
            deadline, turn = session.due_in(), session.quiet_turn_in()
            if deadline is not None and deadline <= 0 and (turn is None or deadline <= turn):
                loud = _record_deadline(session, seen) or loud
            elif turn is not None and turn <= 0:
                call("body.quiet.turn", session, session.now + turn)
            else:
                return loud
    finally:
        if not loud:
            session.practise(practice)
