"""Saving what was made, file by file, so that one that is open elsewhere stops no other."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from larpbadge.errors import Refusal
from larpbadge.files import write_atomically
from larpbadge.language import _


class Made(NamedTuple):
    name: str  # of the file
    data: bytes
    about: str


class Printed(NamedTuple):
    files: list[Made]
    warnings: list[str]


def _save(path: Path, data: bytes) -> None:
    try:
        write_atomically(path, data)
    except Refusal as refusal:
        if not (isinstance(refusal.__cause__, PermissionError) and path.is_file()):
            raise
        raise Refusal(
            _(
                "{path} was left as it was: it is open in another program, such as Excel or a PDF "
                "viewer, or is read-only. Close it and run the command again."
            ).format(path=path)
        ) from None


def save_all(folder: Path, made: Iterable[Made]) -> None:
    """Save each file, and print its path and what it holds."""
    failures = []
    for name, data, about in made:
        path = folder / name
        try:
            _save(path, data)
        except Refusal as refusal:
            failures.append(str(refusal))
        else:
            print(f"{path}: {about}")
    if failures:
        raise Refusal("\n".join(failures))
