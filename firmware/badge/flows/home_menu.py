"""The main menu. Its items keep their places, whatever state the character is in."""

from ..rules.body import game_time
from ..screen.view import View, tap
from ..screen.words import clock, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..screen.view import Option
    from ..session import Session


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
        view.tag = say("resting", clock(body["rest"] - game_time(body, app.now)))
    view.title = app.character["name"]
    return view


def _practise(app: "Session", changes: "Any") -> None:
    app.practise(changes)
    app.home()
