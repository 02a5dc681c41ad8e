"""Picking a cell on the grid: the side, the row, then the cell."""

from badge.games.house import card, stored
from badge.games.house.screens.menu import open_cell
from badge.screen.view import View, hold, tap
from badge.screen.words import count, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.games.house.types import Fight, Side
    from badge.session import Session

WORDS = "games/house", "house"
KEEP = stored.KEEP


def _cells(session: "Session", name: "Side") -> str:
    """A side that has run out is refilled when its next cell is opened."""
    cells = stored.cells(session, name)
    return cells if card.left(cells) else "." * len(cells)


def side(session: "Session", setup: "Fight | None", sides: "list[Side]") -> View:
    return View("pick", [tap(name, "games.house.screens.pick.row", setup, name) for name in sides])


def row(session: "Session", setup: "Fight | None", name: "Side") -> View:
    cells = _cells(session, name)
    rows = [row for row in range(card.ROWS) if card.covered_columns(cells, row)]
    options = [
        tap(("row", row + 1), "games.house.screens.pick.cell", setup, name, row) for row in rows
    ]
    lines = [say(">" + name), count("cells", card.left(cells))]
    figure = "grid", cells, rows[session.focus]
    return View("row", options, figure=figure, lines=lines, follows=True, secret=True)


def cell(session: "Session", setup: "Fight | None", name: "Side", row: int) -> View:
    cells = _cells(session, name)
    columns = card.covered_columns(cells, row)
    options = [
        hold(("cell", column + 1), open_cell, setup, name, row * card.COLUMNS + column)
        for column in columns
    ]
    lines = [say(">" + name), say(">row", row + 1)]
    figure = "grid", cells, row, columns[session.focus]
    return View("cell", options, figure=figure, lines=lines, follows=True, secret=True)
