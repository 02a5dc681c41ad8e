"""A paper card for each character, to play on if the badge fails."""

import random
from collections.abc import Iterator
from hashlib import sha256
from typing import cast

from badge.body.rules import BodyRules
from badge.games.own.body import OwnRules
from badge.games.own.chance import stock
from badge.games.own.keys import DEAD
from badge.games.own.look import Look
from badge.games.own.types import Chance, OwnCharacter
from badge.screen.words import clock
from badge.store.types import Settings
from larpbadge.game.cast import name_key
from larpbadge.game.folder import Game
from larpbadge.games.own.folder import Folder
from larpbadge.games.own.packing import opened
from larpbadge.games.own.printed.wording import Wording
from larpbadge.games.own.rules import COMING_BACK, MONSTER, Rules
from larpbadge.language import _
from larpbadge.printing.part import Order
from larpbadge.printing.people import Person
from larpbadge.printing.sheet import BLACK, GREY, INNER, MARGIN, WIDTH, Sheet

_ROW = 6.5
_HALF = INNER / 2
_CELL = 8.0
_MOST_CELLS = 200  # of one covered card


def _look(game: Game, rules: Rules, person: Person) -> tuple[Look, int]:
    """The character as last read, under today's rules, and the game time of that read."""
    who, settings = cast(OwnCharacter, person.character), cast(Settings, game.settings)
    engine = OwnRules(BodyRules(settings), who, "paper", opened(rules.data))
    saved = person.last.reading.saved if person.last else None
    now = saved.now if saved else 0
    body = engine.settle(person.last.body if person.last else {}, now)
    return engine.look(body), body.get("paused", now)


def covered_cells(seen: Look, card: Chance, secret: bytes) -> list[int]:
    """The numbers of the results that remain. The same state gives the same shuffle."""
    left, gone = stock(seen, card)
    pool = [number for number, count in enumerate(left, 1) for _ in range(count)]
    about = f"/paper/{name_key(seen.character['name'])}/{card['key']}/{gone}"
    random.Random(sha256(secret + about.encode()).digest()).shuffle(pool)
    return pool[:_MOST_CELLS]


def _entries(rules: Rules, seen: Look, now: int) -> Iterator[tuple[str, str, bool | None]]:
    """A label, what is written beside it, and whether its box is ticked (None: it has none)."""
    words = Wording(rules)
    for key, counter in rules.counters.items():
        if not counter.get("hidden"):
            yield counter["label"], f"{seen.count(key)}  →", None
    for key, condition in rules.conditions.items():
        if condition.get("hidden") or (key == COMING_BACK and MONSTER not in seen.character):
            continue
        note = ""
        if key in seen.due or seen.held.get(key):
            left = seen.due[key] - now if key in seen.due else seen.held[key]
            said = _("{time} left") if key in seen.due else _("stopped at {time}")
            note = said.format(time=clock(left))
        elif "lasts" in condition and key != DEAD or "then" in condition:
            note = _("{time}, from:").format(time=words.time(condition["lasts"]))
        yield words.condition(key), note, seen.holds(key)
    for key, action in rules.actions.items():
        if "once" in action and not (action.get("hidden") or action.get("master")):
            yield action["label"], _("only once"), key in seen.own.get("used", "").split()


def _entry(sheet: Sheet, x: float, y: float, entry: tuple[str, str, bool | None]) -> None:
    label, note, ticked = entry
    if ticked is not None:
        sheet.box((x, y + 1.4, 3.6, 3.6))
        sheet.label((x, y + 1.4, 3.6, 3.6), "×" if ticked else "", 11, bold=True, align=0.5)
    sheet.label((x + 5, y, 38, _ROW), label, 10, bold=ticked is not False)
    sheet.label((x + 44, y, 30, _ROW), note, 9, ink=BLACK if ticked is not False else GREY)
    sheet.rule((x + 44, y + _ROW - 0.8), (x + _HALF - 4, y + _ROW - 0.8))


def _covered(sheet: Sheet, card: Chance, cells: list[int]) -> None:
    legend = " · ".join(f"{n} {result['label']}" for n, result in enumerate(card["results"], 1))
    text = _("{card}: tape over the cells. {legend}").format(card=card["label"], legend=legend)
    across = int(INNER // _CELL)
    sheet.need(12 + -(-len(cells) // across) * _CELL)
    top = sheet.write(MARGIN, sheet.top + 1, sheet.wrap(text, INNER, 8.5), 8.5) + 1
    for index, number in enumerate(cells):
        row, column = divmod(index, across)
        box = (MARGIN + column * _CELL, top + row * _CELL, _CELL, _CELL)
        sheet.box(box)
        sheet.label(box, str(number), 10, align=0.5)
    sheet.top = top + -(-len(cells) // across) * _CELL


def cards(order: Order) -> Sheet:
    rules = order.game.part(Folder).rules
    sheet = Sheet(order.game.title, _("Character cards"))
    sheet.new_page()
    for person in order.people:
        seen, now = _look(order.game, rules, person)
        entries = list(_entries(rules, seen, now))
        covered = [each for each in rules.chances.values() if each["kind"] == "card"]
        rows = -(-len(entries) // 2)
        sheet.need(18 + min(rows, 30) * _ROW + 24 * len(covered))
        roles = [r.label for r in rules.roles.values() if r.name in seen.character.get("roles", ())]
        notes = [person.character["player"], *roles, person.source()]
        sheet.label((MARGIN, sheet.top, _HALF, 9), person.name, 14, bold=True)
        about = " · ".join(filter(None, notes))
        sheet.label((MARGIN + _HALF, sheet.top, _HALF, 9), about, 9, align=1, ink=GREY)
        sheet.top += 10
        for row in range(rows):
            sheet.need(_ROW)
            for column, entry in enumerate(entries[row::rows]):
                _entry(sheet, MARGIN + column * _HALF, sheet.top, entry)
            sheet.top += _ROW
        for card in covered:
            _covered(sheet, card, covered_cells(seen, card, order.game.secret))
        sheet.rule((MARGIN, sheet.top + 4), (WIDTH - MARGIN, sheet.top + 4), BLACK, dash=1.5)
        sheet.top += 7
    return sheet
