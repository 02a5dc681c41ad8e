"""The PDFs of `larpbadge print`, made afresh whenever the game has changed."""

import functools
import threading
from http import HTTPStatus
from pathlib import Path

from flask import Blueprint, Response, abort, request

from larpbadge import language
from larpbadge.desk.frame import can_wait, show
from larpbadge.desk.transfer import download
from larpbadge.desk.workplace import here
from larpbadge.game.folder import open_game
from larpbadge.language import _
from larpbadge.loopback import body
from larpbadge.printing.documents import Printed, make
from larpbadge.printing.output import save_all

view = Blueprint("paper", __name__)

_working = threading.Lock()  # a reload waits for the first answer, and takes it from the cache


@functools.lru_cache(maxsize=4)
def _made(folder: Path, who: str, duplex: bool, _stamp: str, _language: str) -> Printed:
    return make(open_game(folder), [who] if who else [], duplex=duplex)


def _printed(who: str, duplex: bool) -> Printed:
    with _working:
        return _made(here().folder, who, duplex, here().full_stamp(), language.current())


def _asked() -> tuple[str, bool]:
    return request.args.get("who", ""), "duplex" in request.args


@view.get("/paper")
def paper() -> str:
    who, duplex = _asked()
    names = [character["name"] for character in here().game().cast().characters]
    who = who if who in names else ""  # renamed since it was chosen
    return show(
        "paper",
        names=names,
        who=who,
        duplex=duplex,
        printed=_printed(who, duplex) if can_wait() else None,
    )


@view.get("/paper/<name>")
def pdf(name: str) -> Response:
    for made in _printed(*_asked()).files:
        if made.name == name:
            return download(name, made.data, attachment=False)
    abort(HTTPStatus.NOT_FOUND)


@view.post("/api/paper/save")
def save() -> dict[str, str]:
    folder = here().folder / "print"
    save_all(folder, _printed(str(body().get("who", "")), body().get("duplex") is True).files)
    return {"said": _("Saved in {folder}").format(folder=folder)}
