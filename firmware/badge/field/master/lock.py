"""The lock of a master's badge. It shuts by hand, after an hour unused, and on a restart."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from badge.session import Session

CODE = 0  # the number of the code that opens it; those of a master's menu count from 1
STAYS_OPEN = 3600  # seconds


def is_open(session: "Session") -> bool:
    boot, until = session.state.get("open") or (-1, 0)
    return boot == session.boot and session.now < until


def used(session: "Session", event: str, **facts: "Any") -> None:
    """Record what the master did. It keeps the lock open."""
    changes = {"open": [session.boot, session.now + STAYS_OPEN], "wrong": 0}
    session.record(event, changes, **facts)


def shut(session: "Session") -> None:
    session.record("lock", {"open": None})
    session.home()
