"""Picking a cell on the grid: the side, the row, then the cell."""

from ..rules import card
from ..screen.view import View, hold, tap
from ..screen.words import count, say
from .house import open_cell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..session import Session
    from .house import Setup


def _side(app: "Session", name: str) -> str:
    """A side that has run out is refilled when its next cell is opened."""
    side: str = app.state[name]
    return side if card.left(side) else card.COVERED


def side(app: "Session", setup: "Setup", sides: "list[str]") -> View:
    return View("pick", [tap(name, "house_pick.row", setup, name) for name in sides])


def row(app: "Session", setup: "Setup", name: str) -> View:
    cells = _side(app, name)
    rows = [row for row in range(card.ROWS) if "." in cells[row * card.COLUMNS :][: card.COLUMNS]]
    options = [tap(("row", row + 1), "house_pick.cell", setup, name, row) for row in rows]
    lines = [say(">" + name), count("cells", card.left(cells))]
    figure = "grid", cells, rows[app.focus]
    return View("row", options, figure=figure, lines=lines, follows=True, secret=True)


def cell(app: "Session", setup: "Setup", name: str, row: int) -> View:
    cells, start = _side(app, name), row * card.COLUMNS
    columns = [column for column in range(card.COLUMNS) if cells[start + column] == "."]
    options = [hold(("cell", at + 1), open_cell, setup, name, start + at) for at in columns]
    lines = [say(">" + name), say(">row", row + 1)]
    figure = "grid", cells, row, columns[app.focus]
    return View("cell", options, figure=figure, lines=lines, follows=True, secret=True)
