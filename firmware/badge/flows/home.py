"""Which screen comes first, and the way back into an unfinished fight."""

from ..rules.body import state as worst
from ..screen.view import hold

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..screen.view import Option
    from ..session import Session


def first(app: "Session") -> str:
    state, body = app.state, app.body
    if state["notice"]:
        return "notice.news"
    if "secret" in state["load"]:
        return "codes.badge"
    if state["ask"]:
        return "hurt.pocket"
    if "paused" in body:
        return "hurt.paused"
    if worst(body) != "unhurt" or "stunned" in body or "bound" in body:
        return "hurt.status"
    return "home_menu.menu"


def act(app: "Session") -> str:
    """The screen on which the fight in progress stands. It follows from the stored data alone."""
    now = app.act
    if not now:
        return "home.first"
    paired = now.get("link")
    if now["kind"] == "duel":
        if not now.get("ended"):
            if now.get("threat") or now.get("gold"):
                return "duel_gold.turn"
            if None in now["sheet"]:
                return "duel_throw.turn" if now.get("hand") else "duel.turn"
            if paired and None in now["theirs"]:
                return "pair.wait"
            if now["mine"] < 2 or now["their"] < 2:
                return "duel_feints.turn"
        return "pair.wait" if paired and now["out"] else "duel_end.settle"
    if paired and now.get("sealed") and (now["out"] or not now.get("opened")):
        return "pair.wait"
    return "line.result" if now["kind"] == "line" else "house.result"


def menu(app: "Session") -> str:
    return "home_menu.menu"


def go_home(app: "Session") -> None:
    app.home()


def go_back(app: "Session") -> None:
    app.back()


def suffer(app: "Session", event: str, op: str, detail: "Any" = None) -> None:
    app.change(event, [[op, detail]])
    app.home()


def helps(app: "Session", op: str) -> "Option":
    return hold(op, suffer, "help", op)
