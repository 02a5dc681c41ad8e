"""The report, as `larpbadge report` writes it, made afresh whenever a badge has been read."""

import functools
import threading
from http import HTTPStatus
from pathlib import Path

from flask import Blueprint, Response, abort, request

from larpbadge import language
from larpbadge.desk.frame import can_wait, show
from larpbadge.desk.transfer import download, standalone_page
from larpbadge.desk.workplace import here
from larpbadge.game.folder import open_game
from larpbadge.printing.documents import Printed
from larpbadge.report import making

view = Blueprint("chronicle", __name__)

_working = threading.Lock()  # a reload waits for the first answer, and takes it from the cache


@functools.lru_cache(maxsize=1)
def _made(folder: Path, _stamp: str, _language: str) -> Printed:
    game = open_game(folder)
    return making.make(game) if making.has_record(game) else Printed([], [])


def _report() -> Printed:
    with _working:
        return _made(here().folder, here().full_stamp(), language.current())


@view.get("/chronicle")
def shown() -> str:
    here().game()  # its mistakes are told at once
    return show("chronicle", report=_report() if can_wait() else None)


@view.get("/chronicle/<name>")
def file(name: str) -> Response:
    for made in _report().files:
        if made.name == name:
            framed = "version" in request.args and name.endswith(".html")
            return standalone_page(made.data) if framed else download(name, made.data)
    abort(HTTPStatus.NOT_FOUND)
