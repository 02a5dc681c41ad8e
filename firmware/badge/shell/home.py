"""Which screen comes first, and the way back into an unfinished fight."""

from badge import rulesets
from badge.body.state import state as worst
from badge.screen.view import hold

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from badge.screen.view import Option
    from badge.session import Session


def first(session: "Session") -> str:
    state, body = session.state, session.body
    if state["notice"]:
        return "shell.notice.news"
    if "secret" in state["load"]:
        return "shell.codes.badge"
    if state["ask"]:
        return "body.hurt.pocket"
    if "paused" in body:
        return "body.hurt.paused"
    if worst(body) != "unhurt" or "stunned" in body or "bound" in body:
        return "body.hurt.status"
    return "shell.home_menu.menu"


def act(session: "Session") -> str:
    """The screen on which the fight in progress stands. It follows from the stored data alone."""
    now = session.act
    if not now:
        return "shell.home.first"
    return rulesets.of_fight(session.settings["rules"], now["kind"]).fight_screen(session)


def menu(session: "Session") -> str:
    return "shell.home_menu.menu"


def go_home(session: "Session") -> None:
    session.home()


def go_back(session: "Session") -> None:
    session.back()


def suffer(session: "Session", event: str, op: str, detail: "Any" = None) -> None:
    session.change(event, [[op, detail]])
    session.home()


def helps(session: "Session", op: str) -> "Option":
    return hold(op, suffer, "help", op)
