"""The diagram for a page."""

from html import escape

from larpbadge.games.own.printed.diagram import (
    BOX_HEIGHT,
    BOX_WIDTH,
    FORK,
    GAP,
    ROW,
    WIDTH,
    Arrow,
    Box,
    trees,
)
from larpbadge.games.own.rules import Rules
from larpbadge.language import _

# Fill, outline and text.
_COLOURS = {
    "action": ("#e3ecfb", "#3763b0", "#14233f"),
    "condition": ("#fff3d6", "#a9770a", "#3a2a05"),
    "hidden": ("#ffffff", "#a9770a", "#3a2a05"),
    "dead": ("#2b2b2b", "#2b2b2b", "#ffffff"),
    "effect": ("#f3f3f3", "#9a9a9a", "#222222"),
}


def _svg_text(x: float, y: float, lines: list[str], size: int, step: int, ink: str) -> str:
    top = y - (len(lines) - 1) * step / 2 + size * 0.35
    return "".join(
        f'<text x="{x}" y="{top + row * step:.1f}" font-size="{size}" fill="{ink}">'
        f"{escape(line)}</text>"
        for row, line in enumerate(lines)
    )


def _svg_arrow(arrow: Arrow) -> str:
    x, y = arrow.points[-1]
    path = " ".join(f"{px},{py}" for px, py in arrow.points)
    ink, dashes = ("#2d7a45", ' stroke-dasharray="4 3"') if arrow.dashed else ("#555555", "")
    lift = 8 if len(arrow.lines) == 1 else 0  # two lines stand on both sides of the arrow
    return (
        f'<polyline points="{path}" fill="none" stroke="{ink}"{dashes}/>'
        f'<polygon points="{x},{y} {x - 6},{y - 3} {x - 6},{y + 3}" fill="{ink}"/>'
        + _svg_text(x - (GAP - FORK + 4) / 2, y - lift, arrow.lines, 10, 15, ink)
    )


def _svg_box(box: Box) -> str:
    fill, outline, ink = _COLOURS[box.kind]
    dashes = ' stroke-dasharray="4 3"' if box.kind == "hidden" else ""
    radius = BOX_HEIGHT // 2 if box.kind == "action" else 3
    return (
        f'<rect x="{box.x}" y="{box.y}" width="{BOX_WIDTH}" height="{BOX_HEIGHT}" rx="{radius}" '
        f'fill="{fill}" stroke="{outline}"{dashes}/>'
        + _svg_text(box.x + BOX_WIDTH / 2, box.y + BOX_HEIGHT / 2, box.lines, 11, 13, ink)
    )


def svg(rules: Rules) -> str:
    """With attributes only, so that a page that forbids inline styles can show it."""
    groups, top = [], 0
    for tree in trees(rules):
        shapes = "".join([*map(_svg_arrow, tree.arrows), *map(_svg_box, tree.boxes)])
        groups.append(f'<g transform="translate(2 {top + 2})">{shapes}</g>')
        top += tree.height + ROW // 4
    width, height = WIDTH + 4, max(top, 1)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        f'height="{height}" role="img" font-family="sans-serif" text-anchor="middle">'
        f"<title>{escape(_('What leads to what'))}</title>{''.join(groups)}</svg>"
    )
