import json
import re
from html import unescape

import pytest

from larpbadge.cli.main import main
from larpbadge.game.folder import create_game

ROSTER = """name,strength,fighter,adult,level,dodge,stun,line
<b>Ёжик</b>,strong,yes,,gold,1,1,+4
[red]Zoë,weak,,,steel,,,
{{ 7 * 7 }},weak,,yes,,,,
Old Tom,weak,,,,,,
Мар'яна,weak,,,,,,
"""
NAMES = [line.split(",")[0] for line in ROSTER.splitlines()[1:]]


@pytest.fixture
def odds(tmp_path, capsys, monkeypatch):
    monkeypatch.delenv("LARPBADGE_LANGUAGE", raising=False)
    monkeypatch.setenv("COLUMNS", "200")
    monkeypatch.chdir(tmp_path)

    def odds(*arguments, rules="both", language="en", code=0):
        game = tmp_path / f"игра {rules} {language}"
        if not game.exists():
            create_game(game, rules, language)
            (game / "roster.csv").write_text(ROSTER, encoding="utf-8")
        assert main(["odds", str(game), "--duels", "100", *arguments]) == code
        said = capsys.readouterr()
        return said.err if code else said.out

    return odds


def test_the_cast_is_shown_with_the_check_figures_and_names_stay_text(odds, tmp_path):
    said = odds("--chart", "шансы.html")
    page = (tmp_path / "шансы.html").read_text(encoding="utf-8")
    for text in (*NAMES, "0.046029", "0.362883", "0.261095", "0.040987", "error up to 9.8"):
        assert text in said and text in unescape(page)
    assert "Line modifier: +4 (usually 0)" in said
    assert not re.search(r"<b>|<script|src=|href=|url\(", page)


def test_a_russian_game_is_shown_in_russian(odds):
    said = odds("<b>ежик</b>", "[red]Zoë", language="ru")
    assert re.search(r"Чей золотой финт пройдёт первым +95,9% +4,1% +0,0%", said)
    for name in NAMES:
        said = said.replace(name, "")
    assert set(re.findall("[a-z]+", said)) == {"chart", "html"}


def test_each_rule_set_shows_only_its_own(odds):
    house, sword = odds(rules="house"), odds("old tom", rules="sword")
    assert "Death duel" in house and not re.search("Line|Penta|Dice", house)
    assert "The Line" in sword and not re.search("brawl|Death", sword)


def test_a_pair_that_cannot_fence_or_kill_is_told_so(odds):
    said = odds("Old Tom", "Мар'яна", "--chart", "pair.html")
    assert "A dice duel needs two fencers" in said and "would never end" in said


def test_json_is_ascii_and_repeats_for_a_seed(odds):
    first, again, other = (
        odds("[red]Zoë", "[red]Zoë", "--json", "--seed", seed, rules="sword") for seed in "112"
    )
    assert first.isascii() and first == again
    duel = json.loads(first)["pair"]["dice_duel"]
    assert duel != json.loads(other)["pair"]["dice_duel"]
    assert duel["wins"] + duel["tie"] + duel["loses"] == pytest.approx(1)


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (["Old Tim"], "Old Tom"),
        (["Old", "Tom", "Zoë"], "in quotes"),
        (["--duels", "0"], "from 100 to 100000"),
        (["--chart", "roster.csv"], "end its name in .html"),
    ],
)
def test_a_mistake_is_refused_with_its_fix(odds, arguments, told):
    assert told in odds(*arguments, code=1)
