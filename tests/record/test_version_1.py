"""A folder that version 1.0 kept through a busy day, with the files of its six badges.

Rook was replaced, died and was renamed Raven, and a newcomer took the name. Miller died, and Ghost
came into play. The power failed as Owl's badge was being given to Heron, who got another.
"""

import shutil
import zipfile
from pathlib import Path

import pytest

from larpbadge.game.folder import open_game
from larpbadge.gate.merge import merge
from tests.record.bench import check_in, pull
from tests.record.desk import asked, deaths, index, report, second_laptop, standings

DAY = Path(__file__).parents[1] / "fixtures" / "busy-day-1.0.zip"
PLAYED = {
    "Raven": ("dead", 2),
    "Rook": ("light", 0),
    "Miller": ("dead", 0),
    "Ghost": ("unhurt", 1),
    "Owl": ("light", 1),
}


@pytest.fixture
def game(tmp_path, bench):
    with zipfile.ZipFile(DAY) as day:
        day.extractall(tmp_path / "day")
    for _ in range(6):
        bench.blank()
    shutil.copytree(tmp_path / "day" / "chips", tmp_path / "chips", dirs_exist_ok=True)
    return open_game(tmp_path / "day" / "game")


def contents(game):
    return {path: path.read_bytes() for path in game.path.rglob("*") if path.is_file()}


@pytest.mark.parametrize("without_register", [False, True])
def test_it_is_reported_whole_and_left_as_it_is(game, without_register):
    if without_register:
        index(game).unlink()
    before = contents(game)
    assert standings(game) == PLAYED and sorted(deaths(game)) == ["Miller", "Raven"]
    assert report(game)["tampering"] == [] and contents(game) == before


def test_its_badges_are_read_and_updated_and_the_numbers_go_on(game, bench):
    _wiped, *chips = bench.chips.values()
    for chip, name in zip(chips, ("Raven", "Rook", "Ghost", "Owl", "Heron"), strict=True):
        journal = chip.reading.files["journal"]
        assert not check_in(game, name, chip).signs
        assert chip.reading.files["journal"].startswith(journal)
    assert bench.issue(game, "Swift").reading.number == 7
    index(game).unlink()
    assert standings(game) == PLAYED and not pull(game, *chips).signs
    assert report(game)["tampering"] == []


def test_two_copies_of_it_merge_into_the_same(game):
    merge(game, second_laptop(game).path)
    assert standings(game) == PLAYED and len(deaths(game)) == 2


def test_a_read_that_was_moved_away_gives_the_dead_no_fresh_card(game, bench):
    next(game.path.glob("badges/reads/badge002*")).unlink()
    assert asked(game, "Raven", bench.blank(), "replace")[-1] == "fresh"
    assert "Raven" in deaths(game)
