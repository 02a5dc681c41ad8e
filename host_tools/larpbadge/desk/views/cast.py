"""The cast: taking a spreadsheet, showing how it was read, and settling what is in doubt."""

import re
from http import HTTPStatus

from flask import Blueprint, abort, request

from larpbadge.desk.frame import show
from larpbadge.desk.grid import Grid
from larpbadge.desk.transfer import launch, upload
from larpbadge.desk.workplace import here
from larpbadge.errors import Refusal
from larpbadge.files import MAX_FILE_BYTES
from larpbadge.game.editing import roster
from larpbadge.game.editing.files import OLD
from larpbadge.game.table_files import tables_in
from larpbadge.language import _
from larpbadge.loopback import body
from larpbadge.tables.sources import SUFFIXES

view = Blueprint("cast", __name__)


@view.get("/cast")
def cast() -> str:
    game = here().game()
    preview = game.preview()
    grid = Grid(preview)
    try:
        read, refusal = game.cast(), ""
    except Refusal as error:
        read, refusal = None, str(error)
    placed = tuple(note.text for note in preview.notes)
    others = [table for part in game.parts for table in part.tables]
    return show(
        "cast",
        preview=preview,
        grid=grid,
        cast=read,
        # Only what the grid does not show in its place.
        refusal="" if grid.mistakes else refusal,
        warnings=[text for text in read.warnings if not text.endswith(placed)] if read else [],
        listing=game.listing(read) if read and "listing" in request.args else None,
        strange_words=roster.strange_words(game, preview),
        may_be_headless=roster.may_be_headless(game, preview),
        headless=roster.is_headless(preview),
        ours={key: term.label() for key, term in game.columns.items()},
        tables=[path.name for path in tables_in(game.path) for t in others if t.is_named(path)],
        largest=MAX_FILE_BYTES,
        suffixes=",".join(SUFFIXES),
    )


@view.post("/api/cast/take")
def take() -> dict[str, str]:
    name, data = upload(MAX_FILE_BYTES)
    with here().editing:
        kept = roster.replace(here().game(), name, data)
    said = _("The former file is kept in the game's folder, under “{folder}”.")
    return {"said": said.format(folder=OLD) if kept else _("Saved")}


@view.post("/api/cast/sheet")
def choose_sheet() -> dict[str, str]:
    with here().editing:
        roster.choose_sheet(here().game(), str(body().get("sheet", "")))
    return {}


@view.post("/api/cast/column")
def choose_column() -> dict[str, str]:
    letter, header, key = (str(body().get(each, "")) for each in ("letter", "header", "key"))
    with here().editing:
        game = here().game()
        if not re.fullmatch("[A-Z]{1,3}", letter) or key not in [*game.columns, roster.IGNORE]:
            raise Refusal(_("This game has no such column. Reload the page."))
        roster.choose_column(game, letter, header, key)
    return {}


@view.post("/api/cast/word")
def add_word() -> dict[str, str]:
    with here().editing:
        roster.add_word(here().game(), str(body().get("word")), str(body().get("meaning")))
    return {}


@view.post("/api/cast/headless")
def headless() -> dict[str, str]:
    with here().editing:
        roster.set_headless(here().game(), body().get("headless") is True)
    return {}


@view.post("/api/cast/open")
def open_table() -> dict[str, str]:
    game = here().game()
    tables = {path.name: path for path in [*tables_in(game.path), game.roster_path()]}
    path = tables.get(str(body().get("file"))) or abort(HTTPStatus.NOT_FOUND)
    launch(path if path.suffix.lower() in SUFFIXES else path.parent)  # never a program
    return {"said": _("Save it when you are done, and this page will follow.")}
