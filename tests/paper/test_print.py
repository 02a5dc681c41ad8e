import os
import re

import pytest
from pypdf import PdfReader

from badge.settings import defaults
from badge.store import codes
from larpbadge import bundle
from larpbadge.game.config import sections
from tests.paper.games import Badge, new_game, placed, run, text_of

LONG = "Щ" * 60


def printed(game, kind, *arguments):
    assert run("print", game.path, "--only", kind, *arguments) == 0
    return text_of(game.path / "print" / f"{kind}.pdf")


@pytest.mark.parametrize(
    ("rules", "language", "own", "absent"),
    [
        ("house", "ru", "cards", ("Пент", "Линия", "финт")),
        ("sword", "en", "sword", ("Fighter", "child", "Armed", "My state")),
    ],
)
def test_a_game_gets_only_its_own_rule_set(tmp_path, rules, language, own, absent):
    game = new_game(tmp_path / "game", None, rules, language)
    assert run("print", game.path) == 0
    made = {path.stem: path for path in (game.path / "print").iterdir()}
    assert set(made) == {own, "guide", "rulings", "codes"}
    everything = " ".join(map(text_of, made.values()))
    assert [word for word in absent if word in everything] == []


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_whole_guide_is_on_one_page_with_its_pictures(tmp_path, language):
    game = new_game(tmp_path / "game", language=language)
    (game.path / "rules.toml").write_text("[counter.potions]", encoding="utf-8")
    text = printed(game, "guide")
    source = (bundle.DOCS / f"player-guide.{language}.md").read_text(encoding="utf-8")
    (page,) = PdfReader(game.path / "print" / "guide.pdf").pages
    assert len(page.images) == len(set(re.findall(r"\]\((pictures/.*?)\)", source))) > 0
    prose = re.sub(r"\]\(.*?\)|^\[.*\)$", "", source, flags=re.MULTILINE)
    assert set(re.findall(r"\w+", prose)) <= set(re.findall(r"\w+", text))
    assert "**" not in text


def test_a_sword_card_shows_grants_and_the_uses_left(tmp_path):
    row = {"name": "Anna", "level": "silver", "dodge": 2, "line": "-1", "moves": "Дезармэ 3"}
    game = new_game(tmp_path / "game", [row, {"name": "Clerk"}], "sword", "ru", penta_floor=35)
    badge = Badge(game, "Anna")
    badge.add("move", name="Дезармэ", left=2, set={"spent": {"Дезармэ": 1}})
    grants = {"level": "gold", "feints": {"dodge": 2, "stun": 1}}
    badge.add("master", action="grant", set={"grants": grants})
    badge.pull()
    text = printed(game, "sword")
    for fact in ("Золото", "Уворот ×2, Оглушение ×1", "−1", "Вольт 2", "не меньше 35"):
        assert fact in text
    assert text.count("Таблица дуэли") == 1 and "Не фехтует" in text


def test_sixty_long_moves_run_on_to_another_page(tmp_path):
    game = new_game(tmp_path / "game", [{"name": LONG, "level": "steel"}], "sword")
    moves = [f"{'Ш' * 27} {n:02},{'Ж' * 30},{'effect ' * 8}" for n in range(60)]
    (game.path / "moves.csv").write_text("\n".join(["move,parry,effect", *moves]), encoding="utf-8")
    assert printed(game, "sword").count("effect") == 60 * 8
    pages = placed(game.path / "print" / "sword.pdf")
    assert len(pages) > 1 and all(y < 290 for page in pages for _, y, _ in page)


def test_the_rulings_state_this_games_settings(tmp_path):
    changed = {"double_bonus": "true", "two_plus_two": '"two_pairs"', "heavy_to_death": '"45 min"'}
    text = printed(new_game(tmp_path / "game", **changed), "rulings")
    assert "◆ A first throw doubles the dice and the bonus." in text
    assert "left leg, is Two pairs" in text and "unbandaged: 45 min" in text
    assert "• The uses of a counted move have to last the whole game." in text
    assert text.count("◆") == 1 + len(changed)
    settings = [setting for section in sections("both") for setting in section.settings]
    assert all(f"({setting.key})" in text for setting in settings if setting.ruling)


def test_both_manuals_give_the_same_rulings_and_every_setting_of_a_rule():
    def rulings(name, mark):
        text = (bundle.DOCS / name).read_text(encoding="utf-8")
        items = re.findall(rf"^- \*\*{mark}:\*\*(.*(?:\n  .*)*)", text, re.MULTILINE)
        return [re.findall("`(.*?)`", item) for item in items], set(re.findall(r"`(\w+)", text))

    english, named = rulings("rules.md", "Our ruling")
    assert (english, named) == rulings("rules.ru.md", "Наше решение")
    assert set(defaults()) - named == {"language", "sound", "radio", "suggestions", "warn_before"}


def test_codes_are_those_that_the_badge_takes_even_if_printed_before_check_in(tmp_path):
    game = new_game(tmp_path / "game", [{"name": "Anna"}])
    before = printed(game, "codes")
    key = Badge(game, "Anna").state["load"]["key"]
    after = printed(game, "codes")
    assert "Anna" in after and "Anna" not in before
    for index in (1, 10):
        code = codes.code(key, index)
        assert all(f"{index} {code[:3]} {code[3:]}" in text for text in (before, after))


def test_any_name_stays_text(tmp_path, capsys):
    names = ["=1+1", "<b>x</b>", "**a** {nb} --b--", "(a\\b)", "../Мар'яна Zoë", "龍🐉", LONG]
    game = new_game(tmp_path / "game", [{"name": name} for name in names])
    for kind in ("cards", "sword"):
        text = printed(game, kind)
        assert all(name in text for name in names[:5])
        assert "[U+9F8D][U+1F409]" in text and LONG in text.replace(" ", "")
    assert "The font lacks 龍 🐉" in capsys.readouterr().err
    assert run("print", game.path, names[4], "--only", "cards") == 0
    assert (game.path / "print" / "cards-Мар-яна-Zoë.pdf").is_file()


def test_paper_is_in_the_games_language_unless_another_is_asked_for(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("LARPBADGE_LANGUAGE", "en")
    game = new_game(tmp_path / "game", [{"name": "Anna"}], language="ru")
    assert "Бой с оружием" in printed(game, "cards")
    assert "Print on A4" in capsys.readouterr().out
    assert "Unarmed" in printed(game, "cards", "--language", "en")


def test_a_pdf_open_in_a_viewer_is_named_and_the_others_are_saved(tmp_path, monkeypatch, capsys):
    game = new_game(tmp_path / "game", [{"name": "Anna"}])
    locked = game.path / "print" / "cards.pdf"
    locked.parent.mkdir()
    locked.write_bytes(b"old")
    replace = os.replace

    def as_on_windows(source, target):
        if target == locked:
            raise PermissionError(13, "Access is denied")
        replace(source, target)

    monkeypatch.setattr(os, "replace", as_on_windows)
    assert run("print", game.path, "Anna", "--only", "sword") == 0
    assert run("print", game.path, "--only", "cards", "--only", "sword") == 1
    assert "cards.pdf was left as it was: it is open in another" in capsys.readouterr().err
    assert locked.read_bytes() == b"old"
    assert sorted(os.listdir(locked.parent)) == ["cards.pdf", "sword-Anna.pdf", "sword.pdf"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["Ana"], "no character «Ana»"), (["--only", "sword"], "no use for --only sword")],
)
def test_a_mistake_is_refused_before_anything_is_written(tmp_path, capsys, arguments, message):
    game = new_game(tmp_path / "game", [{"name": "Anna"}], "house")
    assert run("print", game.path, *arguments) == 1
    assert message in capsys.readouterr().err
    assert not (game.path / "print").exists()
