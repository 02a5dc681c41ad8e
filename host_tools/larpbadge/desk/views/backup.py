"""Saving the whole game as one file, and adding such a file from another laptop."""

from pathlib import Path
from urllib.parse import quote

from flask import Blueprint, Response, send_from_directory

from larpbadge.desk import library
from larpbadge.desk.frame import show
from larpbadge.desk.transfer import upload
from larpbadge.desk.workplace import here
from larpbadge.errors import Refusal
from larpbadge.files import write_atomically
from larpbadge.game.editing.backup import LARGEST, pack, unpacked
from larpbadge.game.editing.files import dated
from larpbadge.gate.merge import merge

view = Blueprint("backup", __name__)


def _roster_elsewhere() -> Path | None:
    try:
        path = here().game().roster_path().resolve()
    except Refusal:  # a game with a mistake is backed up too
        return None
    return None if path.is_relative_to(here().folder) else path


@view.get("/backup")
def backup() -> str:
    return show(
        "backup",
        folder=here().folder,
        backups=library.backups(here().folder),
        largest=LARGEST,
        elsewhere=_roster_elsewhere(),
    )


@view.post("/api/backup/save")
def save() -> dict[str, str]:
    folder = here().folder
    path = dated(library.backup_folder(folder), folder.name, ".zip")
    with here().editing:
        write_atomically(path, pack(folder))
    return {"download": f"/backup/{quote(path.name)}"}


@view.post("/api/backup/merge")
def add() -> dict[str, str]:
    with unpacked(*upload(LARGEST)) as other:
        return {"said": "\n".join(merge(here().game(), other))}


@view.get("/backup/<name>")
def saved(name: str) -> Response:
    folder = library.backup_folder(here().folder)
    return send_from_directory(folder, name, mimetype="application/zip", as_attachment=True)
