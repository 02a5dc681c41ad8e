"""Throwing the dice, for a turn or for a parry."""

from badge.screen.view import tap
from badge.screen.words import count
from badge.session import NO_HINTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from badge.screen.view import Option
    from badge.session import Session

WORDS = "games/sword", "duel"
ALL = 31


def hints(session: "Session") -> bool:
    return session.settings["suggestions"] and not session.prefers(NO_HINTS)


def table_of(act: "dict[str, Any]") -> str:
    """Where the dice in play lie: a parry has its own, and leaves a turn's untouched."""
    return "guard" if act.get("threat") else "hand"


def throw(session: "Session", kept: int) -> None:
    table = table_of(session.act)
    before, throws = session.act.get(table) or ([0] * 5, 0)
    faces = [before[i] if kept >> i & 1 else 1 + session.below(6) for i in range(5)]
    event: "Any" = {"parry": True} if table == "guard" else {}
    stamp = "guard_stamp" if event else "stamp"
    session.step("throw", {table: [faces, throws + 1], stamp: session.stamp()}, dice=faces, **event)


def throw_again(kept: int) -> "Option":
    return tap(("again", count("dice", 5 - bin(kept).count("1"))), throw, kept)
