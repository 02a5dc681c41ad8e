"""The events that can change a body: a wound, aid, or the end of a fight."""

from micropython import const

from badge.body.state import state

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Sequence

    from badge.session import Session
    from badge.store.types import Changes, Fight, WoundOp

_WITHDRAWABLE = const(("wound", "help"))  # what a player enters, and so can get wrong


def _undo(session: "Session", *fight: "Fight") -> "list[object]":
    return list(session.stamp()) + [session.state["body"]] + list(fight)


def change_body(
    session: "Session",
    named: str,
    ops: "Sequence[WoundOp]",
    changes: "Changes | None" = None,
    withdrawable: bool = False,
    **facts: "Any",
) -> None:
    """Apply wound events. The deadlines that come of them are stored, not the settings."""
    before = body = session.state["body"]
    for op, detail in ops:
        body = session.body_rules.apply(body, session.now, op, detail)
    changes = dict(changes or {}, body=body)
    changes.setdefault("undo", _undo(session) if withdrawable or named in _WITHDRAWABLE else None)
    if session.state["ask"] and "dead" not in body:
        changes.setdefault("ask", None)  # acting on the state as it is accepts it
    if session.state["cuts"] and not session.body_rules.deadline(body):
        changes["cuts"] = 0
    session.record(named, changes, ops=ops, was=before, state=state(body), **facts)


def finish_fight(
    session: "Session",
    named: str,
    ops: "Sequence[WoundOp]",
    reopen: "Fight | None" = None,
    changes: "Changes | None" = None,
    **facts: "Any",
) -> None:
    """The fight's last event, with what it does to the body.

    It can be withdrawn only if there is a typed answer to correct. `reopen` is then the fight
    as it stood at that question, with all that was thrown or exchanged.
    """
    session.tie(session.act, facts)
    changes = dict(changes or {}, act=None, undo=_undo(session, reopen) if reopen else None)
    if ops:
        change_body(session, named, ops, changes, **facts)
    else:
        session.record(named, changes, **facts)
    session.home()
