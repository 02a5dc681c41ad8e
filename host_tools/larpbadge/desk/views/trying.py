"""Any character's badge in the browser, and the practice badge for players."""

import functools
import io
import zipfile
from pathlib import Path

from flask import Blueprint, Response, request

from larpbadge import language
from larpbadge.browser import badges, server
from larpbadge.browser.flash import Files
from larpbadge.desk.frame import can_wait, show
from larpbadge.desk.transfer import download
from larpbadge.desk.workplace import here
from larpbadge.errors import Refusal
from larpbadge.game.folder import open_game

view = Blueprint("try", __name__)


@functools.lru_cache(maxsize=4)
def _built(folder: Path, number: int, _stamp: str, _language: str) -> Files:
    game = open_game(folder)
    characters = game.cast().characters
    return badges.try_out(game, characters[number % len(characters)]["name"])


def _site(number: int) -> Files:
    """Of the character at this place in the cast. A name would not always fit in an address."""
    return _built(here().folder, number, here().stamp(), language.current())


@view.get("/try")
def try_out() -> str:
    game = here().game()
    cast = game.cast()
    names = [character["name"] for character in cast.characters]
    number = names.index(who) if (who := request.args.get("who", "")) in names else 0
    trouble = ""
    try:
        ready = can_wait() and bool(_site(number))
    except Refusal as refusal:  # MicroPython for the browser is missing
        ready, trouble = False, str(refusal)
    return show(
        "try",
        names=names,
        number=number,
        facts=list(game.listing(cast)[number].items())[1:],  # all but the name
        spoilers=badges.spoilers(game),
        ready=ready,
        trouble=trouble,
        version=here().stamp(),
    )


@view.get("/try/<int:number>/<name>")
def file(number: int, name: str) -> Response:
    return server.response(_site(number), name)


@view.get("/try/practice.zip")
def practice() -> Response:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in badges.practice(here().game()).items():
            archive.writestr(name, data)
    return download("practice.zip", packed.getvalue())
