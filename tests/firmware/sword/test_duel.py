import pytest

from scripts.bench.presses import play_turn
from tests.play.steps import after_throwing, last, names, wound

NO_LIMBS = ("No",) * 4


def start(player, *throws, terms="Classic"):
    player.load_dice(*throws)
    player.choose("Dice duel", terms, "I start")


@pytest.mark.parametrize(("call", "seen"), [("Odd", "You start"), ("Even", "They start")])
def test_odd_or_even_decides_who_starts(stage, call, seen):
    anna = stage.player("Anna")
    anna.load_dice([3])
    anna.choose("Dice duel", "To the death", "Odd or even", call)
    assert anna.dice == [3] and anna.sees(seen)
    assert last(anna, "duel_start", terms="death", first=call == "Odd", toss=3)


def test_the_scores_of_the_rules(stage):
    """4 4 4 3 5 is a Set of 24; 3 3 6 6 1 is Two pairs of 36 at once, or else of 18."""
    anna = stage.player("Anna")
    start(anna, [4, 4, 4, 3, 5], [3, 3, 6, 6, 1], [3, 3, 6, 6, 1])
    anna.choose("Throw", "Choose a row", "Set: 24", "Throw", "Choose a row")
    assert "Two pairs: 36" in anna.options()
    anna.back()
    anna.choose("Choose dice")
    for _ in range(5):
        anna.accept() if anna.look().focus.startswith("Rethrow") else anna.press("a")
    anna.choose("Throw 5 dice", "Choose a row", "Two pairs: 18")
    assert anna.sees("Turn 3/8", "Total 42")
    assert [(row["row"], row["points"]) for row in anna.events("row")] == [
        ("set", 24),
        ("two_pairs", 18),
    ]


def test_a_turn_has_three_throws_and_kept_dice_stay(stage):
    anna = stage.player("Anna")
    start(anna, [6, 6, 1, 2, 4], [6, 3, 5], [6, 1])
    anna.choose("Throw", "Throw 3 dice")
    assert anna.dice == [6, 6, 6, 3, 5]
    anna.choose("Throw 2 dice")
    assert anna.dice == [6, 6, 6, 6, 1]
    assert anna.options() == ["Quatra: 44", "Choose a row", "Sheet"]
    assert len(anna.events("throw")) == 3


def test_a_row_may_be_struck_though_it_fits(stage):
    anna = stage.player("Anna")
    start(anna, [6, 6, 1, 2, 4])
    anna.choose("Throw", "Choose a row", "Zero for Pair", "Throw", "Choose a row")
    assert last(anna, "row", row="pair", points=0)
    assert not [label for label in anna.options() if "Pair" in label or "Penta" in label]


@pytest.mark.parametrize(
    ("name", "turns", "then"),
    [("Anna", 8, "Ask: any feints?"), ("Silver", 8, "Your feint"), ("Gold", 9, "Your feint")],
)
def test_accepting_the_suggestions_plays_a_whole_sheet(stage, name, turns, then):
    player = stage.player(name)
    player.choose("Dice duel", "Classic", "I start")
    for turn in range(1, turns + 1):
        assert player.sees(f"Turn {turn}/{turns}")
        play_turn(player)
    rows = {event["row"]: event["points"] for event in player.events("row")}
    assert len(rows) == turns and ("penta" in rows) == (name == "Gold")
    floor = 25 if rows.get("penta") == 0 else 0
    assert player.sees(then, f"Total {sum(rows.values()) + floor}")


def test_a_player_turns_suggestions_off(stage):
    anna = stage.player("Anna")
    anna.choose("More", "Turn hints off")
    anna.power_cut()
    anna.choose("Dice duel", "Classic", "I start", "Throw")
    assert anna.options() == ["Choose dice", "Choose a row", "Sheet"]


@pytest.mark.parametrize(("at_once", "row"), [("Yes", "Set: 24"), ("No", "Set: 12")])
def test_real_dice_are_entered_and_scored(stage, at_once, row):
    anna = stage.player("Anna")
    anna.choose(
        "Dice duel", "Use my own dice", "Classic", "I start", "Enter my dice", *"44435", at_once
    )
    anna.choose("Choose a row", row)
    assert anna.sees(f"Total {row[5:]}")
    assert last(anna, "throw", dice=[4, 4, 4, 3, 5], real=True)


def test_a_duel_left_half_way_resumes_where_it_was(stage):
    anna = stage.player("Anna")
    start(anna, [4, 4, 4, 3, 5], [6, 6, 1, 2, 4])
    anna.choose("Throw", "Choose a row", "Set: 24", "Throw")
    for leave in (anna.pocket, anna.power_cut):
        leave()
        anna.wake()
        assert anna.dice == [6, 6, 1, 2, 4] and anna.sees("Throw 1/3", "so far: 24")
    anna.back()
    anna.choose("Dice duel", "Continue")
    assert anna.dice == [6, 6, 1, 2, 4]
    assert len(anna.events("throw")) == 2


def test_dodge_raises_18_to_24(stage):
    silver = stage.player("Silver")
    after_throwing(silver, two_pairs=18)
    silver.choose("Feint", "Dodge: 2")
    assert not [label for label in silver.options() if label.startswith(("Quatra", "Penta"))]
    silver.choose("Two pairs: 18")
    assert silver.options()[0] == "19-19"
    silver.choose("20-29", "24")
    assert silver.sees("Ask: any feints?", "2 pairs 24", "Total 94")
    assert last(silver, "feint", feint="dodge", by="me", rows=["two_pairs"])


def test_feints_go_in_turn_from_whoever_threw_first(stage):
    silver = stage.player("Silver")
    after_throwing(silver, who="They start", pair=8, small_order=8, full=0, pigas=25)
    silver.choose("Left hand")
    assert silver.options() == ["Pair: 8", "Small order: 8"]
    silver.choose("Small order: 8", "Feint", "False attacks: 1", "Pigas: 25", "Full: 0")
    assert silver.sees("Small -", "Full 25", "Pigas -")
    assert "They pass" not in silver.options()
    silver.choose("They use no more", "Feint")
    assert silver.options() == ["Dodge: 2", "Left hand: 1"]
    silver.choose("Left hand: 1", "Done")
    assert silver.sees("Your feint")
    silver.choose("No more feints")
    assert silver.sees("Compare totals")
    assert [(event["by"], event["feint"]) for event in silver.events("feint")] == [
        ("them", "left_hand"),
        ("me", "false_attack"),
        ("them", "stop"),
        ("me", "left_hand"),
        ("me", "stop"),
    ]


def test_a_pass_uses_up_a_feint_that_comes_back_for_the_next_duel(stage):
    silver = stage.player("Silver")
    after_throwing(silver)
    silver.choose("Feint", "Pass", "Dodge: 2", "They pass", "Feint")
    assert silver.options() == ["Dodge: 1", "False attacks: 1", "Left hand: 1"]
    assert [event["passed"] for event in silver.events("feint")] == [True, True]
    silver.home()
    silver.choose("Dice duel", "Abandon it")
    silver.home()
    after_throwing(silver)
    silver.choose("Feint")
    assert silver.sees("Dodge: 2", "Pass")


def test_gold_disarms_at_no_cost_of_a_turn(stage):
    gold = stage.player("Gold")
    start(gold)
    gold.choose("Feint", "Disarm: 2", "Not parried", "Sword handed back")
    assert gold.sees("Turn 1/9")
    gold.choose("Feint", "Stun: 1", "Parried", "Feint")
    assert gold.options() == ["Disarm: 1"]
    gold.choose("Disarm: 1", "Not parried", "The duel ends")
    assert gold.sees("They are disarmed", "no wounds")
    gold.accept()
    assert last(gold, "duel", result="ended", wounds=[])


def test_a_penta_parries_and_scores_nothing(stage):
    anna = stage.player("Anna")
    start(anna, [2, 2, 5, 2, 1], [2, 2])
    anna.choose("Parry a feint", "Disarm", "Throw", "Throw 2 dice")
    assert anna.sees("Parried")
    anna.accept()
    assert anna.sees("Turn 1/8")
    assert last(anna, "parry", feint="disarm", by="them", held=True)
    assert "row" not in names(anna)


def test_five_1s_parry_nothing_and_a_stun_stuns(stage):
    anna = stage.player("Anna")
    start(anna, *[[1] * 5] * 3)
    anna.choose("Parry a feint", "Stun", "Throw", "Throw 5 dice", "Throw 5 dice")
    assert anna.sees("Not parried")
    anna.choose("Next", "Done")
    assert anna.sees("Stunned", "Lie still")
    assert last(anna, "duel", result="ended", state="unhurt")


@pytest.mark.parametrize(
    ("terms", "answers", "seen", "place", "wounds"),
    [
        ("First blood", ("Theirs is less", *NO_LIMBS), "No wounds", None, []),
        ("First blood", ("Theirs is less", "Yes"), "You won", "Left arm", ["light:left_arm"]),
        ("First blood", ("Theirs is more", *NO_LIMBS), "You lost", "Left leg", ["light:left_leg"]),
        ("First blood", ("Theirs is more", "No", "Yes"), "Heavy: torso", None, ["heavy:torso"]),
        ("First blood", ("Equal",), "A draw", None, []),
        ("Classic", ("Equal", "No", "No", "Yes", "No"), "Light: R arm", None, ["light:right_arm"]),
        (
            "Classic",
            ("Theirs is more", "Yes", "Yes", "No", "No"),
            "Heavy: ask where Light: legs",
            "Torso",
            ["heavy:torso", "light:left_leg", "light:right_leg"],
        ),
        (
            "To the death",
            ("Theirs is less", "No", "No", "No", "Yes"),
            "You may finish them",
            "Left arm",
            ["light:left_arm", "light:left_arm"],
        ),
    ],
)
def test_the_verdict_shows_the_wounds_and_then_applies_them(
    stage, terms, answers, seen, place, wounds
):
    anna = stage.player("Anna")
    after_throwing(anna, terms)
    anna.choose("They use none", *answers)
    assert anna.sees(seen, "Total 80")
    assert anna.reading().state == "unhurt"
    anna.accept()
    anna.choose(*[place] if place else [])
    assert last(anna, "duel", wounds=wounds)
    assert anna.reading().state == (wounds[0][:5] if wounds else "unhurt")


def test_a_duels_wound_worsens_an_earlier_one(stage):
    anna = stage.player("Anna")
    after_throwing(anna)
    wound(anna, "Light wound", "Left leg")
    anna.choose("Bandage", "Menu", "Dice duel", "Continue", "They use none", "Theirs is less")
    anna.choose(*NO_LIMBS)
    assert anna.sees("You won", "Heavy: ask where")
    anna.choose("Place the wound", "Right arm")
    assert anna.sees("Heavy wound", "Dead in")
