"""Reads the screen: a text or a die counts only if the panel's pixels show it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, NamedTuple

from larpbadge import bundle
from larpbadge.virtual.parts.panel import Panel

Op = tuple[Any, ...]

TEXT, DIE = 0, 3
PLAIN, FOCUS, TITLE, LABEL, OPTION = range(5)


class Text(NamedTuple):
    """A text op of the firmware's display list."""

    kind: int
    x: int
    y: int
    width: int
    height: int
    ink: int
    paper: int
    font: str
    text: str
    role: int


class Die(NamedTuple):
    kind: int
    x: int
    y: int
    width: int
    height: int
    colour: int
    face: int  # 0 for a blank one
    solid: bool


class _Font(NamedTuple):
    width: int
    height: int
    glyphs: dict[str, bytes]


@dataclass(frozen=True)
class Look:
    """`ops` is the firmware's display list, less the texts and dice that the pixels belie."""

    lit: bool = False
    ops: tuple[Op, ...] = ()

    @property
    def text_ops(self) -> list[Text]:
        return [op for op in self.ops if isinstance(op, Text)]

    def with_role(self, *roles: int) -> list[str]:
        return [op.text for op in self.text_ops if op.role in roles]

    @property
    def texts(self) -> list[str]:
        return [op.text for op in self.text_ops]

    @property
    def dice(self) -> list[int]:
        """The faces from left to right, without the blank ones."""
        return [op.face for op in self.ops if isinstance(op, Die) and op.face]

    @property
    def lines(self) -> list[str]:
        """The texts, and where the dice are drawn one more line, such as "4 4 4 3 5"."""
        lines, faces = [], " ".join(map(str, self.dice))
        for op in self.ops:
            if isinstance(op, Text):
                lines.append(op.text)
            elif isinstance(op, Die) and op.face and faces:
                lines.append(faces)
                faces = ""
        return lines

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
    for op in map(_named, shown):
        if isinstance(op, Text) and (reason := _mismatch(panel, op)):
            wrong.append(f"the text {op.text!r} at {op.x},{op.y} {reason}")
        elif isinstance(op, Die) and (pips := _pips(_box(panel, op), panel.depth)) != op.face:
            wrong.append(f"the die {op.face} at {op.x},{op.y} shows {pips} pips")
        else:
            ops.append(op)
    return Look(True, tuple(ops)), wrong


def _named(op: Sequence[Any]) -> Op:
    kind = op[0]
    return Text(*op) if kind == TEXT else Die(*op) if kind == DIE else tuple(op)


def _box(panel: Panel, die: Die) -> tuple[bytes, ...]:
    left, right = die.x * panel.depth, (die.x + die.width) * panel.depth
    return tuple(row[left:right] for row in panel.rows()[die.y : die.y + die.height])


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


def _mismatch(panel: Panel, op: Text) -> str | None:
    _, x, y, width, height, ink, paper, font, text, _ = op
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
    return [b"".join(glyph[row] for glyph in glyphs) for row in range(_font(font).height)]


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
def _font(name: str) -> _Font:
    """A file is the cell's size, the length of its characters, those, then a bitmap for each."""
    data = (bundle.FIRMWARE / "screen" / "fonts" / f"{name}.bin").read_bytes()
    width, height, first = data[0], data[1], 4 + int.from_bytes(data[2:4], "little")
    size = (width + 7) // 8 * height
    glyphs = {
        character: data[first + index * size : first + (index + 1) * size]
        for index, character in enumerate(data[4:first].decode())
    }
    return _Font(width, height, glyphs)
