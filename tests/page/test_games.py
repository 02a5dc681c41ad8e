"""Making, opening, mending and backing up a game, and the views that are made from it."""

import io
import re
import shutil
import webbrowser
import zipfile

import pytest
from filelock import FileLock

from larpbadge import language
from larpbadge.cli.main import main
from larpbadge.desk import library
from larpbadge.desk.frame import STEPS
from larpbadge.desk.views.settings import fields
from larpbadge.game.editing import backup
from larpbadge.game.folder import open_game
from larpbadge.gate.checkin import check_in
from larpbadge.virtual.device import VirtualBadge
from tests.page.conftest import Refused


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def test_any_title_gets_a_folder_of_its_own_that_windows_allows(master):
    master.start()
    assert "Welcome" in master.see("cast")
    for title in ("../A: <b>?", "../A: <b>?", "NUL"):
        master.call("games/new", title=title, rules="house", language="ru")
    names = sorted(path.parent.name for path in master.library.glob("*/game.toml"))
    assert names == ["A b", "A b 2", "game NUL"]
    assert open_game(master.library / "A b").title == "../A: <b>?"
    assert "../A: &lt;b&gt;?" in master.see("games")


@pytest.mark.parametrize("rules", ["house", "own"])
def test_every_view_is_shown_in_russian(master, rules):
    master.with_game(rules)
    language.use("ru")
    for view in ("games", "overview", "backup", "manual/", *(step.view for step in STEPS)):
        shown = master.see(view)
        assert re.search("<h1>[А-Я]", shown) and "say bad" not in shown, view
    assert "Rook и Sparrow" in master.see("odds/chart?who=Rook&who=Sparrow")


def test_a_second_double_click_shows_the_desk_that_is_running(master, monkeypatch):
    opened = []
    monkeypatch.setattr(webbrowser, "open", opened.append)
    library.remember({"url": "http://127.0.0.1:1/"})
    with FileLock(master.library / ".desk.lock"):
        assert main(["desk"]) == 0
    assert opened == ["http://127.0.0.1:1/"]


def test_a_setting_changes_its_line_alone_in_a_file_from_notepad(master):
    config = master.with_game().folder / "game.toml"
    text = config.read_text("utf-8").replace("radio = true", "radio = true  # Маша просила")
    config.write_bytes(text.replace("\n", "\r\n").encode("utf-16"))
    master.call("settings/set", key="radio", value="false")
    with pytest.raises(Refused, match="min"):
        master.call("settings/set", key="coma_to_death", value="15")
    with pytest.raises(Refused, match="Make a new game"):
        master.call("settings/set", key="rules", value="own")
    wanted = text.replace("radio = true", "radio = false").replace("\n", "\r\n")
    assert config.read_bytes().decode() == wanted


def test_each_field_of_the_form_takes_back_the_value_that_it_shows(master):
    before = master.with_game().game
    for section in fields(before).values():
        for field in section:
            master.call("settings/set", key=field.setting.key, value=str(field.value).lower())
    assert master.game.settings == before.settings


@pytest.mark.parametrize(("file", "which"), [("game.toml", "settings"), ("rules.toml", "rules")])
def test_a_broken_game_opens_and_is_mended_on_the_page(master, file, which):
    path = master.with_game("own").folder / file
    sound = path.read_text("utf-8")
    path.write_text("oops = \n" + sound, "utf-8")
    master.start()
    master.call("games/open", path=f'"{master.folder}"')
    with pytest.raises(Refused, match="(?s)line 1.*/settings/text"):
        master.see("checkin")
    assert "oops" in master.see("rules" if which == "rules" else "settings/text")
    seen = master.call("editor/check", which=which, text="oops = \n" + sound)
    assert seen["mistakes"] == [1]
    assert master.call("editor/save", which=which, text=sound, version=seen["version"])["saved"]
    assert master.call("state")["people"]


def test_own_rules_are_played_through_and_taken_out(master):
    master.with_game()
    text = '[counter.hits]\nstart = 2\n[action.hit]\ndo = "hits - 1"\n'
    version = master.call("editor/check", which="rules", text=text)["version"]
    wrong = master.call("editor/save", which="rules", text=text + "x = 1\n", version=version)
    assert not wrong["saved"] and master.game.rules == "both"
    master.call("editor/save", which="rules", text=text, version=version)
    assert master.call("editor/play", timeline="0:00 hit")["said"].lower().endswith("hits 1")
    master.call("editor/remove")
    assert master.game.rules == "both"
    assert [path.read_text() for path in (master.folder / "old").iterdir()] == [text]


def test_a_backup_opens_as_a_copy_with_every_file(master):
    folder = master.with_game().folder
    (folder / "badges" / "reads").mkdir(parents=True, exist_ok=True)
    (folder / "badges" / "reads" / "заметка.txt").write_text("1")
    (folder / "~$roster.csv").write_text("Excel's lock")
    data = master.send(master.call("backup/save")["download"][1:])
    master.give("games/restore", "Copy.zip", data)
    (folder / "~$roster.csv").unlink()

    def content(root):
        return {
            p.relative_to(root): p.read_bytes() for p in root.rglob("*.*") if p.suffix != ".lock"
        }

    assert content(master.library / "Copy") == content(folder)


def test_a_second_laptops_badge_joins_this_ones_record(master, tmp_path):
    other = shutil.copytree(master.with_game("house").folder, tmp_path / "second")
    with VirtualBadge(tmp_path / "badge") as badge:
        check_in(open_game(other), "Rook", badge.direct_port)
    assert "Nothing has happened yet" in master.see("chronicle")
    assert "added: 1" in master.give("backup/merge", "second.zip", backup.pack(other))["said"]
    assert "Rook" in master.see("chronicle/report.html")
    stamp = master.call("pulse")
    master.see("chronicle")
    assert master.call("pulse") == stamp  # or the page would redraw for ever


@pytest.mark.parametrize(
    ("data", "advice"),
    [
        (b"name\nRook\n", "not a whole zip"),
        (zipped({"a/game.toml": ""}), "does not hold one game"),
        (zipped({"../game.toml": "", "../game.key": ""}), "does not hold one game"),
        (zipped({"game.toml": "", "game.key": "", "film": bytes(60_000)}), "too large"),
    ],
    ids=["no zip", "no key", "outside", "too large"],
)
def test_a_wrong_backup_is_refused_and_leaves_nothing(master, monkeypatch, data, advice):
    monkeypatch.setattr(backup, "LARGEST", 50_000)
    master.start()
    with pytest.raises(Refused, match=advice):
        master.give("games/restore", "a.zip", data)
    assert not list(master.library.glob("*/"))


def test_one_characters_paper_is_saved_beside_the_rest(master):
    master.with_game("house").call("paper/save", who="Rook")
    assert [path.name for path in (master.folder / "print").iterdir()] == ["cards-Rook.pdf"]


def test_the_practice_badge_is_a_zip_with_its_first_page(master):
    data = master.with_game().send("try/practice.zip")
    assert b"Practice badge" in zipfile.ZipFile(io.BytesIO(data)).read("index.html")
