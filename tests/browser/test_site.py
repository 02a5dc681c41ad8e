"""What `larpbadge practice` writes, and what it keeps out."""

import base64
import gzip
import json
import re
import shutil

import pytest

from badge.store import codes, records
from larpbadge.browser import badges, runtime
from larpbadge.cli.main import main
from larpbadge.game.folder import create_game, open_game
from larpbadge.record import loads


def flash_of_each(script):
    game = json.loads(re.fullmatch(rb"const GAME = (.*);\n", script)[1])
    return [
        {path: gzip.decompress(base64.b64decode(data)) for path, data in files.items()}
        for files in game["badges"]
    ]


def load_of(flash):
    return records.unseal(flash["/game1/journal"].splitlines(True)[0])["set"]["load"]


def test_it_is_small_and_holds_no_secret(game, tmp_path, webassembly):
    assert main(["practice", str(game.path), "--out", str(tmp_path / "out")]) == 0
    files = {path.name: path.read_bytes() for path in (tmp_path / "out").iterdir()}
    assert sum(map(len, files.values())) < 1_500_000

    flashes = flash_of_each(files["game.js"])
    published = b"".join([*files.values(), *(data for each in flashes for data in each.values())])
    cast = game.cast().characters
    real = loads.parcel(game, 1, cast[:1]).load
    secrets = [game.id, game.secret.hex(), real["key"], real["radio"], "Désarmé"]
    secrets += [character["name"] for character in cast if " " in character["name"]]
    assert [secret for secret in secrets if secret.encode() in published] == []
    assert load_of(flashes[0])["settings"] == real["settings"] | {"radio": False}


def test_two_games_with_the_same_rules_differ_in_nothing(tmp_path, webassembly):
    """So nothing that comes of a game's key or roster can be in the files."""
    one, other = (create_game(tmp_path / side / "Game") for side in "ab")
    (other.path / "roster.csv").unlink()
    ours, theirs = (flash_of_each(badges.practice(game)["game.js"]) for game in (one, other))
    assert list(map(load_of, ours)) == list(map(load_of, theirs))


@pytest.mark.parametrize(
    ("rules", "language", "offered"),
    [
        ("house", "en", ["Novice", "Adult Fighter"]),
        ("sword", "ru", ["Новичок", "Сталь", "Серебро", "Золото"]),
    ],
)
def test_it_offers_the_games_own_skills_in_its_language(
    tmp_path, monkeypatch, webassembly, rules, language, offered
):
    monkeypatch.delenv("LARPBADGE_LANGUAGE")
    page = badges.practice(create_game(tmp_path, rules, language))["index.html"].decode()
    options = re.findall(r"<option[^>]*>(.*)<", page)
    assert len(options) == len(offered) and f'lang="{language}"' in page
    assert all(word in option for word, option in zip(offered, options, strict=True))


def test_a_master_tries_a_real_character_but_no_real_key(game, webassembly):
    files = badges.try_out(open_game(game.path), "countess zoe")
    (flash,) = flash_of_each(files["game.js"])
    load = load_of(flash)
    assert f"here: {codes.code(load['key'], 1)}," in files["index.html"].decode()
    assert load["characters"][0]["name"] == "Countess Zoë" and load["game"] != game.id


def test_it_replaces_its_own_files_and_is_never_put_beside_the_key(game, capsys, webassembly):
    for _ in range(2):
        assert main(["practice", str(game.path)]) == 0
    assert (game.path / "practice" / "index.html").is_file()
    for out, told in ((game.path, "other files"), (game.path / "game.key", "is a file")):
        assert main(["practice", str(game.path), "--out", str(out)]) == 1
        assert told in capsys.readouterr().err
    assert not (game.path / "index.html").exists()


@pytest.fixture
def cache(monkeypatch, tmp_path):
    """An empty cache, and no npm."""
    monkeypatch.setattr(runtime.platformdirs, "user_cache_path", lambda *_, **__: tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    return tmp_path / f"webassembly-{runtime.VERSION}"


def test_without_npm_it_says_what_it_needs_and_that_advice_works(game, capsys, webassembly, cache):
    assert main(["practice", str(game.path)]) == 1
    said = capsys.readouterr().err
    assert "Node.js" in said and runtime.PACKAGE in said and str(cache) in said
    assert not (game.path / "practice").exists()
    shutil.copytree(webassembly, cache)
    assert runtime.folder() == cache


def test_a_damaged_runtime_is_not_published(game, capsys, webassembly, cache, tmp_path):
    shutil.copytree(webassembly, cache)
    (cache / runtime.WASM).write_bytes(b"cut short")
    offline_npm = tmp_path / "npm"
    offline_npm.write_text("#!/bin/sh\nexit 1\n")
    offline_npm.chmod(0o755)
    assert main(["practice", str(game.path)]) == 1
    assert "The download failed" in capsys.readouterr().err


def test_a_role_that_only_a_secret_rule_names_is_not_offered(tmp_path, capsys, webassembly):
    game = create_game(tmp_path, "own")
    with open(game.path / "rules.toml", "a", encoding="utf-8") as rules:
        rules.write(
            "\n[role.werewolf]\n[condition.cursed]\nhidden = true\n"
            '[action.howl]\nlabel = "Howl"\nwhen = "werewolf"\ndo = "start cursed"\n'
        )
    assert main(["practice", str(game.path)]) == 0, capsys.readouterr().err
    page = (game.path / "practice" / "index.html").read_text(encoding="utf-8")
    assert re.findall(r"<option[^>]*>(.*)<", page) == ["Novice", "Medic"]
    assert "what is hidden: cursed." in capsys.readouterr().err


def test_a_page_made_at_night_is_not_paused(tmp_path, webassembly):
    with open(create_game(tmp_path, "own").path / "rules.toml", "a", encoding="utf-8") as rules:
        rules.write('[quiet_hours]\ndaily = "02:00-09:00"\n')
    game = open_game(tmp_path)
    novice, _medic = flash_of_each(badges.practice(game)["game.js"])
    assert game.settings["quiet"] and "quiet" not in load_of(novice)["settings"]
