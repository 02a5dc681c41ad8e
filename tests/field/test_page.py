"""A master's badge from the desk's page, with no terminal."""

import re

import pytest

from tests.desk import conftest as desk
from tests.play.camp import visit

prepared, table = desk.prepared, desk.table


@pytest.fixture
def game(camp):
    return camp.game


@pytest.mark.soak
def test_the_page_makes_reads_and_updates_a_masters_badge(camp, table):
    anna, master = camp.player("Anna"), camp.blank()
    table.plug(master.badge)
    card = table.answer(master.badge, table.do("master", master.badge))
    [code] = re.findall(r"opens with (\d{3} \d{3})", " ".join(card["notes"]))
    table.hub.clear()
    table.settled(0)

    master.choose("Unlock", *code.replace(" ", ""))
    anna.choose("Wounds", "Heavy wound", "Torso")
    visit(master, anna)
    table.plug(master.badge)
    [card] = table.settled(1)
    assert "Journals brought from the field: Anna." in card["notes"]
    assert "heavily wounded" in str(table.people()["Anna"]["tags"])
    assert "It carries the present" in str(table.do("update", master.badge)["notes"])
