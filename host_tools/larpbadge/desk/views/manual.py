"""The manuals that come with the tool, in the spoken language where they have it."""

import re
from http import HTTPStatus
from pathlib import Path

from flask import Blueprint, abort, send_from_directory
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from larpbadge import bundle, language
from larpbadge.desk.frame import show
from larpbadge.kit import manuals
from larpbadge.loopback import TYPES

view = Blueprint("manual", __name__)


@view.get("/manual/", defaults={"name": "masters-manual.html"})
@view.get("/manual/<path:name>")
def manual(name: str) -> ResponseReturnValue:
    suffix = Path(name).suffix
    if suffix != ".html":
        return send_from_directory(bundle.DOCS, name, mimetype=TYPES.get(suffix))
    pages = {path.stem: path for path in bundle.DOCS.glob("*.md")}
    stem = name.removesuffix(suffix)
    for wanted in (f"{stem}.{language.current()}", stem, f"{stem}.{language.ENGLISH}"):
        if wanted in pages:
            heading, html = manuals.rendered(pages[wanted])
            found = re.findall('<h2 id="(.*?)">(.*?)</h2>', html)
            contents = [(anchor, Markup(title).striptags()) for anchor, title in found]
            return show("manual", heading=heading, text=Markup(html), contents=contents)
    abort(HTTPStatus.NOT_FOUND)
