"""Pictures in a view's body. Each adds ops and returns the text's left, top and bottom."""

from badge.screen.style import CELLS, DIE, FILL, FRAME, GRID, GRID_COLUMNS, GRID_ROWS, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.screen.style import Op, Style

    Room = tuple[int, int, int]


def number(
    style: "Style", ops: "list[Op]", x: int, y: int, bottom: int, ink: int, value: int
) -> "Room":
    width, height = CELLS[style.number]
    width = width * len(str(value)) + 4 * style.gap
    ops.append((FRAME, x, y + 1, width, bottom - y - 2, ink, 0))
    ops.append(text(x + 2 * style.gap, (y + bottom - height) // 2, str(value), style.number, ink))
    return x + width + 2 * style.gap + 1, y, bottom


def die(
    style: "Style", ops: "list[Op]", x: int, y: int, bottom: int, ink: int, face: int, total: int
) -> "Room":
    """A die, and a total beside it."""
    size = (bottom - y) * 2 // 3 | 1
    ops.append((DIE, x, (y + bottom - size) // 2, size, size, style.ink, face, True))
    return number(style, ops, x + size + 2 * style.gap, y, bottom, ink, total)


def dice(
    style: "Style",
    ops: "list[Op]",
    x: int,
    y: int,
    bottom: int,
    ink: int,
    faces: "list[int]",
    kept: int,
    cursor: int = -1,
) -> "Room":
    """Five dice: those kept are solid, those to be thrown again are outlines."""
    pitch = (style.width - 2 * x) // 5
    size = min(pitch - style.gap, (bottom - y) * 5 // 9 + 2) - 1 | 1
    for index, face in enumerate(faces):
        left = x + index * pitch + (pitch - size) // 2
        solid = bool(kept >> index & 1)
        ops.append((DIE, left, y + 1, size, size, style.ink if solid else style.dim, face, solid))
        if index == cursor:
            ops.append((FILL, left, y + size + 2, size, style.gap + 1, style.accent, 0))
    return x, y + size + style.gap + 3, bottom


def grid(
    style: "Style",
    ops: "list[Op]",
    x: int,
    y: int,
    bottom: int,
    ink: int,
    cells: str,
    row: int,
    column: int = -1,
) -> "Room":
    """Cells that show only whether they are covered ("."), with a row or one cell marked."""
    height = (bottom - y - 1) // GRID_ROWS
    width = height * 3 // 2
    ops.append((GRID, x, y, GRID_COLUMNS * width + 1, GRID_ROWS * height + 1, style.dim, cells))
    left, span = (x, GRID_COLUMNS * width) if column < 0 else (x + column * width, width)
    kind = FRAME if column < 0 else FILL
    ops.append((kind, left, y + row * height, span + 1, height + 1, style.accent, 0))
    return x + GRID_COLUMNS * width + 2 * style.gap + 1, y, bottom


def table(
    style: "Style",
    ops: "list[Op]",
    x: int,
    y: int,
    bottom: int,
    ink: int,
    cells: "list[tuple[str, str, str, bool]]",
) -> "Room":
    """Three columns of three cells: each a name, a shorter one, a value, whether it stands out."""
    cell, height = CELLS[style.small]
    top, columns = bottom - 3 * height - 1, (cells[:3], cells[3:6], cells[6:])
    for shorten in (False, True):
        named = [
            [(short if shorten else name, value, marked) for name, short, value, marked in rows]
            for rows in columns
        ]
        widths = [
            max(len(name) + 1 + max(2, len(value)) for name, value, _ in rows) for rows in named
        ]
        gap = min(2 * cell, (style.width - 2 * x - cell * sum(widths)) // 2)
        if gap >= cell:
            break
    left = x
    for rows, width in zip(named, widths):
        for index, (name, value, marked) in enumerate(rows):
            words = name + " " * (width - len(name) - len(value)) + value
            colour = style.accent if marked else style.ink
            ops.append(text(left, top + index * height, words, style.small, colour))
        left += cell * width + gap
    return x, y, top
