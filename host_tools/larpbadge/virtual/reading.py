"""Reads the screen: a text counts only if the panel's pixels are that text in the badge's font."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from larpbadge import bundle
from larpbadge.virtual.panel import Panel

Op = tuple[Any, ...]

TEXT = 0
PLAIN, FOCUS, TITLE, LABEL, OPTION = range(5)


@dataclass(frozen=True)
class Look:
    """`ops` is the firmware's display list, less any text that the pixels do not bear out."""

    lit: bool = False
    ops: tuple[Op, ...] = ()

    def with_role(self, *roles: int) -> list[str]:
        return [op[8] for op in self.ops if op[0] == TEXT and op[9] in roles]

    @property
    def texts(self) -> list[str]:
        return [op[8] for op in self.ops if op[0] == TEXT]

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
    """What is on a lit panel, and what is wrong with the texts that are not."""
    ops, wrong = [], []
    for op in map(tuple, shown):
        reason = _mismatch(panel, op) if op[0] == TEXT else None
        if reason:
            wrong.append(f"the text {op[8]!r} at {op[1]},{op[2]} {reason}")
        else:
            ops.append(op)
    return Look(True, tuple(ops)), wrong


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
