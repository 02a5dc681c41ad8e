"""A game from the masters' side: a spreadsheet, check-in, play, a lost badge, and the report."""

import html
import json

import pytest
from python_calamine import CalamineWorkbook
from xlsxwriter import Workbook

from larpbadge import language
from larpbadge.cli.main import main
from larpbadge.virtual.device import VirtualBadge
from tests.firmware.power.helpers import BOARDS
from tests.play.player import Player


@pytest.fixture
def tool(capsys):
    def run(*arguments, code=0):
        returned, said = main(list(map(str, arguments))), capsys.readouterr()
        assert returned == code, said.err
        return json.loads(said.out) if "--json" in arguments else said.err

    yield run
    language.use(None)


def write_cast(path, count):
    names = ["Ёжик", "=1+1", "<b>Zoë", *(f"Гость {number}" for number in range(4, count + 1))]
    with Workbook(path, {"strings_to_formulas": False}) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["Осенняя игра"])
        sheet.write_row(2, 0, ["Персонаж", "Игрок", "Сила", "Боец", "Линия"])
        for row, name in enumerate(names):
            strength = ("слабый", "средний", "сильный")[row % 3]
            sheet.write_row(3 + row, 0, [name, f"Игрок {row}", strength, row % 2 == 1, row % 3])
    return names


def brawl(player, told):
    player.choose("Fight", "Armed")
    value = player.number
    player.choose("Their result", f"{told} *")
    player.home()
    return value


@pytest.mark.parametrize("count", [4, pytest.param(60, marks=pytest.mark.soak)])
def test_from_a_spreadsheet_to_the_report(tool, tmp_path, count):
    game = tmp_path / "Осенняя игра"
    tool("new", game, "--language", "en")
    (game / "roster.csv").unlink()
    names = write_cast(game / "roster.xlsx", count)
    assert [who["name"] for who in tool("check", game, "--json")["characters"]] == names

    def badge(number):
        return VirtualBadge(tmp_path / f"badge {number}", BOARDS[number % 4], number)

    def check_in(made, name, *options, code=0):
        where = "--port", made.direct_port, "--board", made.board["id"]
        return tool("checkin", game, name, *where, *options, code=code)

    opened = {}
    for number, name in enumerate(names):
        with badge(number) as made:
            check_in(made, name)
            player = Player(made)
            assert player.sees(name)
            opened[name] = [brawl(player, 0) for _ in range((number + 2) % 3)]
            if number == 1:
                player.choose("Wounds", "Finished off")
                player.wait(minutes=3)
            if number == 0:
                opened[name].append(brawl(player, 2))
                tool("pull", game, "--port", made.direct_port)

    with badge(count + 1) as made:  # the first badge is lost, and this is another kind of board
        assert "--replace" in check_in(made, names[0], code=1)
        check_in(made, names[0], "--replace")
        player = Player(made)
        assert player.sees("Light wound")
        player.choose("Bandage", "Menu")
        opened[names[0]].append(brawl(player, 0))

    for number, name in zip([count + 1, *range(1, count)], names, strict=True):
        with badge(number) as made:
            tool("pull", game, "--port", made.direct_port)
            status = tool("status", "--port", made.direct_port, "--json")
        values = [event["value"] for event in status["journal"] if event["event"] == "reveal"]
        assert (status["character"]["name"], values) == (name, opened[name])
        assert (status["left"]["armed"], status["tampering"]) == (42 - len(values), [])

    tool("report", game)
    page = (game / "report" / "report.html").read_text(encoding="utf-8")
    assert all(html.escape(name) in page for name in names)
    assert "<b>Zoë" not in page
    book = CalamineWorkbook.from_path(game / "report" / "report.xlsx")
    header, *rows = book.get_sheet_by_name("Characters").to_python()
    found = {row[0]: dict(zip(header, row, strict=True)) for row in rows}
    fights = {name: len(values) for name, values in opened.items()}
    assert {name: row["Fights"] for name, row in found.items()} == fights
    states = [found[name]["State"] for name in names]
    assert states == ["lightly wounded", "dead", *["unhurt"] * (count - 2)]
    assert found[names[0]]["Badge"] == f"1 → {count + 1}"
