"""What the tests of the record ask of a game folder."""

import shutil

import pytest

from larpbadge.game.folder import open_game
from larpbadge.gate.questions import Question
from larpbadge.record import register
from larpbadge.report import making
from tests.gate.games import ROSTER, write_roster
from tests.record.bench import check_in


def asked(game, name, chip, *allow):
    """The answers that a check-in offers, having written nothing."""
    before = chip.reading.files
    with pytest.raises(Question) as caught:
        check_in(game, name, chip, *allow)
    assert chip.reading.files == before
    return list(caught.value.answers)


def report(game):
    return making.as_json(making.tell(game))


def standings(game):
    return {each["name"]: (each["state"], each["fights"]) for each in report(game)["characters"]}


def deaths(game):
    return [each["name"] for each in report(game)["deaths"]]


def statuses(game):
    return [(each.number, each.name, each.status) for each in register.holdings(game)]


def rename_rook(game, name, *more):
    write_roster(game, [{**ROSTER[0], "name": name}, *ROSTER[1:], *more])


def second_laptop(game, name="copy"):
    return open_game(shutil.copytree(game.path, game.path.with_name(name)))


def reads(game):
    return sorted(game.path.glob("badges/reads/*.zip"))


def index(game):
    return game.path / "badges" / "register.json"
