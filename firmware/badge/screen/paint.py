"""Draws a display list in tiles, and sends the panel only what differs from the last one."""

import framebuf
from micropython import const

from badge.screen import shown
from badge.screen.font import Font
from badge.screen.style import (
    DIE,
    FILL,
    FRAME,
    GRID,
    GRID_COLUMNS,
    GRID_ROWS,
    HEIGHT,
    KIND,
    TEXT,
    WIDTH,
    X,
    Y,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

    from badge.drivers.types import Panel
    from badge.screen.style import Op, Style

# For each face, which of the nine places on a die has a pip.
_PIPS = const((0, 0x10, 0x44, 0x54, 0x145, 0x155, 0x16D))
_COVERED = ord(".")
_TILE_ROWS = const(40)  # two rows of a list, so that no letter is drawn in two halves
_TALLEST_DIE = const(48)  # a box up to this high is not cut at all
_TILE_BYTES = const(2400)  # a whole colour frame would take 64,800
_SMALLEST_TILE = const(320)
_NEW_SCREEN = const(20)  # with more ops changed than this, one box is quicker than sorting them out


def _rounded(
    strip: "framebuf.FrameBuffer", x: int, y: int, w: int, h: int, colour: int, radius: int
) -> None:
    strip.fill_rect(x, y + radius, w, h - 2 * radius, colour)
    for rise in range(radius):
        inset = radius - rise
        strip.hline(x + inset, y + rise, w - 2 * inset, colour)
        strip.hline(x + inset, y + h - 1 - rise, w - 2 * inset, colour)


def _shape(strip: "framebuf.FrameBuffer", x: int, y: int, op: "Op") -> None:
    kind, _, _, w, h, colour, *own = op
    if kind == FILL:
        (radius,) = own
        _rounded(strip, x, y, w, h, colour, radius)
    elif kind == FRAME:
        strip.rect(x, y, w, h, colour)
    elif kind == DIE:
        face, solid = own
        edge = 1 + w // 32
        _rounded(strip, x, y, w, h, colour, w // 12)
        if not solid:
            _rounded(strip, x + edge, y + edge, w - 2 * edge, h - 2 * edge, 0, w // 12)
        pips, step, radius = _PIPS[face], w * 2 // 7, (w + 1) // 11
        for place in range(9):
            if pips >> place & 1:
                across, down = (place % 3 - 1) * step, (place // 3 - 1) * step
                ink = 0 if solid else colour
                strip.ellipse(x + w // 2 + across, y + h // 2 + down, radius, radius, ink, True)
    elif kind == GRID:
        (cells,) = own
        w, h = w // GRID_COLUMNS, h // GRID_ROWS
        for cell, mark in enumerate(cells.encode()):
            left, top = x + cell % GRID_COLUMNS * w + 2, y + cell // GRID_COLUMNS * h + 2
            if mark == _COVERED:
                strip.fill_rect(left, top, w - 3, h - 3, colour)
            else:
                strip.pixel(left + w // 2 - 2, top + h // 2 - 2, colour)
    else:
        for column in range(w):
            strip.vline(x + column, y + column, h - 2 * column, colour)


def _changed(old: "list[Op]", new: "list[Op]") -> "list[list[int]]":
    """Boxes, as left, top, right and bottom, that cover every op that came or went."""
    boxes: "list[list[int]]" = []
    changed = set(old) ^ set(new)
    many = len(changed) > _NEW_SCREEN
    for op in changed:
        left, top = op[X], op[Y]
        right, bottom = left + op[WIDTH], top + op[HEIGHT]
        for box in boxes:
            x0, y0, x1, y1 = box
            if many or left < x1 and x0 < right and top < y1 and y0 < bottom:
                box[:] = min(x0, left), min(y0, top), max(x1, right), max(y1, bottom)
                break
        else:
            boxes.append([left, top, right, bottom])
    return boxes


class Painter:
    def __init__(
        self, panel: "Panel", style: "Style", between: "Callable[[], None]", alphabet: str = ""
    ) -> None:
        """`between` runs after each tile, so that a slow redraw loses no press.

        The glyphs of `alphabet` stay in RAM. With none, RAM is short, and tiles are small too.
        """
        self._panel, self._between = panel, between
        self._format = framebuf.RGB565 if panel.colour else framebuf.MONO_VLSB
        tile = _TILE_BYTES if alphabet else _TILE_BYTES // 2
        try:
            self._strip = bytearray(tile if panel.colour else panel.width)
        except MemoryError:
            self._strip = bytearray(_SMALLEST_TILE)  # slow, but it needs no restart
        self._palette = framebuf.FrameBuffer(bytearray(4), 2, 1, framebuf.RGB565)
        self._resident, self.alphabet = (style.small, style.main), alphabet
        self._fonts: "dict[str, Font]" = {}

    def show(self, ops: "list[Op]", whole: bool = False) -> None:
        panel = self._panel
        boxes = [[0, 0, panel.width, panel.height]] if whole else _changed(shown.ops, ops)
        shown.ops = ops
        for left, top, right, bottom in boxes:
            self._box(ops, left, top, min(right, panel.width), min(bottom, panel.height))

    def _box(self, ops: "list[Op]", left: int, top: int, right: int, bottom: int) -> None:
        panel = self._panel
        rows = _TILE_ROWS if bottom - top > _TALLEST_DIE else _TALLEST_DIE
        if not panel.colour:
            rows, top, bottom = 8, top & ~7, bottom + 7 & ~7  # whole pages
        for y in range(top, bottom, rows):
            height = min(rows, bottom - y)
            columns = len(self._strip) // (2 * height) if panel.colour else panel.width
            band = [op for op in ops if op[Y] < y + height and op[Y] + op[HEIGHT] > y]
            for x in range(left, right, columns):
                width = self._width = min(columns, right - x)
                strip = framebuf.FrameBuffer(self._strip, width, height, self._format)
                strip.fill(0)
                for op in band:
                    if op[X] < x + width and op[X] + op[WIDTH] > x:
                        draw = self._text if op[KIND] == TEXT else _shape
                        draw(strip, op[X] - x, op[Y] - y, op)
                panel.write(x, y, width, height, self._strip)
                self._between()

    def _text(self, strip: "framebuf.FrameBuffer", x: int, y: int, op: "Op") -> None:
        _, _, _, w, h, ink, paper, name, line, _ = op
        font = self._fonts.get(name)
        if not font:
            font = self._fonts[name] = Font(name, self.alphabet if name in self._resident else "")
        palette, step, glyph = self._palette, font.width, font.glyph
        palette.pixel(0, 0, paper)
        palette.pixel(1, 0, ink)
        strip.fill_rect(x, y, w, h, paper)
        source: "list[object]" = [None, step, h, framebuf.MONO_HLSB]  # a glyph goes in first
        # UTF-8 is decoded here because stepping through a str interns every character.
        code = more = 0
        for byte in line.encode():
            if byte < 128:
                code = byte
            elif byte >= 0xC0:
                more = 1 if byte < 0xE0 else 2 if byte < 0xF0 else 3
                code = byte & 0x3F >> more
                continue
            else:
                code = code << 6 | byte & 0x3F
                more -= 1
                if more:
                    continue
            if x >= self._width:
                break
            if code != 32 and x > -step:
                source[0] = glyph(code)
                strip.blit(source, x, y, paper, palette)  # type: ignore[arg-type]
            x += step
