"""House cards to tape over: folded from one side of the paper, or printed on both."""

from hashlib import sha256
from typing import NamedTuple, cast

from badge.games.house import card
from larpbadge.games.house.roster import SIDES, HouseCharacter, Side
from larpbadge.games.house.terms import SKILLS, heading
from larpbadge.language import _
from larpbadge.printing.part import Order
from larpbadge.printing.people import Person
from larpbadge.printing.sheet import BLACK, GREY, HEIGHT, INNER, MARGIN, RULE, WIDTH, Sheet
from larpbadge.tables.text import fold

# The faces are centred on the page, so that a face and its mirror image coincide.
FACE_WIDTH, FACE_HEIGHT, ROWS = INNER / 2, 88.0, 3
TOP = (HEIGHT - ROWS * FACE_HEIGHT) / 2
CELL_WIDTH, CELL_HEIGHT = 12.0, 10.0
_SPENT = 205  # the grey of an opened cell


class Cell(NamedTuple):
    value: int
    opened: bool


def _side(person: Person, side: Side) -> str:
    stored = str(person.last.part.get(side)) if person.last else card.COVERED
    return card.resized(stored, sum(cast(HouseCharacter, person.character)[side]))


def _refills(person: Person, side: Side) -> int:
    if person.last is None:
        return 0
    return sum(
        (event["event"], event.get("side"), event.get("who")) == ("refill", side, person.last.who)
        for event in person.last.reading.events
    )


def cells(person: Person, side: Side, secret: bytes) -> list[Cell]:
    """One side of a card. The same state gives the same shuffle, which players cannot foresee."""
    state, refills = _side(person, side), _refills(person, side)
    if not card.left(state):  # the badge would refill it at the next fight
        state, refills = "." * len(state), refills + 1
    character = cast(HouseCharacter, person.character)
    grid = character.get("grid", {}).get(side)
    if grid:
        hidden = [int(value) for value, mark in zip(grid, state, strict=True) if mark == "."]
    else:
        counts = card.remaining(character[side], state)
        pool = [value for value, count in enumerate(counts) for _ in range(count)]
        name = fold(person.name).replace(" ", "")
        seed = secret + f"/paper/{name}/{side}/{refills}/{state}/".encode()
        order = sorted(range(len(pool)), key=lambda i: sha256(b"%s%d" % (seed, i)).digest())
        hidden = [pool[i] for i in order]
    values = iter(hidden)
    return [Cell(next(values), False) if mark == "." else Cell(int(mark), True) for mark in state]


def _legend(side: Side) -> str:
    if side == "unarmed":
        return _("Your opponent suffers: 0 nothing · 1 concussion")
    return _("Your opponent suffers: 0 nothing · 1 concussion · 2 light · 3 heavy · 4 coma")


def _face(sheet: Sheet, x: float, y: float, person: Person, side: Side, secret: bytes) -> None:
    width = card.COLUMNS * CELL_WIDTH
    x += (FACE_WIDTH - width) / 2
    sheet.label((x, y + 2.5, width, 8), person.name, 14, bold=True)
    sheet.label((x, y + 10.5, 32, 5), heading(side), 11, bold=True)
    sheet.label((x + 32, y + 10.5, width - 32, 5), person.character["player"], 9, align=1, ink=GREY)
    top = y + 16.5
    for index, (value, opened) in enumerate(cells(person, side, secret)):
        row, column = divmod(index, card.COLUMNS)
        left, upper = x + column * CELL_WIDTH, top + row * CELL_HEIGHT
        box = (left, upper, CELL_WIDTH, CELL_HEIGHT)
        sheet.box(box, fill=_SPENT if opened else None)
        # Small, and not bold: a strip of tape must hide it.
        sheet.label(box, str(value), 13, align=0.5, ink=GREY if opened else BLACK)
        if opened:
            sheet.rule((left, upper + CELL_HEIGHT), (left + CELL_WIDTH, upper), BLACK)
    below = top + card.ROWS * CELL_HEIGHT
    sheet.label((x, below + 1, width, 3.6), _legend(side), 7.5)
    traits = [heading(trait) for trait in SKILLS if person.character.get(trait)]
    notes = traits + [person.source()]
    if not card.left(_side(person, side)):
        notes.append(_("this side is refilled"))
    sheet.label((x, below + 4.8, width, 3.6), " · ".join(filter(None, notes)), 7, ink=GREY)


def _page(sheet: Sheet, rows: int, advice: str, fold: bool) -> None:
    sheet.new_page()
    sheet.label((MARGIN, TOP - 8, INNER, 7), f"{sheet.game} · {advice}", 8, ink=GREY)
    bottom = TOP + rows * FACE_HEIGHT
    for row in range(rows + 1):
        y = TOP + row * FACE_HEIGHT
        sheet.rule((MARGIN, y), (WIDTH - MARGIN, y))
    for x in (MARGIN, WIDTH - MARGIN):
        sheet.rule((x, TOP), (x, bottom))
    sheet.rule((WIDTH / 2, TOP), (WIDTH / 2, bottom), RULE, dash=1.5 if fold else 0)


def cards(order: Order) -> Sheet:
    people, secret = order.people, order.game.secret
    sheet = Sheet(order.game.title, _("Cards"), footer=False)
    if order.duplex:
        advice = _(
            "Print two-sided, flipped on the long edge. Cut out, and tape over the white cells."
        )
        for start in range(0, len(people), 2 * ROWS):
            batch = people[start : start + 2 * ROWS]
            for back, side in enumerate(SIDES):
                _page(sheet, (len(batch) + 1) // 2, advice, fold=False)
                for place, person in enumerate(batch):
                    x = MARGIN + (place + back) % 2 * FACE_WIDTH
                    _face(sheet, x, TOP + place // 2 * FACE_HEIGHT, person, side, secret)
        return sheet
    advice = _("Cut along the solid lines, fold along the dashes, and tape over the white cells.")
    for start in range(0, len(people), ROWS):
        batch = people[start : start + ROWS]
        _page(sheet, len(batch), advice, fold=True)
        for row, person in enumerate(batch):
            for column, side in enumerate(SIDES):
                x, y = MARGIN + column * FACE_WIDTH, TOP + row * FACE_HEIGHT
                _face(sheet, x, y, person, side, secret)
    return sheet
