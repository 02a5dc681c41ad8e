import pytest

from larpbadge.errors import Refusal
from larpbadge.game.folder import open_game
from larpbadge.games.sword.folder import all_moves, known_moves
from tests.game.tables import xlsx


def uses(game, character):
    return {move["name"]: move["uses"] for move in known_moves(game, character)}


def test_a_fencer_knows_the_steel_moves_and_their_own(folder):
    game = open_game(folder)
    cast = game.cast()
    steel = dict.fromkeys(["Jambe à droite", "Côté à gauche", "Bras à droite", "Piqûre"], 0)
    assert uses(game, cast.find("Sparrow")) == {}
    assert uses(game, cast.find("Rook")) == steel
    assert uses(game, cast.find("Captain Valmont")) == steel | {"Désarmé": 2}
    assert known_moves(game, cast.find("Rook"))[0] == {
        "name": "Jambe à droite",
        "kind": "attack",
        "parry": "Quinte",
        "effect": "",
        "uses": 0,
    }


@pytest.mark.parametrize("cell", ["désarmé 2", "Désarmé x2", "Désarmé: 2", "Désarmé (2); Piqûre"])
def test_ways_to_count_a_move(load, cell):
    [owl] = load(f"name,level,moves\nOwl,silver,{cell}").characters
    assert owl["moves"] == {"Désarmé": 2}


def test_the_masters_table_replaces_the_sample(folder):
    rows = [["Прием", "Вид", "Защита"], ["Батман", "", "Терс"], ["Молния", "Коронный"]]
    (folder / "moves.xlsx").write_bytes(xlsx({"Приёмы": rows}))
    assert [
        (move["name"], move["kind"], move["level"]) for move in all_moves(open_game(folder))
    ] == [
        ("Батман", "attack", "steel"),
        ("Молния", "crown", "silver"),
    ]


def test_every_mistake_in_the_table_is_told(folder):
    rows = ["move,kind,level,parry", "A,lunge,,", "a,,,", "B,unique,steel,", "C,,," + "x" * 31]
    rows += [f"Move {number},,," for number in range(57)]
    (folder / "moves.csv").write_text("\n".join(rows), encoding="utf-8")
    with pytest.raises(Refusal) as caught:
        open_game(folder).cast()
    places = [line.split(" «")[0].strip() for line in str(caught.value).splitlines()[1:]]
    assert places == [
        f"row {row}, column {column}" for row, column in zip([2, 3, 4, 5, 62], "BACDA", strict=True)
    ]


def test_a_house_game_has_no_moves(folder, load):
    [owl] = load("name,level,moves\nOwl,gold,anything", 'rules = "house"').characters
    assert "moves" not in owl
    assert known_moves(open_game(folder), owl) == []
