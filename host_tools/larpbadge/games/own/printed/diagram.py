"""Lays out the trees of what leads to what, in the SVG's pixels. No two arrows cross."""

import textwrap
from dataclasses import dataclass, field

from larpbadge.games.own.printed.causes import COLUMNS, Grower, Node
from larpbadge.games.own.rules import Rules
from larpbadge.language import N_

BOX_WIDTH, BOX_HEIGHT, GAP, ROW = 128, 34, 106, 42
WIDTH = COLUMNS * BOX_WIDTH + (COLUMNS - 1) * GAP
FORK = 10  # from a box to where its arrows part
_BOX_LETTERS, _ARROW_LETTERS = 19, 16
LEGEND = N_(
    "Rounded boxes are actions and square ones conditions. A dashed box is hidden from the "
    "player, and a dashed arrow ends a condition or holds it back."
)


@dataclass(frozen=True)
class Box:
    x: int
    y: int
    lines: list[str]
    kind: str


@dataclass(frozen=True)
class Arrow:
    points: list[tuple[int, int]]
    lines: list[str]
    dashed: bool


@dataclass
class Tree:
    """Its top is at 0."""

    boxes: list[Box] = field(default_factory=list)
    arrows: list[Arrow] = field(default_factory=list)
    height: int = 0


def _lines(text: str, letters: int) -> list[str]:
    return textwrap.wrap(text, letters, max_lines=2, placeholder="…")


def _place(tree: Tree, node: Node, column: int) -> None:
    x, y = column * (BOX_WIDTH + GAP), tree.height
    tree.boxes.append(Box(x, y, _lines(node.text, _BOX_LETTERS), node.kind))
    for child in node.children:
        start, level = (x + BOX_WIDTH, y + BOX_HEIGHT // 2), tree.height + BOX_HEIGHT // 2
        fork = start[0] + FORK
        points = [start, (fork, start[1]), (fork, level), (start[0] + GAP, level)]
        tree.arrows.append(Arrow(points, _lines(child.arrow, _ARROW_LETTERS), child.relief))
        _place(tree, child, column + 1)
    if not node.children:
        tree.height += ROW


def trees(rules: Rules, secrets: bool = True) -> list[Tree]:
    """Without `secrets`, it is for players: no hidden condition, and no master's action."""
    found = []
    for root in Grower(rules, secrets).roots():
        if root.children:
            found.append(Tree())
            _place(found[-1], root, 0)
    return found
