import ast
import re

import pytest

from badge.screen import layout, words
from badge.screen.style import Style
from larpbadge.bundle import FIRMWARE
from larpbadge.game.vocabulary import KINDS
from scripts.make_fonts import TEXT
from tests.play.words import LANGUAGES, PLACEHOLDER, screens, sections

EN, RU = sections("en"), sections("ru")
COUNTED = {"dice", "blows", "cells", "times", "scratches"}
STAMPED = "house/result house/exchanged house/they_deal house/won house/over line/total "
STAMPED += "line/verdict duel/throw duel/parry duel/won duel/lost duel/draw history/history"


def literals(*paths):
    trees = [ast.parse(path.read_text(encoding="utf-8")) for path in paths]
    texts = [n.value for tree in trees for n in ast.walk(tree) if isinstance(n, ast.Constant)]
    return {
        part
        for text in texts
        if isinstance(text, str) and not text.endswith((".", "\n"))  # not docstrings
        for part in re.split("[ .]", text)
    }


def flows_of(section):
    """The section's flows, and those that they import."""
    found = set((FIRMWARE / "flows").glob(f"{section}*.py"))
    for path in list(found):
        imported = re.findall(
            r"(?:from \.|badge\.flows\.)(\w+)(?: import|\")", path.read_text("utf-8")
        )
        found |= {FIRMWARE / "flows" / f"{name}.py" for name in imported}
    return found


def test_no_key_is_given_twice():
    for path in FIRMWARE.rglob("words/*/*.txt"):
        text = path.read_text(encoding="utf-8")
        assert text.endswith("\n")
        assert len(text.splitlines()) == len(sections(path.parent.name)[path.stem]), path


def test_both_languages_have_the_same_keys_placeholders_and_items():
    assert {name: set(keys) for name, keys in EN.items()} == {n: set(k) for n, k in RU.items()}
    for section, english in EN.items():
        for key, text in english.items():
            shapes = [
                [
                    (PLACEHOLDER.findall(item), re.findall(r"{\w+}", item))
                    for item in said.split("|")
                ]
                for said in (text, RU[section][key])
            ]
            if key in COUNTED and section != "guide":
                assert shapes == [[(["%d"], [])] * 2, [(["%d"], [])] * 3], (section, key)
            else:
                assert shapes[0] == shapes[1], (section, key)


def test_nothing_is_left_untranslated():
    for section, russian in RU.items():
        for key, text in russian.items():
            bare = re.sub(r"%\+?[ds]|{\w+}|\b[AB]\b|USB", "", text)
            assert key == ">language" or not re.search("[A-Za-z]", bare), (section, key)
            assert key == ">language" or not re.search("[А-я]", EN[section][key]), (section, key)


def is_used(name, own, anywhere):
    """Written out in the flows, or put together there from a part and another name."""
    halves = [(name[:at], name[at + 1 :]) for at, char in enumerate(name) if char == "_"]
    return name in own or any(
        (head + "_" in own and tail in anywhere)
        or ("_" + tail in own and head in anywhere)
        or {head, "_", tail} <= own
        for head, tail in halves
    )


def test_every_word_is_used():
    anywhere = literals(*FIRMWARE.rglob("*.py")) | {"legs", "arms", *KINDS}
    rules = literals(*(FIRMWARE / "rules").glob("*.py"))
    # Names that reach a section's flows as data.
    given = dict.fromkeys(("house", "duel", "line", "guide"), rules)
    given |= {"common": anywhere, "notice": anywhere, "fencing": set(KINDS)}
    given["pair"] = literals(*(FIRMWARE / "radio").glob("*.py"))
    unused = []
    for section, keys in EN.items():
        own = literals(*flows_of(section)) | given.get(section, set())
        own |= {name.lstrip("@>") for name in own}
        unused += [(section, key) for key in keys if not is_used(key.lstrip("@>"), own, anywhere)]
    assert unused == []
    assert not is_used("never_said", anywhere, anywhere)


def test_every_glyph_is_in_every_text_font():
    used = set("".join(t for w in (EN, RU) for keys in w.values() for t in keys.values()))
    for font in ("tiny", "mono", "small", "main"):
        data = (FIRMWARE / "screen" / "fonts" / f"{font}.bin").read_bytes()
        charset = data[4 : 4 + int.from_bytes(data[2:4], "little")].decode()
        assert not (used | set(TEXT) | set("ЁжикМар'янаZoë’…")) - set(charset), font


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_title_fits_beside_the_widest_tag_on_the_narrowest_panel(language):
    style, common, clipped = Style(128, 64, False), sections(language)["common"], []
    age = ">" + common["span"].split("|")[1] % 99
    for screen in sorted(screens()):
        section, name = screen.split("/")
        title = (common | sections(language)[section])["@" + name]
        tags = [common["practice"], common["low_battery"]]
        tags += [common["stamp"] % (12345, age, 12345, age)] * (screen in STAMPED.split())
        if any(layout.title(style, title, tag, 4, 0)[-1][8] != title for tag in tags):
            clipped.append(title)
    assert clipped == []


@pytest.mark.parametrize(
    ("language", "said"),
    [
        ("en", "0 cells, 1 cell, 2 cells, 11 cells, 21 cells"),
        ("ru", "0 клеток, 1 клетка, 2 клетки, 4 клетки, 5 клеток, 11 клеток, 12 клеток, 14 клеток"),
        ("ru", "21 клетка, 22 клетки, 25 клеток, 42 клетки, 101 клетка, 111 клеток"),
    ],
)
def test_plurals(language, said):
    words.use(language, "shell", "more")
    numbers = map(int, re.findall(r"\d+", said))
    assert ", ".join(words.count("cells", number) for number in numbers) == said


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_badge_finds_every_word_though_it_reads_a_section_in_pieces(language):
    said = sections(language)
    for section, keys in said.items():
        folder = next(FIRMWARE.rglob(f"words/{language}/{section}.txt")).parents[2]
        words.use(language, folder.relative_to(FIRMWARE).as_posix(), section)
        for key, text in (said["common"] | keys).items():
            assert words.say(key) == text, (section, key)
        with pytest.raises(KeyError):
            words.say("never_said")
