"""Sword cards, each with its owner's moves and a sheet for the dice duel."""

from collections.abc import Callable
from functools import partial
from typing import cast

from badge.body.state import LIMBS
from badge.games.sword.duel import dice
from badge.games.sword.levels import FEINTS, GOLD_FEINTS
from badge.games.sword.spent import times_used
from badge.games.sword.types import SwordSettings, SwordState
from larpbadge.game.folder import Game
from larpbadge.games.sword.folder import known_moves
from larpbadge.games.sword.roster import SwordCharacter
from larpbadge.games.sword.terms import ROW_NAMES, heading, level_name, move_kind
from larpbadge.language import _
from larpbadge.printing.part import Order
from larpbadge.printing.people import Person
from larpbadge.printing.sheet import (
    BLACK,
    GREY,
    INNER,
    MARGIN,
    TINT,
    WIDTH,
    Line,
    Run,
    Sheet,
    leading,
)
from larpbadge.printing.words import PLACES, capital, signed, term

Block = tuple[float, Callable[[float], None]]  # a height, and what draws it at a given top

DUELS, ROW, SMALL = 5, 5.4, 8.5
MOVE_COLUMNS = (48.0, 22.0, 34.0, 52.0, 30.0)
MOST_BOXES = 6


def _fencer(person: Person) -> SwordCharacter:
    return cast(SwordCharacter, person.character)


def _feints(character: SwordCharacter, kinds: tuple[str, ...]) -> list[str]:
    owned = character["feints"]
    return [f"{heading(kind)}\u00a0×{owned[kind]}" for kind in kinds if owned.get(kind)]


def _head(sheet: Sheet, person: Person, y: float) -> None:
    character = _fencer(person)
    sheet.box((MARGIN, y, INNER, 19), weight=0.4)
    sheet.label((MARGIN + 2.5, y + 1, 112, 8), person.name, 15, bold=True)
    about = " · ".join(filter(None, (character["player"], person.source())))
    sheet.label((MARGIN + 2.5, y + 8.6, 112, 4), about, 8, ink=GREY)
    feints = _feints(character, FEINTS)
    said = ", ".join(feints) if feints else _("No feints")
    sheet.label((MARGIN + 2.5, y + 12.6, 112, 5.4), said, 9.5)
    facts = (
        (_("Sword"), capital(level_name(character["level"])), 30),
        (_("Line"), signed(character["line"]), 18),
        (heading("military"), _("yes") if character["military"] else _("no"), 22),
    )
    x = WIDTH - MARGIN - sum(width for _, _, width in facts)
    for name, value, width in facts:
        sheet.rule((x, y), (x, y + 19), BLACK)
        sheet.label((x, y + 2.5, width, 4), name, 8, align=0.5, ink=GREY)
        sheet.label((x + 2, y + 7.5, width - 4, 8), value, 14, bold=True, align=0.5)
        x += width


def _move_row(sheet: Sheet, texts: list[Run], boxes: int = 0, ink: int = BLACK) -> Block:
    cells = [
        sheet.wrap([text], width - 3, SMALL)
        for text, width in zip(texts, MOVE_COLUMNS, strict=True)
    ]
    height = max(map(len, cells)) * leading(SMALL) + 1

    def draw(y: float) -> None:
        x = MARGIN + 1.5
        for lines, width in zip(cells, MOVE_COLUMNS, strict=True):
            sheet.write(x, y + 0.5, lines, SMALL, ink)
            x += width
        for box in range(boxes):
            sheet.box((x - MOVE_COLUMNS[-1] + 5 + box * 3.8, y + 0.9, 2.9, 2.9))
        sheet.rule((MARGIN, y + height), (WIDTH - MARGIN, y + height))

    return height, draw


def _moves(sheet: Sheet, person: Person, game: Game) -> list[Block]:
    moves = known_moves(game, person.character)
    if not moves:
        return []
    spent = cast(SwordState, person.last.part)["spent"] if person.last else {}
    returning = game.settings["moves_return"]
    heads = (
        _("Spoken fencing"),
        _("Kind"),
        _("Parried by"),
        _("Effect"),
        _("Uses in a bout") if returning else _("Uses left"),
    )
    blocks = [_move_row(sheet, [Run(head) for head in heads], ink=GREY)]
    for move in moves:
        left = max(0, move["uses"] - (0 if returning else times_used(spent, move["name"])))
        uses = str(left) if move["uses"] else _("no limit")
        texts = (move_kind(move["kind"]), move["parry"], move["effect"], uses)
        row = [Run(move["name"], True), *map(Run, texts)]
        blocks.append(_move_row(sheet, row, left if left <= MOST_BOXES else 0))
    return blocks


def _needs(row: int) -> str:
    needs = (
        _("2 alike"),
        _("3 alike"),
        _("2 and 2"),
        _("4 in a run"),
        _("5 in a run"),
        _("3 and 2"),
        _("4 alike"),
        _("5 alike"),
        _("any 5"),
    )[row]
    return f"{needs}, +{dice.BONUS[row]}" if dice.BONUS[row] else needs


def _reminder(character: SwordCharacter, settings: SwordSettings) -> str:
    text = _("Three throws a turn. Add up the dice that make the row. A first throw doubles ")
    if settings["double_bonus"]:
        text += _("them and the bonus")
    else:
        text += _("them but not the bonus")
    text += _(", except in Pigas. A struck row is 0. Only Gold fills Penta.")
    if _feints(character, GOLD_FEINTS):
        floor = settings["penta_floor"]
        text += _(" Your Penta is at least {floor}.").format(floor=floor)
    return text


def _duel_sheet(
    sheet: Sheet, person: Person, settings: SwordSettings, reminder: list[Line], y: float
) -> None:
    start = MARGIN + 76
    column = (WIDTH - MARGIN - start) / (2 * DUELS)
    limbs = dict(zip(dice.limb_rows(settings), LIMBS, strict=True))
    y += 2
    sheet.label((MARGIN + 1.5, y, 30, ROW), _("Duel sheet"), 10, bold=True)
    for place in range(2 * DUELS):
        who = _("opp.") if place % 2 else _("me")
        sheet.label((start + place * column, y, column, ROW), who, 8, align=0.5, ink=GREY)
    top = y = y + ROW
    for row, key in enumerate(dice.ROWS):
        sheet.box((MARGIN, y, INNER, ROW), fill=TINT if row in limbs else None, ink=GREY)
        sheet.label((MARGIN + 1.5, y, 26, ROW), term(ROW_NAMES, key), 9, bold=True)
        sheet.label((MARGIN + 28, y, 28, ROW), _needs(row), 8, ink=GREY)
        if row in limbs:
            sheet.label((MARGIN + 54, y, 20.5, ROW), term(PLACES, limbs[row]), 8, align=1)
        if row == dice.PENTA and _fencer(person)["level"] != "gold":
            for x in (start + 2 * column * place for place in range(DUELS)):
                sheet.rule((x, y + ROW), (x + column, y), GREY)
        y += ROW
    sheet.box((MARGIN, y, INNER, ROW + 1), weight=0.4)
    sheet.label((MARGIN + 1.5, y, 30, ROW + 1), _("Total"), 9, bold=True)
    y += ROW + 1
    for place in range(DUELS):
        x = start + 2 * column * place
        sheet.box((x, top, 2 * column, y - top), weight=0.4)
        sheet.rule((x + column, top), (x + column, y))
    sheet.write(MARGIN, y + 1, reminder, 7.5, GREY)


def sword_cards(order: Order) -> Sheet:
    settings = cast(SwordSettings, order.game.settings)
    sheet = Sheet(order.game.title, _("Sword cards and duel sheets"))
    for person in order.people:
        blocks: list[Block] = [(20, partial(_head, sheet, person))]
        blocks += _moves(sheet, person, order.game)
        if _fencer(person)["level"]:
            reminder = sheet.wrap(_reminder(_fencer(person), settings), INNER, 7.5)
            height = 4 + (len(dice.ROWS) + 2) * ROW + len(reminder) * leading(7.5)
            blocks.append((height, partial(_duel_sheet, sheet, person, settings, reminder)))
        if not sheet.need(sum(height for height, _ in blocks)) and sheet.top > MARGIN:
            sheet.rule(
                (MARGIN / 2, sheet.top - 3.5), (WIDTH - MARGIN / 2, sheet.top - 3.5), dash=1.5
            )
        for height, draw in blocks:
            if sheet.need(height):  # a long table of moves runs on
                sheet.label((MARGIN, sheet.top, INNER, 7), person.name, 11, bold=True)
                sheet.top += 7
            draw(sheet.top)
            sheet.top += height
        sheet.top += 7
    return sheet
