import ast
import re

import pytest

from badge.screen import layout, words
from badge.screen.style import Style
from larpbadge.bundle import FIRMWARE
from larpbadge.games.sword.moves import KINDS
from scripts.make_fonts import TEXT
from tests.play.words import LANGUAGES, PLACEHOLDER, files, screens, sections

# What `language.txt` holds is never shown as it stands.
EN, RU = ({at: w for at, w in files(code).items() if "language" not in at} for code in ("en", "ru"))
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


def speakers(folder, section):
    """The modules that name these words, those that they import, and their folder's rules."""
    sources = {path: path.read_text("utf-8") for path in FIRMWARE.rglob("*.py")}
    found = {path for path in sources if f'WORDS = "{folder}", "{section}"' in sources[path]}
    if section == "guide":
        found.add(FIRMWARE / folder / "details.py")
    for path in found & sources.keys():
        imported = re.findall(r'badge\.([\w.]+)(?: import|")', sources[path])
        found |= {FIRMWARE / f"{name.replace('.', '/')}.py" for name in imported}
    found |= {path for path in (FIRMWARE / folder).rglob("*.py") if "WORDS =" not in sources[path]}
    return found & sources.keys()


def test_no_key_is_given_twice_and_no_line_is_too_long_to_find():
    for language in LANGUAGES:
        for (folder, section), keys in files(language).items():
            text = (FIRMWARE / folder / "words" / language / f"{section}.txt").read_text("utf-8")
            assert text.endswith("\n")
            assert max(map(len, text.encode().splitlines())) < len(words._after_newline)
            assert len(text.splitlines()) == len(keys), (language, folder, section)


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
            if key in COUNTED and "guide" not in section and text.startswith("%d"):
                assert shapes == [[(["%d"], [])] * 2, [(["%d"], [])] * 3], (section, key)
            else:
                assert shapes[0] == shapes[1], (section, key)


def test_nothing_is_left_untranslated():
    for section, russian in RU.items():
        for key, text in russian.items():
            bare = re.sub(r"%\+?[ds]|{\w+}|\b[AB]\b|USB", "", text)
            assert not re.search("[A-Za-z]", bare), (section, key)
            assert not re.search("[А-я]", EN[section][key]), (section, key)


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
    # Names that reach a section's screens as data.
    given = {"common": anywhere, "notice": anywhere, "fencing": set(KINDS)}
    given["pair"] = literals(*(FIRMWARE / "radio").glob("*.py"))
    given["guide"] = {"pair", "two_pairs"}  # the choices of a setting
    unused = []
    for (folder, section), keys in EN.items():
        own = literals(*speakers(folder, section)) | given.get(section, set())
        own |= {name.lstrip("@>").replace("%s", "") for name in own}
        unused += [
            (folder, section, key) for key in keys if not is_used(key.lstrip("@>"), own, anywhere)
        ]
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
    words.use(language, "games/house", "ruleset")
    numbers = map(int, re.findall(r"\d+", said))
    assert ", ".join(words.count("cells", number) for number in numbers) == said


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_badge_finds_every_word_though_it_reads_a_section_in_pieces(language):
    for (folder, section), keys in files(language).items():
        words.use(language, folder, section)
        for key, text in (sections(language)["common"] | keys).items():
            assert words.say(key) == text, (folder, section, key)
        with pytest.raises(KeyError):
            words.say("never_said")
