"""House's columns of the roster."""

from collections.abc import Callable
from functools import partial
from typing import Literal, NotRequired, TypedDict

from larpbadge.game.cast import Character
from larpbadge.game.part import Dialect, Shown
from larpbadge.games.house import mixes
from larpbadge.games.house.strength import Presets, strength_words
from larpbadge.language import _, pgettext
from larpbadge.tables.table import Row
from larpbadge.tables.values import Words
from larpbadge.tables.words import Term

Side = Literal["armed", "unarmed"]
SIDES: tuple[Side, ...] = ("armed", "unarmed")
COLUMNS = {
    "strength": Term("a roster's header", "strength"),
    "armed": Term("a roster's header", "armed"),
    "unarmed": Term("a roster's header", "unarmed"),
    "fighter": Term("a roster's header", "fighter"),
    "adult": Term("a roster's header", "adult"),
    "armed_grid": Term("a roster's header", "armed_grid"),
    "unarmed_grid": Term("a roster's header", "unarmed_grid"),
}
_HIGHEST_CELL = {"armed": 4, "unarmed": 1}
_DASHES = ("-", "–", "—")


class Card(TypedDict):
    armed: list[int]  # how many cells hold 0, 1, 2, 3 and 4
    unarmed: list[int]
    fighter: bool
    adult: bool
    grid: NotRequired[dict[str, str]]  # a side's exact digits


class HouseCharacter(Character, Card):
    pass


class CardReader:
    def __init__(self, presets: Presets, cells: int, dialect: Dialect) -> None:
        self._cells = cells
        self._presets = {
            name: {side: mixes.resized(mix, cells) for side, mix in preset.items()}
            for name, preset in presets.items()
        }
        self._dialect = dialect
        self._strengths = Words(strength_words(presets), dialect.words)

    def readers(self) -> dict[str, Callable[[str], object]]:
        return {
            "strength": self._strength,
            "fighter": self._dialect.flag,
            "adult": self._dialect.flag,
            **{side: partial(self._mix, side) for side in SIDES},
            **{f"{side}_grid": partial(self._grid, side) for side in SIDES},
        }

    def _strength(self, text: str) -> str | None:
        return None if text in _DASHES else self._strengths.read(text)

    def _mix(self, side: Side, text: str) -> list[int] | None:
        if text in _DASHES:
            return None
        preset = None if text[0].isdigit() else self._strengths.get(text)
        if preset:
            return list(self._presets[preset][side])
        return (mixes.armed_mix if side == "armed" else mixes.unarmed_mix)(text, self._cells)

    def _grid(self, side: Side, text: str) -> str | None:
        return (
            None
            if self._dialect.is_no(text)
            else mixes.grid(text, _HIGHEST_CELL[side], self._cells)
        )

    def card(self, row: Row) -> Card:
        preset = self._presets[row.read("strength", self._strength) or "average"]
        card: Card = {
            "armed": list(preset["armed"]),
            "unarmed": list(preset["unarmed"]),
            "fighter": bool(row.read("fighter", self._dialect.flag)),
            "adult": bool(row.read("adult", self._dialect.flag)),
        }
        for side in SIDES:
            mix = row.read(side, partial(self._mix, side))
            card[side] = mix or card[side]
            if digits := row.read(f"{side}_grid", partial(self._grid, side)):
                card.setdefault("grid", {})[side] = digits
                card[side] = [digits.count(str(value)) for value in range(_HIGHEST_CELL[side] + 1)]
                if mix not in (None, card[side]):
                    row.wrong(
                        side,
                        _(
                            "the exact grid holds {mix}, which differs. Clear one of the two."
                        ).format(mix="/".join(map(str, card[side]))),
                    )
        return card


def show(card: Card, shown: Shown) -> None:
    shown.cells[pgettext("a column heading", "armed")] = "/".join(map(str, card["armed"]))
    shown.cells[pgettext("a column heading", "unarmed")] = str(card["unarmed"][1])
    flags = ["fighter"] * card["fighter"] + ["adult"] * card["adult"]
    flags += [f"{side}_grid" for side in card.get("grid", ())]
    shown.notes += [COLUMNS[key].label().lower() for key in flags]
