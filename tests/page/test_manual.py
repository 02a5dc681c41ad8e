"""The masters' manual, against the product that it describes."""

import re

import pytest

from larpbadge import bundle, language
from larpbadge.kit import manuals
from scripts import words

WINDOWS = {"Extract All", "More info", "Run anyway", "larpbadge"}
WINDOWS |= {"Извлечь всё", "Подробнее", "Выполнить в любом случае"}


def manual(code):
    return (bundle.DOCS / f"masters-manual.{code}.md").read_text("utf-8")


@pytest.mark.parametrize("code", language.LANGUAGES)
def test_every_link_leads_somewhere_and_in_the_readers_language(code):
    _other_language, *links = re.findall(r"\]\(([^)#]*)#?([^)]*)\)", manual(code))
    assert len(links) > 5
    for name, anchor in links:
        path = bundle.DOCS / (name or f"masters-manual.{code}.md")
        assert path.exists() and (code == "en" or f".{code}." in path.name), name
        assert not anchor or f'id="{anchor}"' in manuals.rendered(path)[1], anchor


@pytest.mark.parametrize("code", language.LANGUAGES)
def test_every_name_in_bold_is_on_the_page_or_on_a_badge(code):
    known = words.known("ru")
    said = [key.split("|")[-1] for key in known] if code == "en" else known.values()
    labels = {text.split(":")[0] for text in said if isinstance(text, str)}
    for path in bundle.FIRMWARE.rglob(f"words/{code}/*.txt"):
        labels |= {line.partition("=")[2] for line in path.read_text("utf-8").splitlines()}
    bold = re.findall(r"\*\*(?:\d\. )?(.+?)\.?\*\*", " ".join(manual(code).split()))
    assert len(bold) > 20
    assert set(bold) - labels - WINDOWS == set()
