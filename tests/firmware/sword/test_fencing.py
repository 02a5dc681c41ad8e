from tests.firmware.faults.hands import due_code
from tests.play.stage import LONG_MOVE, LONG_NAME
from tests.play.steps import last, names


def moves(player):
    player.choose("Fencing", "My moves")
    seen = []
    for _ in player.place.labels:
        seen.append(player.text)
        player.press("a")
    return seen


def test_steel_knows_the_steel_attacks_with_their_parries(stage):
    anna = stage.player("Anna")
    first, second = moves(anna)
    assert "Жамб а друа Parry: Квинт" in first and "Unlimited" in first
    assert "Piqûre Parry: Sixte" in second
    anna.press("a")
    anna.accept()
    assert anna.sees("Heavy wound in the right side")
    anna.accept()
    assert names(anna) == []


def test_crown_and_unique_blows_say_what_answers_them(stage):
    *_, crown, unique = moves(stage.player("Gold"))
    assert "Crown blow" in crown and "Only a defensive feint" in crown and "1 left" in crown
    assert "Unique blow" in unique and "Only the same blow" in unique and "1 left" in unique


def test_a_counted_move_runs_out_and_stays_spent(stage):
    gold = stage.player("Gold")
    gold.choose("Fencing", "My moves", "2 left", "Use 1 of 2", "1 left", "Use 1 of 1")
    assert last(gold, "move", name="Désarmé", left=0)
    gold.power_cut()
    gold.choose("Fencing", "My moves", "0 left", "0 left")
    assert gold.sees("Désarmé")
    assert names(gold) == ["move", "move"]


def test_a_commoner_is_offered_neither_the_duel_nor_fencing(stage):
    offered = stage.player("Child", rules="sword").options()
    assert "The Line" in offered and not {"Dice duel", "Fencing"} & set(offered)


def test_sixty_long_moves_fit_the_change_to_the_other_character(stage):
    """Version 1.0 stored their whole names."""
    player = stage.player(LONG_NAME)
    used = {f"{LONG_MOVE[:-2]}{number:02}": 1 for number in range(59)} | {LONG_MOVE: 98}
    player.alter(spent=used)
    player.choose("Fencing", "My moves", "1 left", "Use 1 of 1")
    assert player.sees("0 left")
    anna = stage.player("Anna")
    anna.alter(spent=used)
    anna.choose("More", "Master", *due_code(anna), "Other character")
    anna.alter(spent=used)
    anna.choose("More", "Other character")
    assert last(anna, "master", value="Anna") and len(anna.reading().fold["spent"]) == 60
