"""A game folder as one zip, and back."""

import io
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

from larpbadge.errors import Refusal
from larpbadge.files import MEGABYTE, read_file, too_large
from larpbadge.game.folder import CONFIG, KEY
from larpbadge.language import _

LARGEST = 200 * MEGABYTE  # packed or unpacked
_MOST_FILES = 20_000
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)


def _is_passing(path: Path) -> bool:
    """Locks, drafts and a spreadsheet's temporary files."""
    return path.suffix == ".lock" or any(part.startswith((".", "~$")) for part in path.parts)


def pack(folder: Path) -> bytes:
    names = sorted(path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    names = [name for name in names if not _is_passing(name)]
    if len(names) > _MOST_FILES or sum((folder / name).stat().st_size for name in names) > LARGEST:
        message = _(
            "{folder} holds too much for a backup: the limit is {limit} MB. Move out what the "
            "game does not need."
        )
        raise Refusal(message.format(folder=folder, limit=LARGEST // MEGABYTE))
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name in names:
            archive.writestr(f"{folder.name}/{name.as_posix()}", read_file(folder / name, LARGEST))
    return packed.getvalue()


@contextmanager
def unpacked(name: str, data: bytes) -> Iterator[Path]:
    """The game folder in a zip, for the length of the block. The zip may be made by hand."""
    with tempfile.TemporaryDirectory() as scratch:
        try:
            # Russian Windows writes the names in its own zips in this code page.
            with zipfile.ZipFile(io.BytesIO(data), metadata_encoding="cp866") as archive:
                root = _game_in(archive, name)
                archive.extractall(scratch)  # which keeps every name inside the folder
        except _DAMAGE:
            message = _("{file} is not a whole zip. Choose a backup that the desk has saved.")
            raise Refusal(message.format(file=name)) from None
        yield Path(scratch, root)


def _game_in(archive: zipfile.ZipFile, name: str) -> PurePosixPath:
    members = archive.infolist()
    if len(members) > _MOST_FILES or sum(member.file_size for member in members) > LARGEST:
        raise too_large(Path(name), LARGEST // MEGABYTE, _("MB unpacked"))
    paths = {PurePosixPath(member.filename) for member in members}
    roots = [path.parent for path in paths if path.name == CONFIG and path.parent / KEY in paths]
    if len(roots) != 1 or roots[0].is_absolute() or ".." in roots[0].parts or ":" in str(roots[0]):
        message = _("{file} does not hold one game. Choose a backup that the desk has saved.")
        raise Refusal(message.format(file=name))
    return roots[0]


def restore(source: Path, folder: Path) -> None:
    """Into a new folder, which is not a game until it is whole."""
    shutil.copytree(source, folder, ignore=shutil.ignore_patterns(CONFIG))
    shutil.copy(source / CONFIG, folder)
