"""Blocks of prose set in two columns."""

from collections.abc import Callable
from typing import NamedTuple

from larpbadge.printing.prose import Block
from larpbadge.printing.sheet import BLACK, BOTTOM, GREY, INNER, MARGIN, Run, Sheet, leading

GUTTER = 8.0
COLUMN = (INNER - GUTTER) / 2
SCREEN_SHAPE = 135 / 240


class Piece(NamedTuple):
    """What is never split between columns."""

    height: float
    draws: list[tuple[float, Callable[[float, float], None]]]  # how far down, and what at (x, y)


def _text(sheet: Sheet, block: Block, size: float) -> Piece:
    heading = block.kind in ("h1", "h2", "h3")
    above = size * {"h2": 0.25, "h3": 0.1}.get(block.kind, 0)
    indent = size * 0.42 if block.marker else 0
    size *= 1.3 if block.kind == "h2" else 1
    lines = sheet.wrap([Run(block.text, True)] if heading else block.runs, COLUMN - indent, size)

    def draw(x: float, y: float) -> None:
        if block.marker:
            sheet.write(x, y, [[Run(block.marker)]], size)
        end = sheet.write(x + indent, y, lines, size)
        if block.kind == "h2":
            sheet.rule((x, end), (x + COLUMN, end), BLACK)

    return Piece(above + len(lines) * leading(size) + size * 0.11, [(above, draw)])


def _pictures(sheet: Sheet, block: Block, size: float) -> Piece:
    across = 2 if len(block.pictures) in (1, 2, 4) else 3
    step = (COLUMN + 2) / across
    width = min(step - 2, size * 3.8)
    small = size * 0.8
    captions = [sheet.wrap(caption, step - 2, small) for _, caption in block.pictures]
    height = width * SCREEN_SHAPE + max(map(len, captions)) * leading(small) + 2

    def draw(x: float, y: float) -> None:
        for place, (path, _) in enumerate(block.pictures):
            left, top = x + place % across * step, y + place // across * height + 0.5
            sheet.pdf.image(path, left, top, width, width * SCREEN_SHAPE, keep_aspect_ratio=True)
            sheet.write(left, top + width * SCREEN_SHAPE + 0.3, captions[place], small, GREY)

    return Piece(height * -(-len(captions) // across), [(0, draw)])


def pieces(sheet: Sheet, blocks: list[Block], size: float) -> list[Piece]:
    """The blocks measured at this type size, each heading joined to what follows it."""
    measured: list[Piece] = []
    joined = False
    for block in blocks:
        piece = (_pictures if block.pictures else _text)(sheet, block, size)
        if joined:
            head = measured.pop()
            lower = [(head.height + down, draw) for down, draw in piece.draws]
            piece = Piece(head.height + piece.height, head.draws + lower)
        measured.append(piece)
        joined = block.kind in ("h2", "h3")
    return measured


def balanced(rest: list[Piece]) -> tuple[float, int]:
    """The least height of two columns that hold these, and how many go in the first."""
    heights = [piece.height for piece in rest]
    return min((max(sum(heights[:cut]), sum(heights[cut:])), cut) for cut in range(len(rest) + 1))


def _fitting(rest: list[Piece], room: float) -> int:
    count = 1
    while count < len(rest) and sum(piece.height for piece in rest[: count + 1]) <= room:
        count += 1
    return count


def flow(sheet: Sheet, rest: list[Piece]) -> None:
    """Fill columns from `sheet.top`, on as many pages as it takes. The last two are level."""
    while rest:
        room = BOTTOM - sheet.top
        height, cut = balanced(rest)
        if height <= room:
            end = len(rest)
        else:
            cut = _fitting(rest, room)
            end = cut + _fitting(rest[cut:], room)
        for x, column in ((MARGIN, rest[:cut]), (MARGIN + COLUMN + GUTTER, rest[cut:end])):
            y = sheet.top
            for piece in column:
                for down, draw in piece.draws:
                    draw(x, y + down)
                y += piece.height
        rest = rest[end:]
        if rest:
            sheet.new_page()
