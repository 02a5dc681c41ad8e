"""Reading and saving the files of a game folder."""

import contextlib
import os
import secrets
import stat
import time
from pathlib import Path

from larpbadge.errors import Refusal
from larpbadge.language import _, pgettext

MEGABYTE = 1_000_000
MAX_FILE_BYTES = 30 * MEGABYTE


def write_atomically(path: Path, data: bytes) -> None:
    """Save a file so that a kill or a power cut leaves the old content or the new, whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(6)}.tmp")
    try:
        with open(draft, "xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _replace(draft, path)
    except OSError as error:
        raise Refusal(
            _(
                "Cannot save {path}: {reason}. Close it in other programs, and check the free "
                "space and that the folder is not read-only."
            ).format(path=path, reason=error.strerror)
        ) from error
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()
    with contextlib.suppress(OSError):  # Windows cannot open a folder, and needs no such flush
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _replace(draft: Path, path: Path) -> None:
    # On Windows a virus scanner or a reader holds a file for a moment, and the rename fails.
    for pause in (0.02, 0.1, 0.4):
        try:
            return os.replace(draft, path)
        except PermissionError:
            time.sleep(pause)
    os.replace(draft, path)


def read_file(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    """A file's bytes, or a refusal that says what to do."""
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise Refusal(_("{path} is a folder. Name the file itself.").format(path=path))
        if status.st_size > limit:
            raise too_large(path, limit // MEGABYTE, _("MB"))
        with open(path, "rb") as file:
            data = file.read(limit + 1)
    except (FileNotFoundError, NotADirectoryError):
        raise Refusal(
            _("There is no file {path}. Check its name and folder.").format(path=path)
        ) from None
    except PermissionError:
        raise Refusal(
            _(
                "{path} is locked, or you may not read it. If it is open in Excel, save and close "
                "it there, then try again."
            ).format(path=path)
        ) from None
    if len(data) > limit:
        raise too_large(path, limit // MEGABYTE, _("MB"))
    return data


def too_large(path: Path, limit: int, unit: str) -> Refusal:
    grouped = f"{limit:,}".replace(",", pgettext("between the thousands of a number", ","))
    return Refusal(
        _(
            "{file} is too large: the limit is {limit} {unit}. "
            "Copy only what the game needs into a new file."
        ).format(file=path.name, limit=grouped, unit=unit)
    )
