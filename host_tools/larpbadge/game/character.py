"""One row of a roster to a character."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from larpbadge.game import values
from larpbadge.game.cast import Character, name_key
from larpbadge.game.config import Config
from larpbadge.game.vocabulary import (
    GOLD_FEINTS,
    LEVELS,
    ROSTER_COLUMNS,
    SILVER_FEINTS,
    STRENGTHS,
    YES_NO,
    label,
)
from larpbadge.games.sword.moves import Move
from larpbadge.language import _
from larpbadge.tables.mistakes import Mistake, did_you_mean
from larpbadge.tables.table import Row
from larpbadge.tables.text import quote

MAX_NAME = 60
MAX_COUNT = 99
_FLAGS = ("fighter", "adult", "military")
_FEINTS = (*SILVER_FEINTS, *GOLD_FEINTS)
_RANKS = (None, *LEVELS)
_HIGHEST_CELL = {"armed": 4, "unarmed": 1}
_COUNTED_MOVE = re.compile(r"(.+?)(?: ?[:=×*] ?| [xх] ?| - | ?\(| )(-?[0-9]+)\)?")


def _name(text: str) -> str:
    if text.count('"') % 2 and '"' in (text[0], text[-1]):
        raise Mistake(
            _("{text} has an unclosed quote. Close or remove it.").format(text=quote(text))
        )
    if "\ufffd" in text or re.fullmatch(r"[? ]*\?{4}[? ]*", text):
        raise Mistake(
            _("{text} lost its letters when saved. Save the original as xlsx.").format(
                text=quote(text)
            )
        )
    return values.short_text(text, MAX_NAME)


class CharacterReader:
    """How this game reads each column."""

    def __init__(self, config: Config, moves: list[Move]) -> None:
        self._presets = config.presets
        self._moves = {name_key(move["name"]): move for move in moves}
        self._yes_no = values.Words(YES_NO, config.words)
        self._levels = values.Words(LEVELS, config.words)
        self._strengths = values.Words(
            {name: STRENGTHS.get(name, (name, name)) for name in config.presets}, config.words
        )
        count = partial(values.whole_number, low=0, high=MAX_COUNT)
        optional: dict[str, Callable[[str], Any]] = {
            **dict.fromkeys(_FEINTS, count),
            "line": partial(values.whole_number, low=-9, high=9),
            "armed_grid": partial(values.grid, highest=_HIGHEST_CELL["armed"]),
            "unarmed_grid": partial(values.grid, highest=_HIGHEST_CELL["unarmed"]),
            "moves": self._counted_moves,
            "spare": str,
        }
        self._readers: dict[str, Callable[[str], Any]] = {
            "name": _name,
            "player": str,
            "strength": self._unless_dash(self._strengths.read),
            "armed": self._unless_dash(partial(self._mix, "armed", values.armed_mix)),
            "unarmed": self._unless_dash(partial(self._mix, "unarmed", values.unarmed_mix)),
            **dict.fromkeys(_FLAGS, lambda text: self._yes_no.read(text) == "yes"),
            "level": lambda text: (
                self._levels.get(text) or self._unless_no(self._levels.read)(text)
            ),
            **{key: self._unless_no(reader) for key, reader in optional.items()},
        }

    def _unless_no(self, reader: Callable[[str], Any]) -> Callable[[str], Any]:
        return lambda text: None if self._yes_no.get(text) == "no" else reader(text)

    @staticmethod
    def _unless_dash(reader: Callable[[str], Any]) -> Callable[[str], Any]:
        return lambda text: None if text in ("-", "–", "—") else reader(text)

    def _mix(self, side: str, reader: Callable[[str], list[int]], text: str) -> list[int]:
        preset = None if text[0].isdigit() else self._strengths.get(text)
        return list(self._presets[preset][side]) if preset else reader(text)

    def accepts(self, key: str, text: str) -> bool:
        if key in ("name", "player", "spare"):  # any text would do, which proves nothing
            return False
        try:
            return bool(text) and (self._readers[key](text) is not None or values.is_nothing(text))
        except Mistake:
            return False

    def _counted_moves(self, text: str) -> dict[str, int]:
        counts: dict[str, int] = {}
        problems = []
        for item in filter(None, map(str.strip, re.split("[,;|]", text))):
            try:
                name, count = self._counted_move(item)
                counts[name] = counts.get(name, 0) + count
                values.whole_number(str(counts[name]), 0, MAX_COUNT)
            except Mistake as mistake:
                problems.append(str(mistake))
        if problems:
            raise Mistake(" ".join(dict.fromkeys(problems)))
        return {name: count for name, count in counts.items() if count}

    def _counted_move(self, item: str) -> tuple[str, int]:
        counted = None if name_key(item) in self._moves else _COUNTED_MOVE.fullmatch(item[:200])
        name = counted[1] if counted else item
        move = self._moves.get(name_key(name))
        if move is None:
            raise Mistake(
                _(
                    "{name} is not in the table of moves. Add it to moves.csv, and separate moves "
                    "with commas."
                ).format(name=quote(name))
                + did_you_mean(name, (each["name"] for each in self._moves.values()))
            )
        if move["level"] != "steel":
            return move["name"], values.whole_number(counted[2], 0, MAX_COUNT) if counted else 1
        if counted:
            raise Mistake(
                _("{name} is a Steel move, unlimited for every fencer. Remove it here.").format(
                    name=quote(name)
                )
            )
        return move["name"], 0

    def character(self, row: Row) -> Character:
        given = {key: row.read(key, self._readers[key]) for key in row.cells}
        preset = self._presets[given.get("strength") or "average"]
        character: Character = {
            "name": given.get("name") or "",
            "player": given.get("player") or "",
            **{side: given.get(side) or list(preset[side]) for side in _HIGHEST_CELL},
            **{key: bool(given.get(key)) for key in _FLAGS},
            "level": given.get("level"),
            "feints": {key: given[key] for key in _FEINTS if given.get(key)},
            "line": given.get("line") or 0,
        }
        for side, highest in _HIGHEST_CELL.items():
            if digits := given.get(f"{side}_grid"):
                character.setdefault("grid", {})[side] = digits
                character[side] = [digits.count(str(value)) for value in range(highest + 1)]
                if given.get(side) not in (None, character[side]):
                    mix = "/".join(map(str, character[side]))
                    row.wrong(
                        side,
                        _(
                            "the exact grid holds {mix}, which differs. Clear one of the two."
                        ).format(mix=mix),
                    )
        character |= {key: given[key] for key in ("moves", "spare") if given.get(key)}
        level = row.cells.get("level", "")
        if character["level"] or not level or self._yes_no.get(level) == "no":
            self._check_level(row, character)  # an unreadable level is mistake enough
        return character

    def _check_level(self, row: Row, character: Character) -> None:
        needs = [
            (key, label(ROSTER_COLUMNS, key), "gold" if key in GOLD_FEINTS else "silver")
            for key in character["feints"]
        ]
        needs += [
            ("moves", name, self._moves[name_key(name)]["level"])
            for name in character.get("moves", ())
        ]
        for key, what, least in needs:
            if _RANKS.index(character["level"]) < _RANKS.index(least):
                enough = _(" or ").join(
                    label(LEVELS, level) for level in list(LEVELS)[_RANKS.index(least) - 1 :]
                )
                has = label(LEVELS, character["level"] or _("no level"))
                row.wrong(
                    key,
                    _(
                        "{what} needs {enough}, but this character has {has}. Raise the level or "
                        "remove it."
                    ).format(what=quote(what), enough=enough, has=has),
                )
