"""The first screen, the main menu, and the way back into an unfinished fight."""

from ..rules import wounds
from ..screen.view import View, hold, tap
from ..screen.words import clock, say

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
    if wounds.state(body) != "unhurt" or "stunned" in body or "bound" in body:
        return "hurt.status"
    return "home.menu"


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
                return "duel.turn"
            if paired and None in now["theirs"]:
                return "duel_end.wait"
            if now["mine"] < 2 or now["their"] < 2:
                return "duel_feints.turn"
        return "duel_end.wait" if paired and now["out"] else "duel_end.settle"
    if paired and now.get("sealed") and (now["out"] or not now.get("opened")):
        return "pair.wait"
    return "line.result" if now["kind"] == "line" else "house.result"


def _fight(app: "Session", key: str, route: str) -> "Option":
    now = app.act
    # A lone opened cell does not stand in the way: its player may simply have said the number.
    if now and (now["kind"] != "house" or now["mode"] == "death" or now.get("link")):
        return tap(key, "home_unfinished.ask", route)
    return tap(key, route)


def menu(app: "Session") -> View:
    options = [_fight(app, "fight", "house.menu")] if app.plays("house") else []
    if app.plays("sword"):
        options += [_fight(app, "line", "line.start"), _fight(app, "duel", "duel_start.terms")]
    options.append(tap("wounds", "wound.menu"))
    if app.plays("sword"):
        options += [tap("fists", "fists.menu"), tap("fencing", "fencing.menu")]
    if app.practice is None:
        options += [tap("history", "history.entry"), tap("pause", "hurt.pause")]
        options += [tap("practice", _practise, {}), tap("more", "more.menu")]
    else:
        options += [tap("pause", "hurt.pause"), tap("end_practice", _practise, None)]
    body = app.body
    view = View("menu", options, live="rest" in body)
    if view.live:
        view.tag = say("resting", clock(body["rest"] - wounds.game_time(body, app.now)))
    view.title = app.character["name"]
    return view


def _practise(app: "Session", changes: "Any") -> None:
    app.practise(changes)
    app.home()


def go_home(app: "Session") -> None:
    app.home()


def go_back(app: "Session") -> None:
    app.back()


def suffer(app: "Session", event: str, op: str, detail: "Any" = None) -> None:
    app.change(event, [[op, detail]])
    app.home()


def helps(app: "Session", op: str) -> "Option":
    return hold(op, suffer, "help", op)
