"""Picking a cell on the grid: the side, the row, then the cell."""

from badge.games.house import card
from badge.games.house.fight import open_cell
from badge.screen.view import View, hold, tap
from badge.screen.words import count, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.games.house.fight import Setup
    from badge.session import Session


WORDS = "games/house", "house"


def _side(session: "Session", name: str) -> str:
    """A side that has run out is refilled when its next cell is opened."""
    side: str = session.state[name]
    return side if card.left(side) else card.COVERED


def side(session: "Session", setup: "Setup", sides: "list[str]") -> View:
    return View("pick", [tap(name, "games.house.pick.row", setup, name) for name in sides])


def row(session: "Session", setup: "Setup", name: str) -> View:
    cells = _side(session, name)
    rows = [row for row in range(card.ROWS) if "." in cells[row * card.COLUMNS :][: card.COLUMNS]]
    options = [tap(("row", row + 1), "games.house.pick.cell", setup, name, row) for row in rows]
    lines = [say(">" + name), count("cells", card.left(cells))]
    figure = "grid", cells, rows[session.focus]
    return View("row", options, figure=figure, lines=lines, follows=True, secret=True)


def cell(session: "Session", setup: "Setup", name: str, row: int) -> View:
    cells, start = _side(session, name), row * card.COLUMNS
    columns = [column for column in range(card.COLUMNS) if cells[start + column] == "."]
    options = [hold(("cell", at + 1), open_cell, setup, name, start + at) for at in columns]
    lines = [say(">" + name), say(">row", row + 1)]
    figure = "grid", cells, row, columns[session.focus]
    return View("cell", options, figure=figure, lines=lines, follows=True, secret=True)
