"""The manuals as web pages, which open with a double click on any computer."""

import html
import re
import shutil
from pathlib import Path

from markdown_it import MarkdownIt

from larpbadge import bundle
from larpbadge.language import ENGLISH

_STYLE = """
body { font: 17px/1.55 system-ui, sans-serif; max-width: 50em; margin: 2em auto; padding: 0 1em; }
img { max-width: 100%; }
table { border-collapse: collapse; }
td, th { border: 1px solid #ccc; padding: .3em .6em; text-align: left; vertical-align: top; }
code, pre { background: #f3f1ec; }
pre { padding: .7em; overflow-x: auto; }
"""


def rendered(source: Path) -> tuple[str, str]:
    """A manual's title, and its body as HTML."""
    markdown = MarkdownIt().enable("table")
    tokens = markdown.parse(source.read_text(encoding="utf-8"))
    headings = []
    for token, following in zip(tokens, tokens[1:], strict=False):
        if token.type == "heading_open":
            headings.append(following.content)
            token.attrSet("id", re.sub(r"[^\w -]", "", following.content).lower().replace(" ", "-"))
        for link in following.children or ():
            if link.type == "link_open":
                href = re.sub(r"^([^:#]*)\.md(?=#|$)", r"\1.html", str(link.attrGet("href")))
                link.attrSet("href", href)
    body = markdown.renderer.render(tokens, markdown.options, {})
    return headings[0] if headings else source.stem, body


def _page(source: Path) -> str:
    title, body = rendered(source)
    language = Path(source.stem).suffix.removeprefix(".") or ENGLISH  # as in boards.ru.md
    return (
        f'<!doctype html>\n<html lang="{language}"><meta charset="utf-8">'
        f"<title>{html.escape(title)}</title><style>{_STYLE}</style>\n{body}</html>\n"
    )


def write(folder: Path) -> None:
    shutil.copytree(bundle.DOCS, folder, ignore=shutil.ignore_patterns("*.md"), dirs_exist_ok=True)
    for source in bundle.DOCS.rglob("*.md"):
        page = folder / source.relative_to(bundle.DOCS).with_suffix(".html")
        page.write_text(_page(source), encoding="utf-8")
