"""The cast view: a spreadsheet goes in, and what is in doubt is settled in game.toml."""

import io
from pathlib import Path

import pytest
from openpyxl import Workbook

from larpbadge.desk import grid
from larpbadge.desk.views import cast
from larpbadge.game.editing.settings import change
from tests.page.conftest import Refused


@pytest.fixture(autouse=True)
def _game(master):
    master.with_game()


def give(master, text, name="cast.csv"):
    return master.give("cast/take", name, text.encode())


def read(master, key="name"):
    return [character[key] for character in master.game.cast().characters]


def choose(master, letter, header, key):
    master.call("cast/column", letter=letter, header=header, key=key)


def workbook(**sheets):
    book, data = Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, names in sheets.items():
        sheet = book.create_sheet(title)
        for row in [["name", "level"], *([name, "gold"] for name in names)]:
            sheet.append(row)
    book.save(data)
    return data.getvalue()


def test_a_file_takes_the_samples_place_and_the_masters_own_is_kept(master):
    assert master.give("cast/take", "C:\\Users\\..\\Роли.XLSX", workbook(A=["Rook"])) == {
        "said": "Saved"
    }
    assert [path.name for path in master.folder.glob("roster*")] == ["roster.xlsx"]
    first = (master.folder / "roster.xlsx").read_bytes()
    assert "old" in give(master, "name\nWren\n")["said"]
    give(master, "name\nOwl\n")
    give(master, "name\nJay\n")
    assert read(master) == ["Jay"]
    kept = {path.read_bytes() for path in (master.folder / "old").iterdir()}
    assert kept == {first, b"name\nWren\n", b"name\nOwl\n"}


@pytest.mark.parametrize("data", [b"%PDF-1.7", b"", b"PK\3\4 cut off"])
def test_what_is_no_table_is_refused_by_its_own_name_and_replaces_nothing(master, data):
    give(master, "name\nWren\n")
    with pytest.raises(Refused, match="plot.xlsx"):
        master.give("cast/take", "plot.xlsx", data)
    assert read(master) == ["Wren"]


def test_a_roster_that_excel_holds_is_left_as_it_is(master, monkeypatch):
    give(master, "name\nWren\n")

    def locked(*_):
        raise PermissionError(13, "In use")

    monkeypatch.setattr(Path, "rename", locked)
    with pytest.raises(Refused, match="open in Excel"):
        give(master, "name\nOwl\n")
    assert read(master) == ["Wren"]


def test_a_table_of_moves_is_not_taken_for_the_cast(master):
    give(master, "name\nWren\n")
    give(master, "move\nLunge\n", "Приёмы.csv")
    assert read(master) == ["Wren"]
    assert (master.folder / "moves.csv").read_text() == "move\nLunge\n"


def test_a_named_roster_yields_to_the_one_that_is_dropped(master):
    (master.folder / "mine.csv").write_text("name\nWren\n")
    change(master.folder, {("roster",): "mine.csv"})
    give(master, "name\nOwl\n")
    assert read(master) == ["Owl"] and (master.folder / "mine.csv").exists()


def test_a_sheet_is_chosen_and_forgotten_with_its_file(master):
    master.give("cast/take", "a.xlsx", workbook(Red=["Rook"], Blue=["Wren"]))
    assert "Which sheet is the cast?" in master.see("cast")
    master.call("cast/sheet", sheet="Blue")
    master.give("cast/take", "a.xlsx", workbook(Red=["Rook"], Blue=["Wren", "Owl"]))
    assert read(master) == ["Wren", "Owl"]
    master.give("cast/take", "b.xlsx", workbook(All=["Jay"]))
    assert read(master) == ["Jay"]


def test_the_names_are_found_under_any_header_and_the_comments_stay(master):
    config = master.folder / "game.toml"
    before = config.read_text("utf-8").splitlines()
    give(master, "Hero,Nick\nRook,r\nWren,w\n")
    assert "Which column has the names?" in master.see("cast")
    choose(master, "B", "Nick", "name")
    choose(master, "A", "Hero", "name")
    assert read(master) == ["Rook", "Wren"]
    after = config.read_text("utf-8").splitlines()
    assert [line for line in after if line not in before] == ['name = ["Hero"]']
    assert set(before) <= set(after)


@pytest.mark.parametrize(("key", "levels"), [("level", ["gold"]), ("ignore", [None])])
def test_a_doubtful_column_is_read_or_skipped(master, key, levels):
    give(master, "name,levle\nRook,gold\n")
    assert "Should column B, “levle”, be read as “level”?" in master.see("cast")
    choose(master, "B", "levle", key)
    assert read(master, "level") == levels
    assert "Should column" not in master.see("cast")


def test_a_choice_by_letter_lasts_only_while_the_column_stays_there(master):
    give(master, "name,level,level\nRook,steel,gold\n")
    choose(master, "C", "level", "level")
    give(master, "name,level,level\nRook,steel,silver\n")
    assert read(master, "level") == ["silver"]
    give(master, "name,level,medal\nRook,steel,gold\n")
    assert read(master, "level") == ["steel"]


def test_a_file_with_no_header_loses_no_first_row(master):
    give(master, "gold,Rook\nsteel,Wren\n")
    choose(master, "B", "Rook", "name")
    assert "The file has no header row" in master.see("cast")
    master.call("cast/headless", headless=True)
    choose(master, "A", "", "level")
    assert (read(master), read(master, "level")) == (["Rook", "Wren"], ["gold", "steel"])


def test_a_games_own_word_is_asked_about_once(master):
    give(master, "name,level\nRook,maestro\nWren,Maestro\n")
    shown = master.see("cast")
    assert shown.count("say what it means") == 1 and '"meaning": "gold"' in shown
    assert '"meaning": "yes"' not in shown
    master.call("cast/word", word="maestro", meaning="gold")
    assert read(master, "level") == ["gold", "gold"]


def test_a_mistake_far_down_a_long_roster_is_shown_as_text(master, monkeypatch):
    monkeypatch.setattr(grid, "_MOST_ROWS", 5)
    rows = "".join(f"Guard {number},steel\n" for number in range(20))
    give(master, f"name,level\n{rows}<b>Rook,<i>\n")
    shown = master.see("cast")
    assert 'id="cell-22-1" class="bad">&lt;i&gt;' in shown
    assert "<b>Rook" not in shown and "not shown here: 16" in shown


def test_only_the_games_tables_are_opened(master, monkeypatch):
    opened = []
    monkeypatch.setattr(cast, "launch", opened.append)
    master.call("cast/open", file="moves.csv")
    with pytest.raises(Refused, match="404"):
        master.call("cast/open", file="game.key")
    assert opened == [master.folder / "moves.csv"]


@pytest.mark.parametrize("headers", [{"X-Token": ""}, {"Origin": "http://other.example"}])
def test_another_site_cannot_upload(master, headers):
    with pytest.raises(Refused, match="403"):
        master.give("cast/take", "a.csv", b"name\nWren\n", **headers)
    assert master.game.cast().is_sample
