"""Choosing a fight, and opening its cell.

`setup` is a fight that has not begun: opening its cell begins it. None is the fight in progress.
"""

from badge.body.state import game_time
from badge.games.house import card, state, stored
from badge.screen.view import View, hold, tap
from badge.screen.words import clock, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.games.house.types import Fight, Side
    from badge.screen.view import Option
    from badge.session import Session

WORDS = "games/house", "house"

_SIDES = "games.house.screens.menu.sides"


def _side_options(session: "Session", setup: "Fight | None") -> "list[Option]":
    offered = state.sides(setup or stored.fight(session))
    options = [hold(side, open_cell, setup, side) for side in offered]
    return options + [tap("pick", "games.house.screens.pick.side", setup, offered)]


def menu(session: "Session") -> View:
    ages = "children" if stored.character(session)["adult"] else "adults"
    options = _side_options(session, state.new("single"))
    options.append(tap("group", _SIDES, state.new("group")))
    options.append(tap(ages, "games.house.screens.ages.menu"))
    options.append(tap("death_duel", _SIDES, state.death_duel()))
    if session.settings["radio"]:
        options.append(tap("radio", "games.house.screens.menu.radio"))
    if session.act:
        options.append(tap("continue", _resume))
    body = session.body
    view = View("fight", options, live="rest" in body)
    if view.live:
        view.tag = say("resting", clock(body["rest"] - game_time(body, session.now)))
    return view


def _resume(session: "Session") -> None:
    session.resume()


def radio(session: "Session") -> View:
    wish = int(stored.character(session)["adult"])
    activities = "single", "death_duel"
    return View("radio", [tap(name, "shell.pair.find", "house", name, wish) for name in activities])


def sides(session: "Session", setup: "Fight | None" = None) -> View:
    view = View("sides", _side_options(session, setup))
    fight = setup or stored.fight(session)
    if fight["mode"] == "death":
        view.title = say("round", fight["round"])
    return view


def _value(session: "Session", side: "Side", cell: int) -> int:
    """Practice draws even on a fixed card, so that it gives none of it away."""
    character = stored.character(session)
    grid = character.get("grid", {}).get(side)
    if grid and session.practice is None:
        return int(grid[cell])
    return card.draw(character[side], stored.cells(session, side), session.below)


def open_cell(
    session: "Session", setup: "Fight | None", side: "Side", cell: "int | None" = None
) -> None:
    refilled = not card.left(stored.cells(session, side))
    if refilled:
        session.record("refill", {side: card.COVERED}, side=side, joined=True)
    cells = stored.cells(session, side)
    if cell is None:
        # Each badge begins at a cell of its own.
        start = 11 * len(session.character["name"]) + session.load["number"]
        cell = card.suggested(cells, start)
    value = _value(session, side, cell)
    move = state.reveal(setup or stored.fight(session), side, value)
    move.update({"cell": cell, "stamp": session.stamp(), "refilled": refilled})
    changes: "dict[str, str]" = {side: card.opened(cells, cell, value)}
    if setup:
        fight = state.after(setup, move)
        session.begin("reveal", fight, changes, side=side, cell=cell, value=value)
    else:
        session.step("reveal", move, changes, side=side, cell=cell, value=value)
