"""Every look of the tour fails on clipped text, a missing glyph, a crash or a hardware fault."""

import re

import pytest

from larpbadge import bundle
from larpbadge.virtual.reading import LABEL, TEXT
from scripts.screens import record
from scripts.screens.scenes import take_tour
from tests.play import words
from tests.play.stage import LONG_MOVE, LONG_NAME, PANELS

SAMPLE = {("t-display", "en"), ("c3-supermini", "ru")}
TOURS = [
    pytest.param(panel, language, marks=() if (panel, language) in SAMPLE else pytest.mark.soak)
    for panel in PANELS
    for language in words.LANGUAGES
]


def overlap(one, other):
    return all(one[i] < other[i] + other[i + 2] and other[i] < one[i] + one[i + 2] for i in (1, 2))


@pytest.mark.parametrize(("panel", "language"), TOURS)
def test_every_screen_is_whole_and_as_last_accepted(stage, panel, language):
    shots = take_tour(stage, panel, language)
    assert {shot.screen for shot in shots.values()} == words.screens()
    for name, shot in shots.items():
        texts = [op for op in shot.look.ops if op[0] == TEXT]
        assert [text[0] for text in shot.look.with_role(LABEL)][:1] == ["A"], name
        assert "B" in shot.look.with_role(LABEL)[-1] and shot.look.focus, name
        assert not [(a[8], b[8]) for a in texts for b in texts if a < b and overlap(a, b)], name
    for name, whole in (("more/name-long", LONG_NAME), ("fencing/moves-widest", LONG_MOVE)):
        assert whole.replace(" ", "") in "".join(shots[name].look.texts).replace(" ", "")
    assert "12345" in " ".join(shots["duel/throw-widest"].look.texts)
    changed = record.differences(language, shots)
    assert not changed, "\n".join(
        [*changed, "Look at them, then accept with `python -m scripts.screens --record`."]
    )


@pytest.mark.parametrize("language", words.LANGUAGES)
def test_the_players_guide_names_only_what_the_badge_shows(language):
    guide = (bundle.DOCS / f"player-guide.{language}.md").read_text(encoding="utf-8")
    for picture in re.findall(r"!\[.*?\]\((.*?)\)", guide):
        assert (bundle.DOCS / picture).is_file()
    labels = {
        text
        for section in words.sections(language).values()
        for key, text in section.items()
        if key[0] == ">"
    }
    # What is bold at the start of a bullet is its subject, and the rest are options.
    bold = set(re.findall(r"\*\*(.+?)\*\*", re.sub(r"(?m)^- \*\*.+?\*\*", "", guide)))
    assert {name for name in bold - labels if not name.endswith(":")} == set()
