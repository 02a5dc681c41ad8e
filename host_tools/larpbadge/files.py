"""Reading and saving the files of a game folder."""

import contextlib
import os
import secrets
import stat
import time
from pathlib import Path

from larpbadge.errors import Refusal
from larpbadge.language import tr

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
            tr(
                f"Cannot save {path}: {error.strerror}. Close it in other programs, and check "
                "the free space and that the folder is not read-only.",
                f"Не удалось сохранить {path}: {error.strerror}. Закройте файл в других "
                "программах, проверьте свободное место и права на запись в папку.",
            )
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
            raise Refusal(
                tr(
                    f"{path} is a folder. Name the file itself.",
                    f"{path} — это папка. Укажите сам файл.",
                )
            )
        if status.st_size > limit:
            raise too_large(path, limit // MEGABYTE, "MB", "МБ")
        with open(path, "rb") as file:
            data = file.read(limit + 1)
    except (FileNotFoundError, NotADirectoryError):
        raise Refusal(
            tr(
                f"There is no file {path}. Check its name and folder.",
                f"Файла {path} нет. Проверьте имя и папку.",
            )
        ) from None
    except PermissionError:
        raise Refusal(
            tr(
                f"{path} is locked, or you may not read it. If it is open in Excel, "
                "save and close it there, then try again.",
                f"Файл {path} занят или закрыт для чтения. Если он открыт в Excel, "
                "сохраните и закройте его, затем повторите.",
            )
        ) from None
    if len(data) > limit:
        raise too_large(path, limit // MEGABYTE, "MB", "МБ")
    return data


def too_large(path: Path, limit: int, english_unit: str, russian_unit: str) -> Refusal:
    spaced = f"{limit:,}".replace(",", " ")
    return Refusal(
        tr(
            f"{path.name} is too large: the limit is {limit:,} {english_unit}. "
            "Copy only what the game needs into a new file.",
            f"Файл {path.name} слишком велик: предел — {spaced} {russian_unit}. "
            "Скопируйте в новый файл только то, что нужно для игры.",
        )
    )
