"""game.toml, as `new` writes it and as masters edit it."""

import re
import tomllib

import pytest

from badge.settings import defaults
from larpbadge import language
from larpbadge.errors import Refusal
from larpbadge.game.folder import create_game, open_game


def edited(folder, text, encoding="utf-8"):
    (folder / "game.toml").write_bytes(text.encode(encoding))
    return open_game(folder)


@pytest.mark.parametrize("spoken", ["en", "ru"])
@pytest.mark.parametrize("rules", ["house", "sword", "both"])
def test_a_new_game_holds_every_setting_with_a_comment(tmp_path, rules, spoken):
    language.use(None)
    game = create_game(tmp_path / "Ночь 'сов'", rules, spoken)
    text = (game.path / "game.toml").read_text(encoding="utf-8")
    assert game.settings == defaults(rules) | {"language": spoken}
    assert game.title == tomllib.loads(text)["title"] == "Ночь 'сов'"
    for key in game.settings:
        assert re.search(rf"(?m)^# .*\n{key} = ", text), key
    assert ("НАШЕ РЕШЕНИЕ" in text, "OUR RULING" in text) == (spoken == "ru", spoken == "en")
    cast = game.cast()
    assert (len(cast.characters), cast.is_sample, cast.warnings) == (6, True, [])
    assert (game.path / "roster.csv").read_bytes().startswith(b"\xef\xbb\xbf")


def test_changing_the_rules_changes_the_default_clocks(folder):
    text = (folder / "game.toml").read_text(encoding="utf-8")
    text = text.replace('\nrules = "both"', '\nrules = "house"')
    assert edited(folder, text).settings == defaults("house")
    text = text.replace('heavy_to_death = "auto"', 'heavy_to_death = "2 h"')
    assert edited(folder, text).settings == defaults("house") | {"heavy_to_death": 7200}


@pytest.mark.parametrize(
    "written, seconds",
    [("90s", 90), ("1 h 30 min", 5400), ("1,5 часа", 5400), ("15 Мин.", 900), ("нет", 0), ("0", 0)],
)
def test_durations(folder, written, seconds):
    assert edited(folder, f'rest = "{written}"').settings["rest"] == seconds


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1251", "utf-16", "utf-16-be"])
def test_a_file_saved_by_notepad(tmp_path, encoding):
    language.use(None)
    game = create_game(tmp_path / "Совы", "both", "ru")
    text = (game.path / "game.toml").read_text(encoding="utf-8").replace("\n", "\r\n")
    again = edited(game.path, text, encoding)
    assert (again.title, again.settings) == ("Совы", game.settings)


def test_every_mistake_is_told_with_its_line_and_fix(folder):
    lines = [
        ("duble_bonus = true", "Did you mean «double_bonus»?"),
        ("rest = 10", 'a time with its unit, in quotes: "15 min"'),
        ("stun = 10 min", "times in quotes"),
        ("title = «Совы»", "straight quotes"),
        ("rest = 0", "set twice"),
        ('rules = "sabre"', '"house", "sword", "both"'),
        ('sound = "loud"', "true or false"),
        ("scratches_per_wound = 0", "from 1 to 99"),
        ('coma_to_death = "100 h"', "at most"),
        ('last_words = "off"', '"1 s" at least'),
        ('board = "tdisplay"', '"t-display"'),
        ('encoding = "klingon"', "code page"),
        ('roster = "C:\\Users\\cast.xlsx"', "Write / in place"),
        ("[strength.giant]", "both armed and unarmed"),
        ('armed = "1/1/1/1/1"', "adds up to 5"),
        ("[columns]", None),
        ('ignore = ["a", "b"', "bracket closed"),
        ('order = ["nme"]', "Did you mean «name»?"),
        ("[words]", None),
        ('yes = "x"', None),
        ('no = "X"', "also given for yes"),
        ("penta_floor = 35", "Move it above"),
    ]
    with pytest.raises(Refusal) as caught:
        edited(folder, "\n".join(line for line, _ in lines))
    expected = [(number, fix) for number, (_, fix) in enumerate(lines, 1) if fix]
    for told, (number, fix) in zip(str(caught.value).splitlines()[1:], expected, strict=True):
        assert re.match(rf"  line {number}\b", told) and fix in told


@pytest.mark.parametrize("text", ["", "strength = 1", "[strength]\nweak = 1", "[[words]]", "[oops"])
def test_a_misshapen_file_is_refused(folder, text):
    with pytest.raises(Refusal, match="1 mistake"):
        edited(folder, text)


def test_the_board_and_its_oled(folder):
    assert (open_game(folder).board, open_game(folder).oled) == (None, None)
    game = edited(folder, 'board = "Devkit-OLED"\noled = "SH1106"')
    assert (game.board, game.oled) == ("devkit-oled", "sh1106")
