"""The player's guide, in the largest type that keeps it on one page."""

from larpbadge.printing import columns, prose
from larpbadge.printing.part import Order
from larpbadge.printing.sheet import BOTTOM, Sheet

LARGEST, SMALLEST = 12.0, 6.5


def guide(order: Order) -> Sheet:
    heading, *blocks = prose.read(prose.manual("player-guide"), order.game.settings["rules"])
    sheet = Sheet(order.game.title, heading.text, footer=False)
    sheet.masthead()
    size = LARGEST
    pieces = columns.pieces(sheet, blocks, size)
    while columns.balanced(pieces)[0] > BOTTOM - sheet.top and size > SMALLEST:
        size -= 0.25
        pieces = columns.pieces(sheet, blocks, size)
    columns.flow(sheet, pieces)
    return sheet
