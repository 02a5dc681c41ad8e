"""Sword's columns of the roster."""

import re
from collections.abc import Callable
from functools import partial
from typing import NotRequired, TypedDict

from badge.games.sword.levels import FEINTS, GOLD_FEINTS
from larpbadge.game.cast import Character, name_key
from larpbadge.game.part import Dialect, Shown
from larpbadge.games.sword.moves import LEVELS as LEVELS
from larpbadge.games.sword.moves import Move
from larpbadge.language import _
from larpbadge.tables import values
from larpbadge.tables.mistakes import Mistake, did_you_mean
from larpbadge.tables.table import Row
from larpbadge.tables.text import quote
from larpbadge.tables.words import Term

MAX_COUNT = 99
COLUMNS = {
    "military": Term("a roster's header", "military"),
    "level": Term("a roster's header", "level"),
    "dodge": Term("a roster's header", "dodge"),
    "false_attack": Term("a roster's header", "false_attack"),
    "left_hand": Term("a roster's header", "left_hand"),
    "disarm": Term("a roster's header", "disarm"),
    "stun": Term("a roster's header", "stun"),
    "line": Term("a roster's header", "line"),
    "moves": Term("a roster's header", "moves"),
}
_RANKS = (None, *LEVELS)
_COUNTED_MOVE = re.compile(r"(.+?)(?: ?[:=×*] ?| [xх] ?| - | ?\(| )(-?[0-9]+)\)?")


class Skills(TypedDict):
    military: bool
    level: str | None  # None: no fencer
    feints: dict[str, int]
    line: int
    moves: NotRequired[dict[str, int]]  # the counted ones


class SwordCharacter(Character, Skills):
    pass


class SkillsReader:
    def __init__(self, moves: list[Move], dialect: Dialect) -> None:
        self._dialect = dialect
        self._moves = {name_key(move["name"]): move for move in moves}
        self._levels = values.Words(LEVELS, dialect.words)
        self._count = dialect.unless_no(partial(values.whole_number, low=0, high=MAX_COUNT))
        self._line = dialect.unless_no(partial(values.whole_number, low=-9, high=9))

    def readers(self) -> dict[str, Callable[[str], object]]:
        return {
            "military": self._dialect.flag,
            "level": self._level,
            "line": self._line,
            "moves": self._dialect.unless_no(self._counted_moves),
            **dict.fromkeys(FEINTS, self._count),
        }

    def _level(self, text: str) -> str | None:
        return self._levels.get(text) or self._dialect.unless_no(self._levels.read)(text)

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

    def skills(self, row: Row) -> Skills:
        skills: Skills = {
            "military": bool(row.read("military", self._dialect.flag)),
            "level": row.read("level", self._level),
            "feints": {key: count for key in FEINTS if (count := row.read(key, self._count))},
            "line": row.read("line", self._line) or 0,
        }
        if moves := row.read("moves", self._dialect.unless_no(self._counted_moves)):
            skills["moves"] = moves
        level = row.cells.get("level", "")
        if skills["level"] or not level or self._dialect.is_no(level):
            self._check_level(row, skills)  # an unreadable level is mistake enough
        return skills

    def _check_level(self, row: Row, skills: Skills) -> None:
        needs = [
            (key, COLUMNS[key].label(), "gold" if key in GOLD_FEINTS else "silver")
            for key in skills["feints"]
        ]
        needs += [
            ("moves", name, self._moves[name_key(name)]["level"])
            for name in skills.get("moves", ())
        ]
        for key, what, least in needs:
            if _RANKS.index(skills["level"]) < _RANKS.index(least):
                enough = _(" or ").join(
                    LEVELS[level].label() for level in list(LEVELS)[_RANKS.index(least) - 1 :]
                )
                has = LEVELS[skills["level"]].label() if skills["level"] else _("no level")
                row.wrong(
                    key,
                    _(
                        "{what} needs {enough}, but this character has {has}. Raise the level or "
                        "remove it."
                    ).format(what=quote(what), enough=enough, has=has),
                )


def show(skills: Skills, shown: Shown) -> None:
    level = skills["level"]
    shown.cells[COLUMNS["level"].label()] = LEVELS[level].label() if level else ""
    shown.cells[COLUMNS["line"].label()] = f"{skills['line']:+}" if skills["line"] else ""
    if skills["military"]:
        shown.notes.append(COLUMNS["military"].label().lower())
    counted = [(COLUMNS[key].label().lower(), count) for key, count in skills["feints"].items()]
    counted += skills.get("moves", {}).items()
    shown.notes += [f"{what} {count}" for what, count in counted]
