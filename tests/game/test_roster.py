"""What a roster's headers and cells mean, and how its mistakes are told."""

import pytest

from larpbadge import language
from larpbadge.errors import Refusal
from tests.game.tables import CAST, HEADER, ROWS, character, delimited

GRID = "0123401 2340123 4012340 1234012 3401234 0123401"


def test_only_the_name_is_needed(load):
    assert load("name\nOwl").characters == [character("Owl")]


def test_a_messy_sheet_gives_the_clean_cast(load):
    header = ["№", *(f" {cell.upper()} " for cell in HEADER), "Сюжетная линия", "link"]
    cast = load(
        delimited(
            [
                ["Сетка ролей"],
                [],
                header,
                [1, " Пе\u0308стрый\u200b", "Аня", "5 / 9 / 13 / 12 / 3", "28.0", "ДА"]
                + ["Серебро.", "2,0", "+1", "месть"],
                ["", "", "", "", "", "FALSE"],
                header,
                ["", "-----"],
                [2, "Лекарь,\xa0 старший", "", "20,18,3,1,0", "35/7", "—", "нет", "-", "−1"],
                ["", "Итого:", "", "", 35],
            ]
        )
    )
    assert cast.characters == CAST
    assert [column.letter for column in cast.columns if not column.key] == ["A", "J", "K"]


@pytest.mark.parametrize("above", ["Персонаж;Шпага;Финты", "Персонаж;;"])
def test_a_header_in_two_rows(load, above):
    cast = load(f"{above}\n;Шпага;Уворот\nСова;серебро;1")
    assert cast.characters == [character("Сова", level="silver", feints={"dodge": 1})]


def test_words_for_yes_and_no(load):
    yes = ["да", "Yes", "+", "1", "1.0", "TRUE", "ИСТИНА", "☑️", "✓"]
    no = ["нет", "NO", "-", "0", "false", "ЛОЖЬ", "☐", ""]
    cast = load(delimited([["name", "adult"], *enumerate(yes + no)]))
    assert [each["adult"] for each in cast.characters] == [True] * len(yes) + [False] * len(no)


def test_counts_win_over_the_preset_side_by_side(load):
    cast = load("name,strength,armed,unarmed\nOwl,слабый,,0\nJay,weak,strong,")
    assert cast.characters == [
        character("Owl", armed=[21, 17, 3, 1, 0], unarmed=[42, 0]),
        character("Jay", armed=[3, 8, 15, 13, 3], unarmed=[31, 11]),
    ]


def test_every_mistake_is_told_at_once_in_order(refusal):
    lines = refusal(
        "The cast\n\nname,armed,level,dodge,disarm,fighter,line\n"
        "Ёж,4/8/14/13/4,steel,1,,,\n"
        "еж,,silver,,1,maybe,\n"
        "Jay,,,2,,,1.5\n"
        ",,gold,,,,\n"
        "Owl,04.08.2014,golt,1,,,10\n"
    ).splitlines()
    expected = [
        "cast.csv has 11 mistakes",
        "row 4, column B «armed»: «4/8/14/13/4» adds up to 43",
        "row 4, column D «dodge»: «dodge» needs silver or gold, but this character has steel",
        "row 5, column A «name»: the name «еж» repeats row 4",
        "row 5, column E «disarm»: «disarm» needs gold",
        "row 5, column F «fighter»: «maybe» is not a word I know",
        "row 6, column D «dodge»: «dodge» needs silver or gold, but this character has no level",
        "row 6, column G «line»: «1.5» does not fit",
        "row 7, column A «name»: the name is missing",
        "row 8, column B «armed»: the spreadsheet turned this into a date",
        "row 8, column C «level»: «golt» is not a word I know",
        "row 8, column G «line»: «10» does not fit",
    ]
    for line, start in zip(lines, expected, strict=True):
        assert line.strip().startswith(start)


def test_mistakes_are_told_in_russian(refusal):
    language.use("ru")
    assert "строка 2, столбец B «Линия»: «много» не подходит" in refusal("Имя;Линия\nСова;много")


@pytest.mark.parametrize(
    "column, cell, says",
    [
        ("name", "я" * 61, "Shorten it to 60"),
        ("name", "??????", "lost its letters"),
        ("unarmed", "43", "from 0 to 42"),
        ("unarmed", "30.дек", "into a date"),
        ("armed", "21/21", "how many 0s"),
        ("dodge", "-1", "from 0 to 99"),
        ("dodge", "да", "from 0 to 99"),
        ("line", "#ИМЯ?", "a formula failed"),
        ("strength", "mighty", "weak, average, strong"),
        ("armed_grid", "1.2340123401234E+40", "rounded the grid"),
        ("armed_grid", GRID[:-1], "has 41 characters"),
        ("unarmed_grid", GRID, "from 0 to 1"),
        ("spare", "Owl", "another row"),
        ("spare", "Nobody", "another row"),
        ("moves", "Désarme 1", "Did you mean «Désarmé»?"),
        ("moves", "Désarmé 100", "from 0 to 99"),
        ("moves", "Piqûre 2", "unlimited"),
        ("moves", "Piqûre à poitrine", "needs gold"),
    ],
)
def test_a_bad_cell(refusal, column, cell, says):
    row = {"name": "Owl", "level": "silver", column: cell}
    message = refusal(delimited([row, row.values()]))
    assert "1 mistake" in message and f"«{column}»: " in message and says in message


@pytest.mark.parametrize(
    "header, says",
    [
        ("name,fighter,Боец", "two columns hold one thing: this and column B"),
        ("Имя,line,Роль", "two columns hold one thing: this and column A"),
        ("name,line,figther", "nearly «fighter»"),
        ("name,line,Боцe", "nearly «Боец»"),
        ("name,adult,Модификатор линии", "nearly «Линия»"),
        ("Имя,line,Персонж", "nearly «Персонаж»"),
        ("adult,line,nmae", "nearly «name»"),
    ],
)
def test_an_ambiguous_header_is_not_guessed(refusal, header, says):
    message = refusal(f"{header}\nOwl,1,1")
    assert "row 1, column C" in message and says in message


def test_a_vague_name_header_yields(load):
    assert load("Имя,Персонаж\nАня,Сова").characters == [character("Сова")]


def test_the_games_own_headers_and_words(load):
    toml = """
        [strength."богатырь"]
        armed = [0, 2, 10, 20, 10]
        unarmed = 40
        [columns]
        name = "Герой"
        level = ["Фехтование", "Fencing"]
        adult = "F"
        ignore = ["Линия"]
        [words]
        gold = "маэстро"
        yes = ["x"]
        "богатырь" = ["силач"]
    """
    cast = load("Персонаж;Герой;Фехтование;Сила;Линия;18+\n1;Сова;Маэстро;силач;месть;X", toml)
    assert cast.characters == [
        character("Сова", level="gold", adult=True, armed=[0, 2, 10, 20, 10], unarmed=[2, 40])
    ]


def test_a_mapped_column_must_be_there(refusal):
    assert "no column «Fencing»" in refusal("name\nOwl", '[columns]\nlevel = "Fencing"')


def test_an_exact_grid_gives_the_mix(load, refusal):
    [owl] = load(f"name,armed grid\nOwl,{GRID}").characters
    assert owl == character("Owl", armed=[9, 9, 8, 8, 8], grid={"armed": GRID.replace(" ", "")})
    assert "holds 9/9/8/8/8" in refusal(f"name,armed,armed_grid\nOwl,weak,{GRID}")


def test_a_spare_is_named_as_its_own_row_spells_it(load):
    cast = load("name,spare\nOwl,ежик\nЁжик,\nJay,Ёжик")
    assert [each.get("spare") for each in cast.characters] == ["Ёжик", None, "Ёжик"]
    assert any("also the spare in row 2" in warning for warning in cast.warnings)


def test_a_name_that_the_badge_cannot_draw_is_a_warning(load):
    [warning] = load("name\nЁжик\nМар'яна\nZoë\n李 Owl").warnings
    assert "row 5" in warning and "lacks 李" in warning


def test_a_lone_name_among_filled_rows_is_a_warning(load):
    [warning] = load(delimited([*ROWS, ["Вторая стая"]])).warnings
    assert "row 4" in warning and "only a name" in warning


def test_finding_a_character(load):
    cast = load("name,player\nСтарый Ёж,\nСерёжа,\nЁжик,Аня\n")
    assert cast.find(" старый  еж")["name"] == "Старый Ёж"
    assert [each["name"] for each in cast.search("еж")] == ["Ёжик", "Старый Ёж", "Серёжа"]
    assert cast.search("аня") == cast.search("t;br") == [cast.find("Ёжик")]
    with pytest.raises(Refusal, match="Did you mean «Ёжик»"):
        cast.find("Ёжек")
    with pytest.raises(Refusal, match="in full: «Старый Ёж»"):
        cast.find("Старый")
