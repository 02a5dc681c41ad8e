"""Every kind of file gives the same cast, or a message that says what is wrong with it."""

import csv
import datetime
import json
import random
from pathlib import Path

import pytest

from larpbadge import files
from larpbadge.errors import Refusal
from larpbadge.game.folder import open_game
from tests.game.tables import (
    CAST,
    HEADER,
    ROWS,
    character,
    delimited,
    ods,
    ods_cell,
    ods_row,
    xlsx,
    zipped,
)

XLS = Path(__file__).parents[1] / "fixtures" / "game" / "cast.xls"  # ROWS below a title, and notes
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1251", "cp866", "koi8-r", "mac-cyrillic"])
def test_russian_in_each_encoding(load, encoding):
    assert load(delimited(ROWS, ";").encode(encoding)).characters == CAST


@pytest.mark.parametrize(
    "name, encoding",
    [
        *(
            (name, "cp1252")
            for name in (
                "Zoë",
                "Éowyn d’Orée",
                "Größe",
                "Žižka",
                "Þórr",
                "Benoît Sœur",
                "Ääkkönen",
            )
        ),
        *((name, "cp1251") for name in ("Мар'яна", "Їжак", "Эхо")),
    ],
)
def test_one_name_is_enough_to_tell_the_code_page(load, name, encoding):
    assert load(f"name,line\n{name},0\n".encode(encoding)).characters == [character(name)]


@pytest.mark.parametrize(
    "name, encoding",
    [
        ("Małgorzata", "cp1250"),
        ("Inês à Sé", "cp1252"),
        ("Ёж", "cp1251"),
        ("ЯГА", "cp1251"),
        ("Ян de Lys", "cp1251"),
    ],
)
@pytest.mark.parametrize("saved_again_as", [None, "utf-8", "utf-16"])
def test_the_game_can_name_a_code_page(load, name, encoding, saved_again_as):
    data = f"name,line\n{name},0\n".encode(saved_again_as or encoding)
    assert load(data, f'encoding = "{encoding}"').characters == [character(name)]


@pytest.mark.parametrize("text", ["Герой;Кто\nГрач;Аня\n", "Персонаж;Боец\nГрач;иногда\n"])
def test_a_refusal_mentions_the_encoding_only_if_it_was_guessed(refusal, text):
    assert "encoding = " in refusal(text.encode("cp1251"))
    assert "encoding = " not in refusal(text.encode("utf-8-sig"))


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n"])
def test_each_separator_and_line_end(load, separator, ending):
    assert load(delimited(ROWS, separator, lineterminator=ending)).characters == CAST


def test_excels_separator_line_is_not_a_row(refusal):
    assert "row 2, column B" in refusal("sep=;\nname;line\nOwl;many")


def test_a_comma_in_a_lone_column_is_part_of_the_name(load):
    assert load("name\nScribe, junior\n").characters == [character("Scribe, junior")]


def test_a_cell_of_several_lines_is_one_row(refusal):
    assert "row 3, column C" in refusal('name,notes,line\nOwl,"a\nb, c\nd",1\nJay,,many')


def test_a_stray_separator_is_not_read_as_other_columns(load, refusal):
    assert "row 2, column C: the row runs past" in refusal("name,player\nScribe, junior,Ann")
    assert "row 3, column C" in load("name,player\nOwl,\nScribe, junior,").warnings[0]


def test_an_unclosed_quote_swallows_no_rows(refusal):
    assert 'row 2, column A «name»: «"Owl» has an unclosed' in refusal('name,line\n"Owl,1\nJay,2')


@pytest.mark.parametrize(
    "name, content",
    [
        ("cast.tsv", delimited(ROWS, "\t")),
        ("cast.xlsx", xlsx({"Роли": ROWS})),
        ("cast.xls", XLS.read_bytes()),
        ("cast.ods", ods(ROWS)),
        ("really-xlsx.csv", xlsx({"Роли": ROWS})),
        ("really-csv.xls", delimited(ROWS)),
    ],
    ids=lambda value: value if len(value) < 20 else "",
)
def test_each_kind_of_file(load, name, content):
    assert load(content, name=name).characters == CAST


def test_extra_sheets_are_passed_over(load):
    fees = [["Персонаж", "Игрок", "Взнос"], ["Кто-то", "Аня", 100]]
    cast = load(xlsx({"Пусто": [], "Взносы": fees, "Шаблон": [HEADER], "Роли": ROWS}))
    assert (cast.sheet, cast.characters) == ("Роли", CAST)


def test_two_rosters_in_one_book_need_a_choice(load, refusal):
    sheets = {"Новое": ROWS, "Старое": ROWS[:2]}
    assert load(xlsx(sheets, lambda book, sheet: sheet.hide())).characters == CAST
    assert "«Новое», «Старое»" in refusal(xlsx(sheets))
    assert load(xlsx(sheets), 'sheet = "старое"').characters == CAST[:1]
    assert "no sheet «Роли»" in refusal(xlsx(sheets), 'sheet = "Роли"')


def test_dates_and_failed_formulas_are_named_where_the_sheet_shows_them(refusal):
    def edit(book, sheet):
        sheet.write_row("C4", ["name", "unarmed", "dodge", "line"])
        sheet.write_row("C5", ["Owl", datetime.date(2025, 12, 30)])
        sheet.write_formula("E5", "=1/0", None, "#DIV/0!")
        sheet.write_formula("F5", "=1+1", None, 2)

    message = refusal(xlsx({"Cast": []}, edit))
    assert "2 mistakes" in message
    assert "row 5, column D «unarmed»: the spreadsheet turned this into a date" in message
    assert "row 5, column E «dodge»: a formula failed" in message


def test_a_failed_formula_in_ods(refusal):
    failed = (
        '<table:table-cell table:formula="of:=1/0" office:value-type="string" '
        'office:string-value="" calcext:value-type="error"><text:p>#DIV/0!</text:p>'
        "</table:table-cell>"
    )
    content = ods([["name", "line"]], ods_row(ods_cell("Owl") + failed))
    assert "row 2, column B «line»: a formula failed" in refusal(content)


def test_a_merged_cell_counts_for_each_of_its_rows(load):
    def edit(book, sheet):
        sheet.merge_range("A2:B2", "The pack")
        sheet.merge_range("B3:B4", "yes")

    cast = load(xlsx({"Cast": [["name", "adult"], [], ["Owl"], ["Jay"]]}, edit))
    assert cast.characters == [character("Owl", adult=True), character("Jay", adult=True)]
    assert "row 2" in cast.warnings[0]


def test_joinrpg(load):
    header = "Персонаж,Персонаж,Занят?,Группы,Входит в группы,Ответственный мастер,Имя,Игрок,Боец"
    header += ",Сила,Линия,Игрок,Игрок.Фамилия,Игрок.Имя,Игрок.Email,ВК,Телеграм,Игрок.Телефон"
    rows = [
        header.split(","),
        ["Сова", "/7/character/1", "Занят", "А | Б", "", "", "С", "x", "☑️", "", "2", "Аня"],
        ["Сойка", "/7/character/2/details", "Нет заявок", "", "", "", "", "", "☐", "", "", ""],
    ]
    cast = [character("Сова", player="Аня", fighter=True, line=2), character("Сойка")]
    assert load(delimited(rows, quoting=csv.QUOTE_ALL).encode("utf-8-sig")).characters == cast
    assert load(xlsx({"Sheet1": rows})).characters == cast


def test_larpmanager(load):
    table = "number,player,status,Name,Presentation,Text,Line\n"
    table += "1,,a,'=Owl<br />Grey,\"a, b\",,'-1\n2,,a,Jay,,,'+2\n"
    cast = [character("=Owl Grey", line=-1), character("Jay", line=2)]
    assert load(table).characters == cast
    archive = zipped({"relationships.csv": "source,target\n", "character.csv": table})
    assert load(archive, name="export.zip").characters == cast
    assert load("Player\tEmail\tName\n\t\tJay\n").characters == [character("Jay")]


def test_nims_with_headers_never_quotes(load):
    cast = load(
        "\ufeffИгрок;Владелец персонажа;Персонаж;Заметки;Боец;Количество историй\n"
        'Аня;;"Лис" Рыжий;"начало;true;2\n'
        'Боря;;Сова;конец";false;0\n'
        "Вера;;;;;\n"
    )
    assert cast.characters == [
        character('"Лис" Рыжий', player="Аня", fighter=True),
        character("Сова", player="Боря"),
    ]
    assert "row 4" in cast.warnings[0]


def test_classic_nims_needs_its_columns_listed(load, refusal):
    export = '\ufeffСова;"а, б";Аня;true\n;;Вера;\n'
    assert "order = [" in refusal(export)
    toml = '[columns]\norder = ["name", "", "Игрок", "fighter"]'
    assert load(export, toml).characters == [character("Сова", player="Аня", fighter=True)]
    assert "row 3, column E: the row has 5 cells" in refusal(export + "Сойка;а;б;;false")
    assert load(delimited(ROWS)).characters == CAST  # a file with headers still goes by them


def test_a_saved_nims_game(load):
    characters = {"Сова": {"name": "Сова", "Боец": True, "Линия": -1}, "Сойка": {"Боец": False}}
    save = json.dumps({"Characters": characters, "ProfileBindings": {"Сова": "Аня"}})
    assert load(save, name="base.json").characters == [
        character("Сова", player="Аня", fighter=True, line=-1),
        character("Сойка"),
    ]


@pytest.mark.parametrize(
    "content, says",
    [
        (b"", "is empty"),
        (b"\xef\xbb\xbf \n", "is empty"),
        (b"name,line\n", "no characters"),
        (b"%PDF-1.7\n", "not a table"),
        (b"<html><table>", "not a table"),
        (random.Random(1).randbytes(3000), "damaged"),
        (xlsx({"Роли": ROWS})[:2000], "damaged"),
        (XLS.read_bytes()[:1500], "damaged"),
        (zipped({"word/document.xml": ""}), "neither a spreadsheet"),
        (b'{"Characters": [', "not a whole saved NIMS game"),
    ],
    ids=range(10),
)
def test_a_file_that_is_no_roster(refusal, content, says):
    assert says in refusal(content)


def test_a_file_that_cannot_be_opened(folder, monkeypatch):
    game = open_game(folder)
    with pytest.raises(Refusal, match="There is no file"):
        game.cast(folder / "absent.xlsx")
    with pytest.raises(Refusal, match="is a folder"):
        game.cast(folder)

    def locked(*args):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(files, "open", locked, raising=False)
    with pytest.raises(Refusal, match="open in Excel"):
        game.cast()


FAR_CELLS = '<table:table-cell table:number-columns-repeated="16000"/>' + ods_cell("x")


@pytest.mark.parametrize(
    "make, limit",
    [
        (lambda: b"x" * 30_000_001, "30 MB"),
        (lambda: "name\n" + "x\n" * 50_000, "50,000 rows"),
        (lambda: zipped({"character.csv": bytes(100_000_001)}), "100 MB unpacked"),
        (lambda: xlsx({"A": ROWS}, lambda _, sheet: sheet.write("XFD1048576", 1)), "50,000 rows"),
        (lambda: xlsx({"A": ROWS}, lambda _, sheet: sheet.write("XFD40000", 1)), "cells"),
        (lambda: ods(ROWS, ods_row(ods_cell("x"), 1_000_000)), "50,000 rows"),
        (lambda: ods(ROWS, ods_row(FAR_CELLS, 40_000)), "cells"),
        (XLS.with_name("far-corner.xls").read_bytes, "50,000 rows"),  # a value in IV65536
    ],
)
def test_a_file_past_a_limit(refusal, make, limit):
    message = refusal(make())
    assert "too large" in message and limit in message


def test_formatting_in_a_far_corner_is_harmless(load):
    def edit(book, sheet):
        sheet.write_blank("XFD1048576", None, book.add_format({"bold": True}))

    assert load(xlsx({"Роли": ROWS}, edit)).characters == CAST
