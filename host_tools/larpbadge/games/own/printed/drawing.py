"""The diagram on paper."""

from larpbadge.games.own.printed import diagram
from larpbadge.printing.sheet import BLACK, BOTTOM, INNER, MARGIN, TINT, WHITE, Sheet

_SCALE = INNER / diagram.WIDTH


def draw(sheet: Sheet, tree: diagram.Tree) -> None:
    """A tree that is taller than a page goes on over the next, a row at a time."""
    sheet.need(min(tree.height * _SCALE, 100))
    start = 0
    while start < tree.height:
        rows = int((BOTTOM - sheet.top) / _SCALE) // diagram.ROW
        end = min(tree.height, start + rows * diagram.ROW)
        top = sheet.top - start * _SCALE
        for arrow in tree.arrows:
            if arrow.points[-1][1] >= start and arrow.points[0][1] < end:
                _draw_arrow(sheet, arrow, top, start, end)
        for box in tree.boxes:
            if start <= box.y < end:
                _draw_box(sheet, box, top)
        sheet.top += (end - start) * _SCALE + 2
        start = end
        if start < tree.height:
            sheet.new_page()


def _draw_arrow(sheet: Sheet, arrow: diagram.Arrow, top: float, start: int, end: int) -> None:
    points = [
        (MARGIN + x * _SCALE, top + min(end, max(start, y)) * _SCALE) for x, y in arrow.points
    ]
    begins, arrives = arrow.points[0][1] >= start, arrow.points[-1][1] < end
    for first, second, drawn in zip(points, points[1:], (begins, True, arrives), strict=False):
        if drawn:
            sheet.rule(first, second, BLACK, dash=0.8 if arrow.dashed else 0)
    if arrives:
        x, y = points[-1]
        sheet.pdf.set_fill_color(BLACK)
        sheet.pdf.polygon([(x, y), (x - 1.5, y - 0.7), (x - 1.5, y + 0.7)], style="F")
        left = points[-2][0]
        for row, line in enumerate(arrow.lines):
            sheet.label((left, y - 3.2 + row * 3.3, x - left - 1, 3), line, 7, align=0.5)


def _draw_box(sheet: Sheet, box: diagram.Box, top: float) -> None:
    x, y = MARGIN + box.x * _SCALE, top + box.y * _SCALE
    width, height = diagram.BOX_WIDTH * _SCALE, diagram.BOX_HEIGHT * _SCALE
    dead, plain = box.kind == "dead", box.kind == "effect"
    sheet.pdf.set_fill_color(BLACK if dead else TINT if plain else WHITE)
    sheet.pdf.set_draw_color(TINT if plain else BLACK)
    sheet.pdf.set_dash_pattern(*(0.8, 0.8) if box.kind == "hidden" else ())
    sheet.pdf.rect(
        x, y, width, height, "DF", box.kind == "action", corner_radius=3.5 * (box.kind == "action")
    )
    sheet.pdf.set_dash_pattern()
    inside = (x + 1, y, width - 2, height)
    sheet.label(
        inside, " ".join(box.lines), 8, bold=not plain, align=0.5, ink=WHITE if dead else BLACK
    )
