"""Saving what was made, file by file, so that one that is open elsewhere stops no other."""

import contextlib
from collections.abc import Iterable, Iterator
from pathlib import Path

from larpbadge import language
from larpbadge.errors import Refusal
from larpbadge.files import write_atomically
from larpbadge.language import _


@contextlib.contextmanager
def written_in(wanted: str) -> Iterator[None]:
    """Paper is in the game's language, even where the master's console speaks the other."""
    spoken = language.current()
    language.use(wanted)
    try:
        yield
    finally:
        language.use(spoken)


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


def save_all(made: Iterable[tuple[Path, bytes, str]]) -> None:
    """Save each file, and print its path and what it holds."""
    failures = []
    for path, data, about in made:
        try:
            _save(path, data)
        except Refusal as refusal:
            failures.append(str(refusal))
        else:
            print(f"{path}: {about}")
    if failures:
        raise Refusal("\n".join(failures))
