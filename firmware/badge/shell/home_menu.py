"""The main menu. Its items keep their places, whatever state the character is in."""

from badge.body.state import game_time
from badge.screen.view import View, tap
from badge.screen.words import clock, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from badge.screen.view import Option
    from badge.session import Session


WORDS = "shell", "home"


def _fight(session: "Session", key: str, route: str) -> "Option":
    now = session.act
    # A lone opened cell does not stand in the way: its player may simply have said the number.
    if now and (now["kind"] != "house" or now["mode"] == "death" or now.get("link")):
        return tap(key, "shell.home_unfinished.ask", route)
    return tap(key, route)


def menu(session: "Session") -> View:
    options = [_fight(session, "fight", "games.house.fight.menu")] if session.plays("house") else []
    if session.plays("sword"):
        options += [
            _fight(session, "line", "games.sword.line.start"),
            _fight(session, "duel", "games.sword.duel.start.terms"),
        ]
    options.append(tap("wounds", "body.wound.menu"))
    if session.plays("sword"):
        options += [
            tap("fists", "games.sword.fists.menu"),
            tap("fencing", "games.sword.fencing.menu"),
        ]
    if session.practice is None:
        options += [tap("history", "shell.history.entry"), tap("pause", "body.hurt.pause")]
        options += [tap("practice", _practise, {}), tap("more", "shell.more.menu")]
    else:
        options += [tap("pause", "body.hurt.pause"), tap("end_practice", _practise, None)]
    body = session.body
    view = View("menu", options, live="rest" in body)
    if view.live:
        view.tag = say("resting", clock(body["rest"] - game_time(body, session.now)))
    view.title = session.character["name"]
    return view


def _practise(session: "Session", changes: "Any") -> None:
    session.practise(changes)
    session.home()
