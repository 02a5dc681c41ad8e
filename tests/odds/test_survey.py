from statistics import fmean

import pytest
from pytest import approx

from badge.settings import defaults
from larpbadge import language
from larpbadge.odds.survey import survey
from larpbadge.odds.tables import Chance
from tests.odds.people import person

GAME = defaults()
CROWD = [person(f"Extra {number}", level=None) for number in range(20)]


@pytest.fixture(autouse=True)
def english():
    language.use("en")
    yield
    language.use(None)


def test_a_standing_is_the_mean_of_the_pairs():
    cast = [
        person("Ann", fighter=True, line=2, level=None),
        person("Bob", adult=True, armed=[4, 8, 14, 13, 3], level=None),
        person("Cid", armed=[30, 12, 0, 0, 0], unarmed=[36, 6], line=-1, level=None),
        person("Dot", adult=True, level=None),
    ]
    for who, row in zip(cast, survey(cast, [], GAME).json["cast"], strict=True):
        pairs = [
            survey(cast, [who, other], GAME).json["pair"] for other in cast if other is not who
        ]
        each = survey(cast, [who], GAME).json["opponents"]
        for contest, ends in {
            "armed": [pair["brawls"][0] for pair in pairs],
            "unarmed": [pair["brawls"][3] for pair in pairs],
            "death_duel": [pair["death_duel"] for pair in pairs],
            "line": [pair["line"] for pair in pairs],
        }.items():
            shares = [end["wins"] + end["tie"] / 2 for end in ends]
            assert [opponent[contest] for opponent in each] == approx(shares)
            assert row[contest] == approx(fmean(shares))


def test_an_even_cast_has_no_outliers_though_one_differs_a_little():
    cast = [*CROWD, person("Near", armed=[9, 15, 11, 6, 1], unarmed=[19, 23], level=None)]
    assert survey(cast, [], GAME).json["outliers"] == []


def test_outliers_come_with_only_the_traits_that_explain_them():
    cast = [
        *CROWD,
        person("Lucky", line=3, level=None),
        person("Brute", fighter=True, unarmed=[25, 17], level=None),
        person("Meek", armed=[32, 10, 0, 0, 0], level=None),
    ]
    found = survey(cast, [], GAME).json["outliers"]
    assert {(each["name"], each["contest"]): each["why"] for each in found} == {
        ("Brute", "armed"): ["Fighter"],
        ("Meek", "armed"): ["mean armed cell: 0.2 (usually 1.4)"],
        ("Brute", "unarmed"): ["Fighter"],
        ("Brute", "death_duel"): ["3s that Fighter makes 4s: 6 (usually 0)", "Fighter"],
        ("Meek", "death_duel"): ["4s on the card: 0 (usually 1)"],
        ("Lucky", "line"): ["Line modifier: +3 (usually 0)"],
    }


def test_a_master_fencer_among_steel_is_an_outlier():
    cast = [person(f"Cadet {number}") for number in range(8)]
    cast += [person("Ace", level="silver", feints={"dodge": 3}), *CROWD[:1]]
    found = survey(cast, [], defaults("sword"), duels=200).json
    assert [(each["name"], each["why"]) for each in found["outliers"]] == [
        ("Ace", ["level: silver (usually steel)", "dodge: 3 (usually 0)"])
    ]
    assert found["cast"][-1]["dice_duel"] is None


def test_a_plus_one_on_the_line_is_ordinary_and_like_outliers_share_a_short_row():
    cast = CROWD * 2 + [person("Keen", line=1, level=None)]
    assert survey(cast, [], GAME).json["outliers"] == []
    cast += [person(name, line=4, level=None) for name in "ABCDEFGH"]
    (row,) = survey(cast, [], GAME).tables[0].rows
    assert row[0] == "A, B, C, D, E, F and 2 more"


def test_someone_alone_has_no_odds():
    (row,) = survey([person()], [], GAME).json["cast"]
    assert set(row.values()) == {"Ann", None}


def test_rounding_keeps_the_unlikely_apart_from_the_impossible():
    shown = [str(Chance(value)) for value in (0, 1e-17, 0.004, 0.01, 0.5, 0.996, 1)]
    assert shown == ["0%", "0%", "<1%", "1%", "50%", ">99%", "100%"]
