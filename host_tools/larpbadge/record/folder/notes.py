"""Notes: what the desk did or was told that no journal shows. Each file is written once."""

import json
import secrets
from pathlib import Path
from typing import Any

from badge.store import records
from larpbadge.errors import Refusal
from larpbadge.files import read_file, write_atomically
from larpbadge.record.folder.reads import Unreadable

# Each has "kind" and the stamp "at". docs/formats.md lists the kinds and their keys.
Note = dict[str, Any]


def new_name(at: int) -> str:
    return f"notes/{at}-{secrets.token_hex(4)}.txt"


def write(path: Path, notes: list[Note]) -> None:
    # Text typed in a terminal may hold bytes that are not UTF-8.
    text = json.dumps(notes, ensure_ascii=False).encode(errors="replace")
    write_atomically(path, records.seal(json.loads(text)))


def notes_in(path: Path) -> list[Note]:
    try:
        notes = records.unseal(read_file(path))
    except (Refusal, OSError) as error:
        raise Unreadable from error
    if not isinstance(notes, list):
        raise Unreadable
    return notes
