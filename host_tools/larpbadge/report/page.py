"""The chronicle as one HTML file that needs nothing else."""

import time
from importlib.resources import files

from jinja2 import Environment, StrictUndefined

from larpbadge import language
from larpbadge.printing import words
from larpbadge.report.chronicle import Chronicle
from larpbadge.report.entries import fight_entry, source


def page(chronicle: Chronicle) -> bytes:
    def read(name: str) -> str:
        return (files("larpbadge.report") / "template" / name).read_text(encoding="utf-8")

    pages = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    html = pages.from_string(read("report.html")).render(
        chronicle=chronicle,
        style=read("report.css"),
        script=read("report.js"),
        language=language.current(),
        now=time.time(),
        _=language._,
        pgettext=language.pgettext,
        ngettext=language.ngettext,
        words=words,
        fight_entry=fight_entry,
        source=source,
    )
    return html.encode("utf-8", "replace")
