"""Turns a view into a display list: the title bar, the body, the options and the button labels."""

from micropython import const

from badge.modules import call
from badge.screen.style import (
    BUTTON,
    CELLS,
    FILL,
    FOCUS,
    FRAME,
    OPTION,
    POINTER,
    TALL,
    TITLE,
    WIDE,
    fit,
    text,
)
from badge.screen.view import GOOD, WARN
from badge.screen.words import clock, common, span

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.screen.style import Op, Style
    from badge.screen.view import View
    from badge.session import Session

_SIDE_BY_SIDE = const(10)  # options at most


def title_tag(
    style: "Style", view: "View", session: "Session", battery: "int | None"
) -> "tuple[str, int]":
    """The right end of the title bar, and the bar's colour."""
    left = session.alarm_in()
    if session.practice is not None:
        return common("practice"), style.practice
    urgent = left is not None and left <= session.settings["warn_before"]
    paper = style.alarm if urgent else style.bar
    if view.stamp:
        number, at, boot = view.stamp
        age = span(session.now - at)
        if boot != session.boot:
            age = ">" + age  # after a restart the badge cannot know how long it was off
        return common("stamp", number, age, number, age), paper
    if left is not None and urgent:
        return clock(max(0, left)), paper
    if battery == 0 and not view.tag:
        return common("low_battery"), paper
    return view.tag, paper


def title(style: "Style", words: str, tag: str, level: "int | None", paper: int) -> "list[Op]":
    """The title bar. At its right is the tag, or else the battery's `level` out of 4."""
    font, gap, width = style.small, style.gap, style.width
    cell, height = CELLS[font]
    ink = style.ink if style.colour or not paper else 0
    y = (style.top - 2 - height + 1) // 2
    ops: "list[Op]" = [(FILL, 0, 0, width, style.top - 2, paper, 0)]
    if not style.colour:
        ops.append((FILL, 0, height, width, 1, 1, 0))
    right = width - gap
    if tag:
        # A tag may be "long|short": the short one is for a title that would not fit otherwise.
        long, _, short = tag.partition("|")
        room = (right - gap - 2) // cell - len(words)
        tag = short if short and len(short) <= room < len(long) else long
        right -= cell * len(tag)
        ops.append(text(right, y, tag, font, ink, paper))
    elif level is not None:
        step = cell // 2
        right -= 4 * step + 6
        ops.append((FRAME, right, y + 1, 4 * step + 4, height - 2, ink, 0))
        ops.append((FILL, right + 4 * step + 4, y + height // 2 - 1, 2, 2, ink, 0))
        if level:
            colour = style.tones[GOOD if level > 1 else WARN] if style.colour else ink
            ops.append((FILL, right + 2, y + 3, level * step, height - 6, colour, 0))
    ops.append(text(gap, y, fit(words, (right - gap - 2) // cell), font, ink, paper, TITLE))
    return ops


def wrap(paragraphs: "list[str]", columns: int) -> "list[str]":
    lines = []
    for rest in paragraphs:
        while len(rest) > columns:
            cut = rest[: columns + 1]
            head = cut.rsplit(" ", 1)[0] if " " in cut else cut[:columns]
            lines.append(head)
            rest = rest[len(head) :].lstrip()
        if rest:
            lines.append(rest)
    return lines


def _in_big_font(words: str) -> bool:
    """It has only ASCII, А to я, Ё and ё. Stepping through a str would intern its letters."""
    pair = 0
    for byte in words.encode():
        pair = (pair & 0xFF) << 8 | byte
        if 0x7F < byte < 0xC0 and not (0xD090 <= pair <= 0xD18F or pair in (0xD081, 0xD191)):
            return False
    return True


def body(style: "Style", view: "View") -> "list[Op]":
    """The figure, then the head and the lines in the largest fonts that fit beside it."""
    if view.is_list():
        return []
    x, y = style.gap, style.top
    bottom = style.height - style.foot - style.row - style.gap // 2
    ops: "list[Op]" = []
    if view.figure:
        name, *data = view.figure
        route = name if "." in name else "screen.figures." + name
        x, y, bottom = call(route, style, ops, x, y, bottom, style.tones[view.tone], *data)
        view.figure = (name,)  # its data are in the ops now
    width, room = style.width - x - style.gap // 2, bottom - y
    small, main, big = style.small, style.main, style.big
    for large, plain in ((big, main), (big, small), (main, main), (main, small), (small, small)):
        heads = wrap([view.head], width // CELLS[large][WIDE])
        if large == big and (len(heads) > 1 or not _in_big_font(view.head)):
            continue
        lines = wrap(view.lines, width // CELLS[plain][WIDE])
        left_over = room - len(heads) * CELLS[large][TALL] - len(lines) * CELLS[plain][TALL]
        if left_over >= 0:
            break
    rows = [(line, large, style.tones[view.tone]) for line in heads]
    rows += [(line, plain, style.dim if heads else style.ink) for line in lines]
    if left_over < 0:
        del rows[room // CELLS[small][TALL] :]
        line, _, ink = rows.pop()
        rows.append((fit(line + "…", width // CELLS[small][WIDE]), small, ink))
    y += max(0, left_over) // 2
    for line, font, ink in rows:
        ops.append(text(x, y, line, font, ink))
        y += CELLS[font][TALL]
    return ops


def _option(
    style: "Style", ops: "list[Op]", y: int, label: str, room: int, focused: bool, left: int = 0
) -> None:
    x = left + (8 if style.colour else 6)
    font = style.main if len(label) * CELLS[style.main][WIDE] <= room - x else style.small
    cell, height = CELLS[font]
    label = fit(label, (room - x) // cell)
    top = y + (style.row - height + 1) // 2
    if not focused:
        ops.append(text(x, top, label, font, style.ink, 0, OPTION))
    elif style.colour:
        ops.append((FILL, x - 4, y + 1, len(label) * cell + 8, style.row - 2, style.accent, 3))
        ops.append(text(x, top, label, font, 0, style.accent, FOCUS))
    else:
        ops.append((POINTER, left, y + 1, 4, 7, 1))
        ops.append(text(x, top, label, font, 1, 0, FOCUS))


def _button_a(columns: int, more_to_see: bool, may_go_back: bool) -> str:
    """Where both of its uses do not fit, the tap is named first, and the hold once it is known."""
    tap, hold, both = common("button_a").split("|")
    if not may_go_back:
        return tap
    if len(both) <= columns:
        return both
    return tap if more_to_see else hold


def options(
    style: "Style", view: "View", focus: int, nudge: bool, may_go_back: bool = False
) -> "list[Op]":
    """The options and the button labels. `nudge` points out that a tap was not enough."""
    ops: "list[Op]" = []
    width, font, total = style.width, style.small, len(view.options)
    cell, height = CELLS[font]
    foot = style.height - style.foot
    if not view.is_list():
        y, room = foot - style.row, width - style.gap
        edges = [0]
        for option in view.options[:_SIDE_BY_SIDE]:
            letters = len(option.label) + (len(option.label) > 1)
            edges.append(edges[-1] + letters * CELLS[style.main][WIDE] + 2 * style.gap + 4)
        if total <= _SIDE_BY_SIDE and edges[-1] <= room and not view.follows:
            # Short ones, such as digits, stand side by side.
            for index in range(total):
                _option(
                    style, ops, y, view.options[index].label, width, index == focus, edges[index]
                )
        else:
            if total > 1:
                place = "%d/%d" % (focus + 1, total)
                room -= cell * len(place) + style.gap
                top = y + (style.row - height + 1) // 2
                ops.append(text(room + style.gap + 1, top, place, font, style.dim))
            _option(style, ops, y, view.options[focus].label, room, True)
    else:
        # A list turns by whole pages, so that a step redraws two rows and not all of them.
        rows = (foot - style.top) // style.row
        first = focus - focus % rows
        for index in range(first, min(first + rows, total)):
            y = style.top + (index - first) * style.row
            _option(style, ops, y, view.options[index].label, width - 2 * style.gap, index == focus)
        if total > rows:
            pages = (total + rows - 1) // rows
            step = (foot - style.top) // pages
            y = style.top + first // rows * step
            ops.append((FILL, width - style.gap, y, style.gap, step - 1, style.dim, 0))
    y = style.height - height
    label = common("hold_b" if view.options[focus].hold else "tap_b")
    ink, paper = (0, style.ink) if nudge else (style.accent, 0)
    columns = (width - 2 * style.gap) // cell - len(label) - 2
    button_a = _button_a(columns, focus == 0 and total > 1, may_go_back)
    ops.append(text(style.gap, y, button_a, font, style.dim, 0, BUTTON))
    ops.append(text(width - style.gap - cell * len(label), y, label, font, ink, paper, BUTTON))
    return ops


def progress(style: "Style", eighths: int) -> "list[Op]":
    """The bar that fills while a button is held. It runs under the title, clear of all text."""
    step = style.width // 8
    return [(FILL, part * step, style.top - 2, step, 2, style.accent, 0) for part in range(eighths)]
