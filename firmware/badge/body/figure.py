"""The picture of a body with its wounds, and a countdown beside it."""

from micropython import const

from badge.screen.layout import wrap
from badge.screen.style import CELLS, FILL, TALL, WIDE, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.body.types import Body
    from badge.screen.figures import Room
    from badge.screen.style import Op, Style

# A person seen from behind, so their left is the reader's: place, x, y, width, height.
_WIDTH = const(16)
_HEIGHT = const(36)
_PARTS = const(
    (
        ("head", 5, 0, 6, 6),
        ("torso", 4, 7, 8, 13),
        ("left_arm", 0, 7, 3, 14),
        ("right_arm", 13, 7, 3, 14),
        ("left_leg", 4, 21, 3, 15),
        ("right_leg", 9, 21, 3, 15),
    )
)


def _countdown(style: "Style", ops: "list[Op]", x: int, y: int, ink: int, words: str) -> int:
    """The time, which is the last word, in large figures, after the rest in one or two lines."""
    label, time = words.rsplit(" ", 1)
    room = style.width - x - CELLS[style.big][WIDE] * len(time) - style.gap * 3 // 2 - 2
    font = style.main if CELLS[style.main][WIDE] * len(label) <= room else style.small
    cell, height = CELLS[font]
    lines, tall = wrap([label], room // cell), CELLS[style.big][TALL]
    top = y + (tall - len(lines) * height + 1) // 2
    for index, line in enumerate(lines):
        ops.append(text(x, top + index * height, line, font, ink))
    ops.append(text(x + cell * max(map(len, lines)) + style.gap + 2, y, time, style.big, ink))
    return y + tall + 1


def _colour(style: "Style", body: "Body", place: str, ink: int) -> int:
    """0 for a part that is unhurt."""
    if "dead" in body or place in body.get("heavy", ()):
        return style.alarm
    if place in body.get("light", ()):
        return style.accent
    dazed = "coma" in body or "concussed" in body or "stunned" in body
    return ink if place == "head" and dazed else 0


def person(
    style: "Style",
    ops: "list[Op]",
    x: int,
    y: int,
    bottom: int,
    ink: int,
    body: "Body",
    countdown: str = "",
) -> "Room":
    scale = (bottom - y) // _HEIGHT
    origin = (y + bottom - _HEIGHT * scale) // 2
    # A wound with no place colours the whole outline, and fills no part.
    outline = _colour(style, body, "", ink) or style.dim
    for place, across, down, width, height in _PARTS:
        colour = _colour(style, body, place, ink)
        left, top = x + across * scale, origin + down * scale
        width, height = width * scale, height * scale
        radius = 2 * scale - 1 if place == "head" else scale
        ops.append((FILL, left, top, width, height, colour or outline, radius))
        if not colour:
            ops.append((FILL, left + 1, top + 1, width - 2, height - 2, 0, radius - 1))
    x += _WIDTH * scale + style.gap + 3
    return x, _countdown(style, ops, x, y, ink, countdown) if countdown else y, bottom
