"""Throwing the dice, for a turn or for a parry."""

from ..screen.view import tap
from ..screen.words import count
from ..session import NO_HINTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..screen.view import Option
    from ..session import Session

ALL = 31


def hints(app: "Session") -> bool:
    return app.settings["suggestions"] and not app.prefers(NO_HINTS)


def table_of(act: "dict[str, Any]") -> str:
    """Where the dice in play lie: a parry has its own, and leaves a turn's untouched."""
    return "guard" if act.get("threat") else "hand"


def throw(app: "Session", kept: int) -> None:
    table = table_of(app.act)
    before, throws = app.act.get(table) or ([0] * 5, 0)
    faces = [before[i] if kept >> i & 1 else 1 + app.below(6) for i in range(5)]
    event: "Any" = {"parry": True} if table == "guard" else {}
    stamp = "guard_stamp" if event else "stamp"
    app.step("throw", {table: [faces, throws + 1], stamp: app.stamp()}, dice=faces, **event)


def throw_again(kept: int) -> "Option":
    return tap(("again", count("dice", 5 - bin(kept).count("1"))), throw, kept)
