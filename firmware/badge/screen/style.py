"""Colours, fonts and measures for a panel, and the kinds of op in a display list."""

# An op is a tuple that begins (kind, x, y, width, height, colour). Then FILL has its radius, DIE
# its face and whether it is solid, and GRID its cells.
KIND, X, Y, WIDTH, HEIGHT = range(5)
TEXT, FILL, FRAME, DIE, GRID, POINTER = range(6)
GRID_COLUMNS, GRID_ROWS = 7, 6
# A text op goes on with (paper, font, text, role).
BODY, FOCUS, TITLE, BUTTON, OPTION = range(5)

# The width and height of a letter in each font.
WIDE, TALL = range(2)
CELLS = {
    "tiny": (5, 8),
    "mono": (6, 9),
    "small": (8, 14),
    "main": (10, 18),
    "big": (14, 27),
    "digits": (16, 20),
    "huge": (32, 40),
}

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Op = tuple[Any, ...]

RESIDENT = True


def rgb(colour: int) -> int:
    """RGB565, swapped: framebuf stores the low byte first, and the panel wants the high."""
    packed = colour >> 8 & 0xF800 | colour >> 5 & 0x7E0 | colour >> 3 & 0x1F
    return packed >> 8 | (packed & 0xFF) << 8


class Style:
    def __init__(self, width: int, height: int, colour: bool) -> None:
        """`top`, `row` and `foot` are the heights of the title, an option and the labels."""
        self.width, self.height, self.colour = width, height, colour
        if colour:
            self.small, self.main, self.big, self.number = "small", "main", "big", "huge"
            self.top, self.row, self.foot, self.gap = 19, 20, 15, 4
            shades = [0xFFFFFF, 0x50E070, 0xFFB820, 0xFF5040, 0xB8C0D0, 0x28304C, 0xA020A0]
            shades = [rgb(shade) for shade in shades]
        else:
            self.small, self.main, self.big, self.number = "tiny", "mono", "main", "digits"
            self.top, self.row, self.foot, self.gap = 10, 9, 8, 1
            shades = [1, 1, 1, 1, 1, 0, 1]
        self.tones = shades[:4]  # for a view's PLAIN, GOOD, WARN and BAD
        self.ink, _, self.accent, self.alarm, self.dim, self.bar, self.practice = shades


def fit(words: str, columns: int) -> str:
    return words if len(words) <= columns else words[: columns - 1].rstrip() + "…"


def text(x: int, y: int, words: str, font: str, ink: int, paper: int = 0, role: int = BODY) -> "Op":
    width, height = CELLS[font]
    return TEXT, x, y, width * len(words), height, ink, paper, font, words, role
