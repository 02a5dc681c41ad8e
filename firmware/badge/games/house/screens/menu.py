"""Choosing a fight, and opening its cell.

`setup` is a fight that has not begun: opening its cell begins it. None is the fight in progress.
"""

from micropython import const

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
KEEP = stored.KEEP

_SIDES = const("games.house.screens.menu.sides")
_RECENT = const(600)  # seconds


def _side_options(session: "Session", setup: "Fight | None") -> "list[Option]":
    offered = state.sides(setup or stored.fight(session))
    options = [hold(side, open_cell, setup, side) for side in offered]
    if session.offers("pick"):
        options.append(tap("pick", "games.house.screens.pick.side", setup, offered))
    return options


def menu(session: "Session") -> View:
    options = _side_options(session, state.new("single"))
    if session.settings["radio"]:
        # Third, since a crowd waits for its slowest player.
        options.insert(2, tap("radio", "games.house.screens.menu.radio"))
    if session.offers("group"):
        options.append(tap("group", _SIDES, state.new("group")))
    if session.offers("ages"):
        ages = "children" if stored.character(session)["adult"] else "adults"
        options.append(tap(ages, "games.house.screens.ages.menu"))
    if session.offers("death_duel"):
        options.append(tap("death_duel", _SIDES, state.death_duel()))
    if session.act:
        options.insert(0 if _just_opened(session) else len(options), tap("continue", _resume))
    body = session.body
    view = View("fight", options, live="rest" in body)
    if view.live:
        view.tag = say("resting", clock(body["rest"] - game_time(body, session.now)))
    return view


def _just_opened(session: "Session") -> bool:
    """An old cell is probably one whose player said the number and never entered the answer."""
    _, at, _ = stored.fight(session).get("stamp", (0, session.now, 0))
    return session.now - at < _RECENT


def _resume(session: "Session") -> None:
    session.resume()


def radio(session: "Session") -> View:
    wish = int(stored.is_adult(session))
    options = [tap("group", "games.house.group.joining.gather")] if session.offers("group") else []
    options += [
        tap(activity, "shell.pair.find", "house", activity, wish)
        for activity in ("single", "death_duel")
        if session.offers(activity)
    ]
    return View("radio", options)


def sides(session: "Session", setup: "Fight | None" = None) -> View:
    fight = setup or stored.fight(session)
    view = View("sides", _side_options(session, setup), slow=4 if "seat" in fight else 0)
    if fight["mode"] == "death":
        view.title = say("round", fight["round"])
    if fight.get("before"):
        view.options.append(tap("correct", _correct))
    return view


def _correct(session: "Session") -> None:
    from badge.games.house.answers import last_round_again

    session.step("answer", last_round_again(stored.fight(session)) or {})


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
