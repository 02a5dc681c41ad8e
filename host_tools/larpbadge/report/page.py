"""The chronicle as one HTML file that needs nothing else."""

import time
from html import escape
from importlib.resources import files

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from larpbadge import language
from larpbadge.printing import words
from larpbadge.report.chronicle import Chronicle
from larpbadge.report.entries import Entry, source
from larpbadge.report.moments import Moment

# These are filters and not macros because each runs for every event, and a macro is slow to call.


def _time(told: Entry | Moment) -> Markup:
    mark = f'<abbr title="{escape(language._("approximate"))}">≈</abbr>' if told.approximate else ""
    return Markup(mark + words.clock(told.unix))


def _said(told: Entry | Moment) -> Markup:
    text = escape(told.text)
    if told.undone:
        text = f'<s>{text}</s> <span class="tag undone">{escape(told.undone)}</span>'
    return Markup(text + "".join(f' <span class="tag">{escape(n)}</span>' for n in told.notes))


def _steps(moments: list[Moment]) -> Markup:
    lines = (
        f'<li><span class="time">{_time(each)}</span> {_said(each)} '
        f'<span class="source">{source(each)}</span></li>'
        for each in moments
    )
    return Markup("\n".join(lines))


def page(chronicle: Chronicle) -> bytes:
    def read(name: str) -> str:
        return (files("larpbadge.report") / "template" / name).read_text(encoding="utf-8")

    pages = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    pages.filters |= {"time": _time, "said": _said, "steps": _steps, "day": words.day}
    text = pages.from_string(read("report.html")).render(
        chronicle=chronicle,
        style=read("report.css"),
        script=read("report.js"),
        language=language.current(),
        now=time.time(),
        _=language._,
        pgettext=language.pgettext,
        ngettext=language.ngettext,
        words=words,
    )
    return text.encode("utf-8", "replace")
