"""Masters' real files: every row and sheet is a character, or is named with the reason."""

import random
import re
import subprocess
import sys

import pytest

from larpbadge.errors import Refusal
from larpbadge.game.folder import open_game
from tests.game import tables
from tests.game.tables import character
from tests.game.workbooks import (
    FAILED,
    UNCALCULATED,
    Page,
    PartlyStruck,
    Struck,
    csv,
    ods,
    repacked,
    xls,
    xlsx,
)

in_any_format = pytest.mark.parametrize("write", [csv, xlsx, xls, ods])
in_any_workbook = pytest.mark.parametrize("write", [xlsx, xls, ods])


@pytest.fixture
def read(load, write):
    return lambda *rows, **marks: load(write({"Cast": Page(list(rows), **marks)}))


def names(cast):
    return [each["name"] for each in cast.characters]


@in_any_format
def test_each_block_is_read_by_its_own_header(read):
    cast = read(
        ["name", "line"],
        ["Heron", 1],
        [],
        ["Взрослый", "Линия", "Персонаж"],
        ["да", 2, "Vole"],
        ["", "", "Персонаж"],
        ["нет", 3, "Marten"],
    )
    assert cast.characters == [
        character("Heron", line=1),
        character("Vole", adult=True, line=2),
        character("Marten", line=3),
    ]
    assert not cast.warnings


@in_any_format
def test_a_header_in_two_languages(read):
    cast = read(["name", "player", "line"], ["Персонаж", "Игрок", "Бонус"], ["Сова", "Ада", 2])
    assert cast.characters == [character("Сова", player="Ада", line=2)]


@in_any_format
def test_a_cell_that_says_character_is_no_header(read):
    cast = read(["Имя персонажа", "Тип", "Класс"], ["Сова", "Персонаж", "Боец"], ["Крот", "", ""])
    assert names(cast) == ["Сова", "Крот"]


@in_any_format
def test_what_is_not_read_is_quoted(read):
    cast = read(
        ["Summer game"],
        ["", "Early", "Ann"],
        ["№", "name", "player", "notes"],
        [1, "Heron", "Ada"],
        [2, "", "", "Stray"],
        [3],
    )
    assert names(cast) == ["Heron"]
    assert [re.search(r"row \d.*»", each)[0] for each in cast.warnings + cast.asides] == [
        "row 2: skipped «Early», «Ann»",
        "row 5: skipped «2», «Stray»",
        "row 1: skipped «Summer game»",
        "row 6: skipped «3»",
    ]


@in_any_format
def test_a_table_beside_the_roster_is_warned_of(read):
    cast = read(["name", "line"], ["Heron", 1, "", "name", "line"], ["Vole", 1, "", "Otter", 2])
    assert "row 2, column D: another table" in cast.warnings[0]


@in_any_format
@pytest.mark.parametrize(
    "total", [["", "Всего персонажей:", 2], ["", "Итого по стае", 1], ["Total", "", 1]]
)
def test_a_total_is_no_character(read, total):
    cast = read(["№", "name", "fighter"], [1, "Total Recall", "yes"], total)
    assert names(cast) == ["Total Recall"]
    assert "row 3: skipped" in cast.warnings[0]


@in_any_format
def test_a_name_that_became_a_date(read):
    [warning] = read(["name", "line"], ["01.фев", 1]).warnings
    assert "row 2, column A" in warning and "into a date" in warning


@in_any_format
def test_latin_and_cyrillic_look_alikes_are_equal(read):
    cast = read(["Пepcoнaж", "Cилa", "Бoeц"], ["Сова", "cильный", "дa"])
    assert cast.characters == [
        character("Сова", armed=[3, 8, 15, 13, 3], unarmed=[11, 31], fighter=True)
    ]
    assert cast.search("coB") == [cast.find("COBA")]
    with pytest.raises(Refusal, match="row 3.*repeats row 2"):
        read(["name"], ["Сова"], ["Cова"])


@in_any_format
def test_a_forms_name_is_not_the_characters(read):
    cast = read(["Timestamp", "Name", "Character Name"], ["today", "Ada Quill", "Heron"])
    assert names(cast) == ["Heron"] and "column B «Name»: not read" in cast.asides[0]


@in_any_format
def test_a_column_that_only_resembles_ours_is_ignored(read):
    cast = read(["Персонаж", "Оружие", "Игроки", "Шпаги"], ["Сова", "посох", "Ада", ""])
    assert cast.characters == [character("Сова")]
    [warning] = cast.warnings
    assert "«Игроки»: not read" in warning and 'player = "C"' in warning


@pytest.mark.parametrize(
    "table, advice, cast",
    [
        ("Имя,Роль\nАда,Сова", 'name = "B"', [character("Сова")]),
        ("name,figther\nOwl,yes", 'fighter = "B"', [character("Owl", fighter=True)]),
        ("name,line\nA,love\nB,war\nC,debt", 'ignore = ["B"]', list(map(character, "ABC"))),
    ],
)
def test_the_advice_in_a_refusal_leads_to_the_right_cast(load, refusal, table, advice, cast):
    assert advice in refusal(table)
    assert load(table, "[columns]\n" + advice).characters == cast


@in_any_format
def test_joinrpg_claims_that_were_not_accepted_are_left_out(read):
    cast = read(
        ["Имя", "", "Статус", "FullPlayer", "FullPlayer.Email", "Игрок"],
        ["Сова", "/7/claim/1/edit", "Принята", "Ада", "a@example.org", "a field"],
        ["Сова", "/7/claim/2/edit", "Обсуждается", "Боря", "b@example.org", ""],
        ["Крот", "/7/claim/3/edit", "Игрок заехал", "Вера", "c@example.org", ""],
    )
    assert cast.characters == [character("Сова", player="Ада"), character("Крот", player="Вера")]
    assert "row 3: skipped «Сова»: the claim is «Обсуждается»" in cast.warnings[0]


@in_any_format
def test_an_address_is_no_players_name(read):
    cast = read(["number", "player", "Name"], [1, "one@example.org", "Owl"])
    assert cast.characters == [character("Owl")] and "@" not in cast.warnings[0]


@in_any_workbook
def test_a_merged_cell_counts_for_each_row(read):
    cast = read(["name", "adult"], ["A", "yes"], ["B"], ["C"], merged={(1, 1): 2})
    assert [each["adult"] for each in cast.characters] == [True, True, False]


@in_any_workbook
def test_what_is_struck_out(read):
    cast = read(
        ["name", "line"],
        [Struck("Vole"), 1],
        ["Owl", Struck("2")],
        [PartlyStruck("Jay", " Tit"), 0],
    )
    assert names(cast) == ["Owl", "Jay Tit"]
    assert "row 2: skipped «Vole»: the name is struck out" in cast.warnings[0]
    assert "row 3, column B" in cast.warnings[1] and "row 4, column A" in cast.warnings[2]


@in_any_workbook
def test_what_is_hidden_is_read_with_a_warning(read):
    cast = read(["name", "line"], ["Owl", 1], ["Vole", 2], hidden_rows=[2], hidden_columns=[1])
    assert names(cast) == ["Owl", "Vole"]
    assert "column B «line»: this column is hidden" in cast.warnings[0]
    assert "row 3, column A «name»: «Vole» is in a hidden row" in cast.warnings[1]


@in_any_workbook
def test_a_failed_formula_is_a_mistake(read):
    with pytest.raises(Refusal, match="row 2, column B «strength»: a formula failed"):
        read(["name", "strength"], ["Owl", FAILED])


@pytest.mark.parametrize(
    "write",
    [
        xlsx,
        ods,
        lambda pages: repacked(
            xlsx(pages), lambda n, x: (n, x.replace(b"<v>0</v></c></row></s", b"</c></row></s"))
        ),
    ],
)
def test_a_formula_that_was_never_calculated_is_a_mistake(read):
    with pytest.raises(Refusal, match="row 2, column B «unarmed»: this formula was never"):
        read(["name", "unarmed"], ["Owl", UNCALCULATED])


def test_a_formula_that_excel_found_to_be_zero_is_zero(load):
    written = xlsx({"Cast": Page([["name", "unarmed"], ["Owl", UNCALCULATED]])})
    saved = repacked(written, lambda name, xml: (name, xml.replace(b' fullCalcOnLoad="1"', b"")))
    assert load(saved).characters == [character("Owl", unarmed=[42, 0])]


@in_any_workbook
def test_other_sheets_are_named(load, write):
    town, forest = Page([["name", "line"], ["Owl", 1]]), Page([["name"], ["Owl"], ["Otter"]])
    cast = load(write({"Town": town, "Forest": forest, "Menu": Page([["Soup"]])}))
    assert "sheet «Forest» is not read, so these are left out: «Otter»." in cast.warnings[0]
    assert "sheet «Menu»" in cast.asides[0]


def test_a_workbook_with_backslashes_in_its_names(load):
    book = xlsx({"Cast": Page([["name"], ["Owl"], [Struck("Vole")]])})
    assert names(load(repacked(book, lambda name, xml: (name.replace("/", "\\"), xml)))) == ["Owl"]


def test_a_web_page_saved_as_xls(refusal):
    page = '<meta charset="utf-8">\n<table><tr><td>name</td></tr></table>'
    assert "save it as xlsx" in refusal(page, name="cast.xls")


def test_czech_in_its_code_page(load):
    cast = load("name;player\nRytíř Čeněk;Jiří\nVěštkyně;Růžena\n".encode("cp1250"))
    assert names(cast) == ["Rytíř Čeněk", "Věštkyně"] and "guessed" in cast.asides[0]


@pytest.mark.parametrize("end", ["Vo", "Vole,Be", 'Vole,1,"a no'])
def test_a_csv_cut_off_in_a_row(load, end):
    whole = "name,player,notes\nOwl,Ada,\n"
    assert "row 3: the file ends in the middle" in load(whole + end).warnings[0]
    assert not load(whole + "Vole,Ben,").warnings


def test_a_numbers_file_beside_the_sample(folder):
    (folder / "roster.numbers").write_bytes(b"PK")
    assert "roster.csv was read, not roster.numbers" in open_game(folder).cast().warnings[0]


def test_a_preview_shows_each_row_with_its_mistakes(folder):
    (folder / "roster.csv").write_text("Cast\nname,line,figther\nOwl,1,+\nJay,x,\nTotal,1,\n")
    shown = open_game(folder).preview()
    kinds = [row.kind for row in shown.rows]
    assert kinds == ["skipped", "header", "character", "mistake", "skipped"]
    assert [column.suggested for column in shown.columns] == [None, None, "fighter"]
    assert [(n.row, n.column) for n in shown.notes if n.level == "mistake"] == [(2, 2), (4, 1)]

    (folder / "roster.csv").write_text("Hero,Notes\nOwl,wise\n")
    shown = open_game(folder).preview()
    assert [column.header for column in shown.columns] == ["Hero", "Notes"] and shown.refusal


NOTE = "я" * 32_000
CAPPED = """import resource, sys
resource.setrlimit(resource.RLIMIT_DATA, (500_000_000,) * 2)
from larpbadge.cli.main import main
sys.exit(main(["check", sys.argv[1], "--language", "en"]))
"""


def noted():
    return {"Cast": Page([["name", "a", "b"], *([str(n), NOTE, NOTE] for n in range(9000))])}


@pytest.mark.parametrize(
    "name, make, says",
    [
        ("roster.xlsx", lambda: xlsx(noted()), "30,000,000 characters"),
        ("roster.xls", lambda: xls(noted()), "30,000,000 characters"),
        (
            "roster.ods",
            lambda: tables.ods([["name"]], tables.ods_row(tables.ods_cell(NOTE), 40_000)),
            "30,000,000 characters",
        ),
        ("game.toml", lambda: b"a." * 20_000 + b"a = 1", "too many dots"),
        ("game.toml", lambda: b"x = {" + b'"a" . ' * 20_000 + b"a = 1}", "too many dots"),
    ],
)
def test_a_small_file_cannot_take_the_memory(folder, name, make, says):
    (folder / name).write_bytes(make())
    done = subprocess.run([sys.executable, "-c", CAPPED, folder], capture_output=True, text=True)
    assert done.returncode == 1 and says in done.stderr


HEADERS = {
    "name": ["name", "Персонаж", "Character Name", "Имя"],
    "player": ["player", "Игрок"],
    "line": ["line", "Линия"],
    "fighter": ["fighter", "Боец"],
    "notes": ["Notes", "Сюжет", "Оружие"],
    "number": ["№", "Взнос"],
}


def shuffled_sheet(luck, cast):
    """Rows, adding to `cast` each name in them with the modifier that it was given."""
    rows = [["Summer game"]] * luck.randint(0, 1)
    for block in range(luck.randint(1, 4)):
        headers = luck.choice([0, 1, 1, 1, 1, 1, 2])
        if headers or not block:  # a later block with no header keeps the columns above it
            keys = ["name", *luck.sample(list(HEADERS)[1:], luck.randint(0, 5))]
            luck.shuffle(keys)
        header = [luck.choice(HEADERS[key]) for key in keys]
        rows += [[]] * luck.randint(0, 2) + [header] * headers
        for _row in range(luck.randint(0, 4)):
            name, line = f"Hero{len(cast)}x", luck.randint(1, 9)
            cast[name] = line if "line" in keys else 0
            cells = {"name": name, "player": "Ada", "line": line, "fighter": "да"}
            rows.append([(cells | {"notes": "a staff", "number": 70})[key] for key in keys])
            rows += [[]] * (luck.random() < 0.1)
    return rows or [[""]]


@pytest.mark.parametrize("count", [120, pytest.param(5000, marks=pytest.mark.soak)])
def test_no_name_is_lost_however_the_blocks_lie(load, count):
    read_whole = 0
    for seed in range(count):
        luck, written = random.Random(seed), {}
        write = luck.choice([csv, csv, xlsx, xls, ods])
        sheets = ["Town"] if write is csv else ["Town", "Forest"][: luck.randint(1, 2)]
        try:
            cast = load(write({name: Page(shuffled_sheet(luck, written)) for name in sheets}))
        except Refusal:
            continue
        read = {each["name"]: each["line"] for each in cast.characters}
        told = " ".join([*cast.warnings, *cast.asides])
        lost = [name for name in written if name not in read and name not in told]
        # Of a long sheet with no header at all, a message quotes only the beginning.
        assert not lost or re.search("no column of names. It holds [^.]*…", told), seed
        read_whole += read == written
    assert read_whole > count / 3


@pytest.mark.parametrize(("header", "cell"), [("Врач", "доктор Ватсон"), ("Doctor's note", "yes")])
def test_a_roster_of_version_1_0_is_not_refused_for_a_column_added_since(load, header, cell):
    cast = load(csv({"Cast": Page([["name", header], ["Heron", cell], ["Vole", "yes"]])}))
    assert [each.get("doctor") for each in cast.characters] == [None, None]
    assert "column B" in cast.warnings[0] and "not read" in cast.warnings[0]
