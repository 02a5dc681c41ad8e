"""The folder as a whole, and the commands `new` and `check`."""

import json
import os
import sys

import pytest

from larpbadge.cli.main import main
from larpbadge.errors import Refusal
from larpbadge.files import write_atomically
from larpbadge.game.folder import create_game, open_game
from tests.game.tables import CAST, ROWS, delimited, xlsx


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_new_never_overwrites_a_game(folder, capsys):
    before = contents(folder)
    assert main(["new", str(folder), "--rules", "house"]) == 1
    assert "already exists" in capsys.readouterr().err
    assert contents(folder) == before


def test_new_keeps_a_roster_that_is_already_there(tmp_path):
    (tmp_path / "roster.csv").write_bytes(delimited(ROWS).encode())
    assert create_game(tmp_path).cast().characters == CAST


def test_each_game_has_its_own_lasting_key(folder, tmp_path):
    game, again, other = open_game(folder), open_game(folder), create_game(tmp_path / "other")
    assert (game.id, game.secret) == (again.id, again.secret)
    assert game.id != other.id and game.secret != other.secret
    (folder / "game.key").unlink()
    with pytest.raises(Refusal, match="restore it"):
        open_game(folder)


@pytest.mark.parametrize(
    "name, content", [("game.toml", "format = 2\nnovelty = ?"), ("game.key", '{"format": 2}')]
)
def test_a_newer_folder_is_refused_untouched(folder, name, content):
    (folder / name).write_text(content, encoding="utf-8")
    before = contents(folder)
    with pytest.raises(Refusal, match="newer larpbadge"):
        open_game(folder)
    assert contents(folder) == before


@pytest.mark.parametrize("name", ["roster.xlsx", "Roster.XLSX", "roster.xlsx.xlsx", "Сетка.xlsx"])
def test_the_masters_roster_wins_over_the_sample(folder, name):
    (folder / name).write_bytes(xlsx({"Роли": ROWS}))
    assert open_game(folder).cast().characters == CAST


def test_two_real_rosters_are_refused(folder):
    (folder / "roster.xlsx").write_bytes(xlsx({"Роли": ROWS}))
    (folder / "roster.csv").write_bytes(b"name\nOwl")
    with pytest.raises(Refusal, match="roster.csv, roster.xlsx"):
        open_game(folder).cast()


def test_a_roster_of_another_name_is_pointed_out(folder):
    (folder / "роли.xlsx").write_bytes(xlsx({"Роли": ROWS}))
    [warning] = open_game(folder).cast().warnings
    (folder / "game.toml").write_text(warning.partition("game.toml: ")[2], encoding="utf-8")
    assert open_game(folder).cast().characters == CAST


def test_a_roster_open_in_excel_may_have_unsaved_changes(folder):
    (folder / "roster.xlsx").write_bytes(xlsx({"Роли": ROWS}))
    (folder / "~$roster.xlsx").write_bytes(b"lock")
    [warning] = open_game(folder).cast().warnings
    assert "Only what is saved" in warning


def test_a_failed_save_leaves_the_old_file(tmp_path, monkeypatch):
    write_atomically(tmp_path / "record", b"old")

    def full(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(Refusal, match="No space"):
        write_atomically(tmp_path / "record", b"new")
    assert contents(tmp_path) == {"record": b"old"}


def test_check_prints_json_alone(folder, capsys):
    (folder / "roster.csv").write_bytes(delimited([*ROWS, ["Итого"]]).encode())
    assert main(["check", str(folder), "--json"]) == 0
    out, err = capsys.readouterr()
    assert out.isascii() and json.loads(out) == {"characters": CAST}
    assert "Warning: roster.csv, row 4" in err


@pytest.mark.parametrize("terminal", [False, True])
def test_check_shows_the_cast_and_the_columns(folder, capsys, monkeypatch, terminal):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: terminal)
    (folder / "roster.csv").write_bytes("Имя,Notes,line\n[b]Owl:owl:,wise,1".encode())
    assert main(["check", str(folder)]) == 0
    out = capsys.readouterr().out
    assert "[b]Owl:owl:" in out and "10/14/11/6/1" in out
    assert "Columns used: A «Имя» = name, C «line»\nColumns ignored: B «Notes»" in out


def test_check_speaks_the_games_language(tmp_path, capsys):
    assert main(["new", str(tmp_path), "--language", "ru"]) == 0
    assert main(["check", str(tmp_path)]) == 0
    assert "Персонажей: 6. Ошибок нет." in capsys.readouterr().out


def test_check_refuses_a_folder_that_is_no_game(tmp_path, capsys):
    assert main(["check", str(tmp_path), "--json", "--language", "en"]) == 1
    out, err = capsys.readouterr()
    assert not out and "larpbadge new" in err
