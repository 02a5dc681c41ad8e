"""Saving over a master's file, and putting one aside."""

import time
from pathlib import Path

from larpbadge.errors import Refusal
from larpbadge.files import read_file, write_atomically
from larpbadge.game.toml_file import read_text
from larpbadge.language import _

OLD = "old"  # the folder of a game that keeps the files which were replaced


def with_line_feeds(text: str) -> str:
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def save_text(path: Path, text: str) -> None:
    """In UTF-8, with the line ends that the file had."""
    line_end = "\r\n" if path.exists() and "\r\n" in read_text(path) else "\n"
    write_atomically(path, with_line_feeds(text).replace("\n", line_end).encode())


def dated(folder: Path, stem: str, suffix: str) -> Path:
    """A free name in `folder` that tells the time."""
    name = f"{stem} {time.strftime('%Y-%m-%d %H.%M')}"
    path, number = folder / f"{name}{suffix}", 1
    while path.exists():
        number += 1
        path = folder / f"{name} ({number}){suffix}"
    return path


def keep_copy(path: Path) -> Path:
    copy = dated(path.parent / OLD, path.stem, path.suffix)
    write_atomically(copy, read_file(path))
    return copy


def put_aside(path: Path) -> Path:
    kept = dated(path.parent / OLD, path.stem, path.suffix)
    try:
        kept.parent.mkdir(exist_ok=True)
        return path.rename(kept)
    except OSError as error:
        message = _("{file} cannot be replaced ({reason}). If it is open in Excel, close it there.")
        raise Refusal(message.format(file=path.name, reason=error.strerror)) from error
