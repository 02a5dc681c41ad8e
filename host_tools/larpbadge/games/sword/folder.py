"""What Sword adds to a game folder."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import cast

from larpbadge.game.cast import Character
from larpbadge.game.folder import Game
from larpbadge.game.part import Cargo, Part, Shown
from larpbadge.game.table_files import GameTable, sample_note
from larpbadge.games.sword import moves, roster, samples, settings
from larpbadge.games.sword.moves import KnownMove, Move
from larpbadge.language import N_, NP_, _
from larpbadge.tables.table import Row
from larpbadge.tables.words import Term

_MOVES = GameTable(Term("the name of a file", "moves"), lambda: [samples.moves()])


class Folder(Part):
    title = NP_("a rule set", "Sword")
    about = N_("Duels with five dice, the Line, shots, and wounds that bleed.")
    section = settings.SECTION
    columns = roster.COLUMNS
    rare_columns = ("moves",)
    words = (moves.LEVELS, moves.KINDS)
    tables = (_MOVES,)
    sample_columns = tuple(roster.COLUMNS)
    sample_rows = samples.ROWS

    def __init__(self, path: Path, played: bool) -> None:
        super().__init__(path, played)
        if not played:
            self.unread_columns = ("moves",)  # there is no table to check them against

    @cached_property
    def _moves_path(self) -> Path | None:
        return _MOVES.find(self.path) if self.played else None

    @cached_property
    def _table(self) -> tuple[list[Move], list[str]]:
        return moves.read_moves(self._moves_path, self.dialect) if self._moves_path else ([], [])

    @property
    def moves(self) -> list[Move]:
        return self._table[0]

    def warnings(self) -> list[str]:
        return self._table[1]

    def known_moves(self, character: Character) -> list[KnownMove]:
        fencer = cast(roster.SwordCharacter, character)
        return moves.moves_of(self.moves, fencer.get("moves", {})) if fencer["level"] else []

    @cached_property
    def _reader(self) -> roster.SkillsReader:
        return roster.SkillsReader(self.moves, self.dialect)

    def readers(self) -> Mapping[str, Callable[[str], object]]:
        return self._reader.readers()

    def character(self, row: Row) -> roster.Skills:
        return self._reader.skills(row)

    def pack(self, characters: Sequence[Character], cargo: Cargo) -> None:
        files = [moves.moves_file(self.known_moves(each)) for each in characters]
        cargo.load["moves"] = [file[0] if file else None for file in files]
        cargo.files.update(filter(None, files))
        for character in cargo.characters:
            character.pop("moves", None)

    def show(self, character: Character, shown: Shown) -> None:
        roster.show(cast(roster.SwordCharacter, character), shown)

    def summary(self) -> list[str]:
        path = self._moves_path
        if not path:
            return []
        note = sample_note() if _MOVES.is_sample(path) else ""
        return [_("Fencing moves: ") + f"{len(self.moves)}, {path}{note}"]

    def create(self, start: str) -> None:
        _MOVES.create(self.path, samples.moves())

    def next_steps(self) -> list[str]:
        step = _("For spoken fencing, put your game's moves in {file}.")
        return [step.format(file=self._moves_path.name)] if self._moves_path else []


def all_moves(game: Game) -> list[Move]:
    return game.part(Folder).moves


def known_moves(game: Game, character: Character) -> list[KnownMove]:
    return game.part(Folder).known_moves(character)
