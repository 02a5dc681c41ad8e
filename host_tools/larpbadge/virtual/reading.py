"""Reads the screen: a text or a die counts only if the panel's pixels show it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from larpbadge import bundle
from larpbadge.virtual.parts.panel import Panel

Op = tuple[Any, ...]

TEXT, DIE = 0, 3
PLAIN, FOCUS, TITLE, LABEL, OPTION = range(5)


@dataclass(frozen=True)
class Look:
    """`ops` is the firmware's display list, less the texts and dice that the pixels belie."""

    lit: bool = False
    ops: tuple[Op, ...] = ()

    def with_role(self, *roles: int) -> list[str]:
        return [op[8] for op in self.ops if op[0] == TEXT and op[9] in roles]

    @property
    def texts(self) -> list[str]:
        return [op[8] for op in self.ops if op[0] == TEXT]

    @property
    def dice(self) -> list[int]:
        """The faces from left to right, without the blank ones."""
        return [op[6] for op in self.ops if op[0] == DIE and op[6]]

    @property
    def lines(self) -> list[str]:
        """The texts, and where the dice are drawn one more line, such as "4 4 4 3 5"."""
        first = next((op for op in self.ops if op[0] == DIE and op[6]), None)
        faces = " ".join(map(str, self.dice))
        return [faces if op is first else op[8] for op in self.ops if op is first or op[0] == TEXT]

    @property
    def focus(self) -> str | None:
        """An option that runs over several lines is joined with spaces."""
        return " ".join(self.with_role(FOCUS)) or None

    @property
    def title(self) -> str | None:
        return " ".join(self.with_role(TITLE)) or None

    @property
    def options(self) -> list[str]:
        return self.with_role(FOCUS, OPTION)


def read(panel: Panel, shown: Sequence[Sequence[Any]]) -> tuple[Look, list[str]]:
    """What is on a lit panel, and what is wrong with the texts and dice that are not."""
    ops, wrong = [], []
    for op in map(tuple, shown):
        if op[0] == TEXT and (reason := _mismatch(panel, op)):
            wrong.append(f"the text {op[8]!r} at {op[1]},{op[2]} {reason}")
        elif op[0] == DIE and (pips := _pips(_box(panel, *op[1:5]), panel.depth)) != op[6]:
            wrong.append(f"the die {op[6]} at {op[1]},{op[2]} shows {pips} pips")
        else:
            ops.append(op)
    return Look(True, tuple(ops)), wrong


def _box(panel: Panel, x: int, y: int, width: int, height: int) -> tuple[bytes, ...]:
    depth = panel.depth
    return tuple(row[x * depth : (x + width) * depth] for row in panel.rows()[y : y + height])


@lru_cache(maxsize=256)
def _pips(rows: tuple[bytes, ...], depth: int) -> int:
    """Count the spots that stand clear of a die's edge. No face has one at its top middle."""
    pixels = {
        (at // depth, y): row[at : at + depth]
        for y, row in enumerate(rows)
        for at in range(0, len(row), depth)
    }
    ground = pixels.get((len(rows) // 2, len(rows) // 5))
    marked = {place for place, colour in pixels.items() if colour != ground}
    count = 0
    while marked:
        spot, clear = [marked.pop()], True
        for x, y in spot:
            around = {(x + across, y + down) for across in (-1, 0, 1) for down in (-1, 0, 1)}
            clear = clear and around <= pixels.keys()
            spot += around & marked
            marked -= around
        count += clear
    return count


def _mismatch(panel: Panel, op: Op) -> str | None:
    _, x, y, width, height, ink, paper, font, text, _ = op[:10]
    if x < 0 or y < 0 or x + width > panel.width or y + height > panel.height:
        return "runs off the panel"
    if ink == paper:
        return "has the colour of its background"
    try:
        wanted = _render(font, text, ink, paper, panel.depth)
    except KeyError as error:
        return f"needs {error}, which the font {font} lacks"
    except OSError:
        return f"is in the unknown font {font}"
    left, size = x * panel.depth, len(wanted[0])
    if len(wanted) > height or size > width * panel.depth:
        return "overflows its box"
    if [row[left : left + size] for row in panel.rows()[y : y + len(wanted)]] != wanted:
        return "is not what the panel shows"
    return None


@lru_cache(maxsize=2048)
def _render(font: str, text: str, ink: int, paper: int, depth: int) -> list[bytes]:
    glyphs = [_glyph(font, character, ink, paper, depth) for character in text]
    return [b"".join(glyph[row] for glyph in glyphs) for row in range(_font(font)[1])]


@lru_cache(maxsize=8192)
def _glyph(font: str, character: str, ink: int, paper: int, depth: int) -> list[bytes]:
    width, _, glyphs = _font(font)
    bits, stride = glyphs[character], (width + 7) // 8
    colours = [colour.to_bytes(depth, "little") for colour in (paper, ink)]
    return [
        b"".join(colours[bits[row + x // 8] >> 7 - x % 8 & 1] for x in range(width))
        for row in range(0, len(bits), stride)
    ]


@cache
def _font(name: str) -> tuple[int, int, dict[str, bytes]]:
    data = (bundle.FIRMWARE / "screen" / "fonts" / f"{name}.bin").read_bytes()
    width, height, first = data[0], data[1], 4 + int.from_bytes(data[2:4], "little")
    size = (width + 7) // 8 * height
    glyphs = {
        character: data[first + index * size : first + (index + 1) * size]
        for index, character in enumerate(data[4:first].decode())
    }
    return width, height, glyphs
