"""What House adds to a game folder."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import cast

from larpbadge.game.cast import Character
from larpbadge.game.part import Cargo, Part, Shown
from larpbadge.game.toml_file import Table, TomlFile
from larpbadge.games.house import mixes, roster, settings, strength
from larpbadge.games.house.strength import STRENGTHS
from larpbadge.language import N_, NP_
from larpbadge.tables.table import Row
from larpbadge.tables.words import YES_NO

_YES, _NO = YES_NO["yes"], YES_NO["no"]


class Folder(Part):
    title = NP_("a rule set", "House")
    about = N_("Fights that are settled by opening a cell of a covered card.")
    section = settings.SECTION
    toml_sections = ("strength",)
    columns = roster.COLUMNS
    rare_columns = ("armed_grid", "unarmed_grid")
    sample_columns = ("strength", "armed", "unarmed", "fighter", "adult")
    sample_rows = (
        {"strength": STRENGTHS["strong"], "fighter": _YES, "adult": _NO},
        {"strength": STRENGTHS["strong"], "adult": _YES},
        {"strength": STRENGTHS["average"], "adult": _YES},
        {"strength": STRENGTHS["weak"], "adult": _NO},
        {"armed": "7/11/13/9/2", "unarmed": "25", "adult": _YES},
        {"strength": STRENGTHS["average"], "fighter": _YES, "adult": _NO},
    )
    presets = strength.PRESETS
    cells = mixes.CELLS
    _has_ages = False  # a row of the roster says whether its character is an adult

    def configure(self, file: TomlFile, document: Table, changes: Mapping[str, object]) -> None:
        self.presets = strength.read_presets(file, document.get("strength", {}))
        self.cells = cast(int, changes.get("card_cells", mixes.CELLS))
        self.words = [strength.strength_words(self.presets)]

    @cached_property
    def _reader(self) -> roster.CardReader:
        return roster.CardReader(self.presets, self.cells, self.dialect)

    def readers(self) -> Mapping[str, Callable[[str], object]]:
        return self._reader.readers()

    def character(self, row: Row) -> roster.Card:
        self._has_ages = self._has_ages or "adult" in row.cells
        return self._reader.card(row)

    def pack(self, characters: Sequence[Character], cargo: Cargo) -> None:
        """Without ages everyone counts as a child, and a hint about adults would be noise."""
        if characters and self._has_ages:
            cargo.load["ages"] = True

    def show(self, character: Character, shown: Shown) -> None:
        roster.show(cast(roster.HouseCharacter, character), shown)

    def sample_toml(self) -> list[str]:
        return strength.sample_toml()
