"""The masters' sheet of one-time codes."""

import itertools

from larpbadge.game.folder import Cast, Game
from larpbadge.language import _
from larpbadge.printing.part import Order
from larpbadge.printing.sheet import GREY, INNER, MARGIN, RULE, TINT, WIDTH, Sheet
from larpbadge.record import casting, codes, laptops, register
from larpbadge.record.codes import CodeSheet

ACROSS, DOWN = 5, 2
SPARE_BADGES = 5
_ROW, _CODE = 12.5, 23.0


def _badges(game: Game, cast: Cast) -> list[CodeSheet]:
    """Those that are out, then the numbers yet to be given, so that it can be printed at home."""
    count, book = ACROSS * DOWN, register.read(game)
    out = codes.sheets(game, count)
    needed = len(casting.waiting(book, cast)) + SPARE_BADGES
    coming = itertools.islice(laptops.free_numbers(game, book), needed)
    return out + [CodeSheet(n, None, "", codes.codes_for(game, n, 1, count)) for n in coming]


def _heads(sheet: Sheet) -> None:
    y = sheet.top
    sheet.label((MARGIN, y, 13, 5), _("Badge"), 8, align=0.5, ink=GREY)
    sheet.label((MARGIN + 15, y, 50, 5), _("Character, player"), 8, ink=GREY)
    box = (WIDTH - MARGIN - ACROSS * _CODE + 2, y, 100, 5)
    sheet.label(box, _("The code's number, and the code"), 8, ink=GREY)
    sheet.top += 5


def code_sheet(order: Order) -> Sheet:
    game, cast = order.game, order.cast
    sheet = Sheet(game.title, _("Codes: masters only"))
    sheet.masthead(
        _(
            "To open the master's menu, find the badge's number and enter the code whose number "
            "the badge asks for. Each works once, so cross it out. A row with no name is for a "
            "badge that will get that number at check-in. For more codes, read the badge and "
            "print this sheet again."
        )
    )
    _heads(sheet)
    start = WIDTH - MARGIN - ACROSS * _CODE
    for place, badge in enumerate(_badges(game, cast)):
        if sheet.need(_ROW):
            _heads(sheet)
        y = sheet.top
        sheet.box((MARGIN, y, INNER, _ROW), fill=None if place % 2 else TINT, ink=RULE)
        sheet.label((MARGIN, y, 13, _ROW), str(badge.number), 15, bold=True, align=0.5)
        names = start - MARGIN - 16
        sheet.label((MARGIN + 15, y + 0.6, names, 7.2), badge.name or "", 10.5, bold=True)
        sheet.label((MARGIN + 15, y + 7.6, names, 4.4), badge.player, 8.5, ink=GREY)
        for slot, (index, code) in enumerate(badge.codes):
            x, top = start + slot % ACROSS * _CODE, y + 0.75 + slot // ACROSS * 5.5
            sheet.label((x, top, 5.5, 5.5), str(index), 8, align=1, ink=GREY)
            sheet.label((x + 6.7, top, 16, 5.5), f"{code[:3]} {code[3:]}", 11.5, bold=True)
        sheet.top += _ROW
    return sheet
