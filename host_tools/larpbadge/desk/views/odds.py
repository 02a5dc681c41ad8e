"""The odds, as `larpbadge odds --chart` draws them."""

import functools
import threading
from pathlib import Path

from flask import Blueprint, Response, request
from markupsafe import escape

from larpbadge import language
from larpbadge.desk.frame import show
from larpbadge.desk.transfer import standalone_page
from larpbadge.desk.workplace import here
from larpbadge.errors import Refusal
from larpbadge.game.folder import open_game
from larpbadge.language import _
from larpbadge.odds import chart
from larpbadge.odds.survey import survey

view = Blueprint("odds", __name__)

_working = threading.Lock()  # a reload waits for the first answer, and takes it from the cache


def _chosen() -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, request.args.getlist("who"))))[:2]


@view.get("/odds")
def odds() -> str:
    names = [character["name"] for character in here().game().cast().characters]
    chosen = [name for name in _chosen() if name in names]
    return show("odds", names=names, chosen=chosen, version=here().stamp())


@functools.lru_cache(maxsize=16)
def _chart(folder: Path, names: tuple[str, ...], _stamp: str, _language: str) -> str:
    game = open_game(folder)
    cast = game.cast()
    found = survey(cast.characters, [cast.find(name) for name in names], game.settings)
    return chart.render(_(" and ").join(names) or _("The whole cast"), found.tables)


@view.get("/odds/chart")
def drawn() -> Response:
    try:
        with _working:
            html = _chart(here().folder, _chosen(), here().stamp(), language.current())
    except Refusal as refusal:
        html = f"<pre>{escape(str(refusal))}</pre>"
    return standalone_page(html)
