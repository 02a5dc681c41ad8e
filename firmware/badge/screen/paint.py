"""Draws a display list in tiles, and sends the panel only what differs from the last one."""

import framebuf

from badge.screen import words
from badge.screen.font import Font
from badge.screen.style import DIE, FILL, FRAME, GRID, TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    from badge.screen.style import Op, Style

shown: "list[Op]" = []  # what the panel holds

# For each face, which of the nine places on a die has a pip.
_PIPS = (0, 0x10, 0x44, 0x54, 0x145, 0x155, 0x16D)


def _rounded(strip: "Any", x: int, y: int, w: int, h: int, colour: int, radius: int) -> None:
    strip.fill_rect(x, y + radius, w, h - 2 * radius, colour)
    for rise in range(radius):
        inset = radius - rise
        strip.hline(x + inset, y + rise, w - 2 * inset, colour)
        strip.hline(x + inset, y + h - 1 - rise, w - 2 * inset, colour)


def _shape(strip: "Any", x: int, y: int, op: "Op") -> None:
    kind, _, _, w, h, colour = op[:6]
    if kind == FILL:
        _rounded(strip, x, y, w, h, colour, op[6])
    elif kind == FRAME:
        strip.rect(x, y, w, h, colour)
    elif kind == DIE:
        edge = 1 + w // 32
        _rounded(strip, x, y, w, h, colour, w // 12)
        if not op[7]:
            _rounded(strip, x + edge, y + edge, w - 2 * edge, h - 2 * edge, 0, w // 12)
        pips, step, radius = _PIPS[op[6]], w * 2 // 7, (w + 1) // 11
        for place in range(9):
            if pips >> place & 1:
                across, down = (place % 3 - 1) * step, (place // 3 - 1) * step
                ink = 0 if op[7] else colour
                strip.ellipse(x + w // 2 + across, y + h // 2 + down, radius, radius, ink, True)
    elif kind == GRID:
        w, h = w // 7, h // 6
        for cell, mark in enumerate(op[6].encode()):
            left, top = x + cell % 7 * w + 2, y + cell // 7 * h + 2
            if mark == 46:  # "."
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
    many = len(changed) > 20  # a new screen: one box is quicker than sorting them out
    for op in changed:
        left, top = op[1], op[2]
        right, bottom = left + op[3], top + op[4]
        for box in boxes:
            if many or left < box[2] and box[0] < right and top < box[3] and box[1] < bottom:
                box[0], box[1] = min(box[0], left), min(box[1], top)
                box[2], box[3] = max(box[2], right), max(box[3], bottom)
                break
        else:
            boxes.append([left, top, right, bottom])
    return boxes


class Painter:
    def __init__(self, panel: "Any", style: "Style", between: "Callable[[], None]") -> None:
        """`between` runs after each tile, so that a slow redraw loses no press."""
        self._panel, self._between = panel, between
        self._format = framebuf.RGB565 if panel.colour else framebuf.MONO_VLSB
        self._palette = framebuf.FrameBuffer(bytearray(4), 2, 1, framebuf.RGB565)
        self._resident, self._language = (style.small, style.main), ""
        self._fonts: "dict[str, Font]" = {}

    def show(self, ops: "list[Op]", whole: bool = False) -> None:
        global shown
        panel = self._panel
        if self._language != words.language:
            self._language, self._fonts = words.language, {}
        boxes = [[0, 0, panel.width, panel.height]] if whole else _changed(shown, ops)
        for left, top, right, bottom in boxes:
            self._box(ops, left, top, min(right, panel.width), min(bottom, panel.height))
        shown = ops
        for font in self._fonts.values():
            font.release()

    def _box(self, ops: "list[Op]", left: int, top: int, right: int, bottom: int) -> None:
        """In tiles: tall ones on a colour panel, so that a die or a glyph is seldom cut."""
        panel = self._panel
        if panel.colour:
            rows = max(1, min(bottom - top, 45))
            columns = len(panel.strip) // (2 * rows)
        else:
            rows, columns, top, bottom = 8, panel.width, top & ~7, bottom + 7 & ~7
        for y in range(top, bottom, rows):
            height = min(rows, bottom - y)
            band = [op for op in ops if op[2] < y + height and op[2] + op[4] > y]
            for x in range(left, right, columns):
                width = self._width = min(columns, right - x)
                strip = framebuf.FrameBuffer(panel.strip, width, height, self._format)
                strip.fill(0)
                for op in band:
                    if op[1] < x + width and op[1] + op[3] > x:
                        (self._text if op[0] == TEXT else _shape)(strip, op[1] - x, op[2] - y, op)
                panel.write(x, y, width, height)
                self._between()

    def _text(self, strip: "Any", x: int, y: int, op: "Op") -> None:
        _, _, _, w, h, ink, paper, name, line, _ = op
        font = self._fonts.get(name)
        if not font:
            font = self._fonts[name] = Font(name, self._language * (name in self._resident))
        palette, step, glyph = self._palette, font.width, font.glyph
        palette.pixel(0, 0, paper)
        palette.pixel(1, 0, ink)
        strip.fill_rect(x, y, w, h, paper)
        source = [None, step, h, framebuf.MONO_HLSB]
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
                strip.blit(source, x, y, paper, palette)
            x += step
