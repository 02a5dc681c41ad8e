"""Works the body or a fight out again from the journal, as if one event had never happened."""

from badge.modules import load
from badge.store.backwards import newest_first

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator

    from badge.body.types import Body
    from badge.session import Session
    from badge.store.types import Event, WoundOp

    # When wound events took effect, the number of their event, and the wound events.
    Step = tuple[int, int, list[WoundOp]]


def _unbroken(session: "Session") -> "Iterator[Event]":
    """The journal from its end, down to the first event that damage has taken."""
    assert session.journal
    expected = session.state["n"]
    for event in newest_first(session.journal):
        if event["n"] != expected:
            return
        expected -= 1
        yield event


def _steps_without(session: "Session", number: int) -> "tuple[Body, list[Step]] | None":
    """A body from before the event, and what has happened to it since, in order of time.

    An answer to the pocket question takes effect before events that it follows in the journal.
    Those were entered for a character who seemed dead, so only a pause among them is kept.
    """
    who, undone = session.state["who"], {number}
    steps: "list[Step]" = []
    start: "Body" = {}
    start_at, start_number = session.now + 1, 0
    answered_at, keeps_pauses = session.now, False
    for event in _unbroken(session):
        at = event.get("at", event["t"])
        if event.get("action") == "spare":
            op = "pause" if event["who"] == who else "resume"
            steps.append((at, event["n"], [[op, None]]))
        elif event["who"] == who:
            if "of" in event:
                undone.add(event["of"])
            if "was" in event:
                if at <= start_at:
                    start, start_at, start_number = event["was"], at, event["n"]
                first_op, _ = event["ops"][0]
                stands = at <= answered_at or keeps_pauses and first_op in ("pause", "resume")
                if stands and event["n"] not in undone:
                    steps.append((at, event["n"], event["ops"]))
                    if event["event"] == "pocket":
                        answered_at, keeps_pauses = at, event.get("answer") != "pause"
        if event["n"] <= min(undone) and event["t"] <= start_at:
            return start, [step for step in sorted(steps) if step[:2] >= (start_at, start_number)]
    return None


def body_without(session: "Session", number: int) -> "Body | None":
    """The body now, without that event and those undone since. None if the journal has a gap."""
    found = _steps_without(session, number)
    if not found:
        return None
    body, steps = found
    load("badge.body.wounds")  # once, or each step would load it again
    for at, _, ops in steps:
        for op, detail in ops:
            body = session.body_rules.apply(body, at, op, detail)
    return session.body_rules.settle(body, session.now)


def fight_without(session: "Session", number: int) -> "dict[str, object] | None":
    """The fight in progress as it stood before its last step: each key's newest other value."""
    fight: "dict[str, object]" = {}
    undone = {number}
    assert session.act
    for event in _unbroken(session):
        if "of" in event:
            undone.add(event["of"])
        if event.get("act") == session.act["id"] and event["n"] not in undone:
            changed = event["set"].get("act") or event["set"].get("act+", {})
            fight = dict(changed, **fight)
            if event["n"] == event["act"]:
                return fight
    return None
