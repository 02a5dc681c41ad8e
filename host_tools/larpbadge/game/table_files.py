"""The tables in a game folder: finding the master's own, and telling it from the sample."""

import csv
import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from larpbadge import language
from larpbadge.errors import Refusal
from larpbadge.files import read_file, write_atomically
from larpbadge.language import _, pgettext
from larpbadge.tables.sources import SUFFIXES
from larpbadge.tables.text import alike
from larpbadge.tables.words import OwnTerm, Term

SampleCell = str | Term | OwnTerm
_OTHER_SPREADSHEETS = (".numbers", ".gsheet", ".fods", ".et")
_LARGEST_SAMPLE = 10_000  # bytes


def sample_csv(rows: Sequence[Sequence[SampleCell]]) -> bytes:
    """As the spoken language's Excel opens it on a double click: a BOM, and its own separator."""
    out = io.StringIO()
    csv.writer(
        out, delimiter=pgettext("what Excel puts between the cells of a CSV", ",")
    ).writerows([cell if isinstance(cell, str) else cell.label() for cell in row] for row in rows)
    return out.getvalue().encode("utf-8-sig")


def sample_note() -> str:
    return _(" (the sample: replace it with your own)")


def tables_in(folder: Path) -> list[Path]:
    return sorted(
        path
        for path in folder.iterdir()
        if path.suffix.lower() in SUFFIXES and not path.name.startswith(("~$", "."))
        if path.is_file()
    )


@dataclass(frozen=True)
class GameTable:
    stem: Term  # its file's name, without the extension
    samples: Callable[[], list[bytes]]  # all that `new` may write in the language being spoken

    def is_named(self, path: Path) -> bool:
        # Windows hides extensions, so a renamed file is often roster.xlsx.xlsx.
        stem = Path(path.stem)
        written = stem.stem if stem.suffix.lower() in SUFFIXES else stem.name
        return alike(written) in map(alike, self.stem.spellings())

    def is_sample(self, path: Path) -> bool:
        """Is this a table as `new` wrote it? Git may have changed its line ends."""
        if path.stat().st_size > _LARGEST_SAMPLE:
            return False
        lines = read_file(path).splitlines()
        for code in language.LANGUAGES:
            with language.speaking(code):
                if any(lines == sample.splitlines() for sample in self.samples()):
                    return True
        return False

    def find(self, folder: Path) -> Path | None:
        """The master's own file; the sample only while there is no other."""
        found = [path for path in tables_in(folder) if self.is_named(path)]
        if len(found) > 1:
            found = [path for path in found if not self.is_sample(path)] or found[:1]
        if len(found) > 1:
            names = ", ".join(path.name for path in found)
            raise Refusal(
                _("{folder} holds {names}, and only one can be read. Move the others out.").format(
                    folder=folder, names=names
                )
            )
        return found[0] if found else None

    def unread_warnings(self, folder: Path, read: Path) -> list[str]:
        """For a file that has this table's name and is of a kind that we cannot read."""
        text = _("{read} was read, not {file}. Export that file as xlsx or CSV, into this folder.")
        return [
            text.format(read=read.name, file=path.name)
            for path in sorted(folder.iterdir())
            if path.suffix.lower() not in SUFFIXES
            and path.suffix
            and (self.is_named(path) or path.suffix.lower() in _OTHER_SPREADSHEETS)
        ]

    def create(self, folder: Path, sample: bytes) -> None:
        if not any(map(self.is_named, tables_in(folder))):
            write_atomically(folder / f"{self.stem.labels()[0]}.csv", sample)
