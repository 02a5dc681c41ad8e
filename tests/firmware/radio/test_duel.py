from random import Random

import pytest

from scripts.bench.presses import play_paired_duel
from tests.firmware.radio.couples import act_of, air, couple, gather, judge, with_sheets
from tests.play.paired import Fighter, glance, pair

STRONG = [12, 18, 22, 18, 30, 43, 44, 0, 28]
WEAK = [10, 15, 24, 0, 25, 0, 0, 0, 20]
MISS, PENTA = [1, 2, 3, 4, 6], [6] * 5


def parry(player, held):
    player.load_dice(*([PENTA] if held else [MISS, [1, 2, 3, 4, 5], [1, 2, 3, 4, 5]]))
    while player.look().focus != "Next":
        player.accept()
    player.accept()
    player.wait(0.5)


def turn(player):
    fighter = Fighter(player)
    while fighter.step() != "turned":
        pass
    player.wait(0.5)


def test_the_duel_whose_presses_are_counted_ends_in_agreement_by_radio(stage):
    assert judge(*play_paired_duel(stage)) == 0


@pytest.mark.parametrize(
    ("who", "first"),
    [(("They start", "Odd or even"), [False, True]), (("I start", "I start"), None)],
)
def test_exactly_one_starts(stage, who, first):
    players = gather(stage, "Anna", "Anna")
    pair(*players, "classic", who)
    starts = ["You start" in player.text for player in players]
    assert sum(starts) == 1
    assert first in (starts, None)


def test_turns_and_both_sheets_are_shown(stage):
    one, other = couple(stage, "classic", "Anna", "Anna")
    one.wait(1)
    assert (one.look().title, other.look().title) == ("Turn 1/8", "Their turn")
    turn(one)
    (row,) = one.events("row")
    assert (one.look().title, other.look().title) == ("Their turn", "Turn 1/8")
    other.choose("Their sheet")
    assert other.sees(f"Total {row['points']}")


def test_silver_feints_go_in_turn_and_change_both_sheets(stage):
    one, other = players = couple(stage, "classic", "Silver", "Silver")
    with_sheets(players, WEAK, STRONG)
    assert other.screen == "pair/wait"
    one.choose("Feint", "Dodge*", "Full: 0 to 43")
    one.wait(0.5)
    assert other.sees("Dodge!", "You 215, they 137")
    other.choose("Feint", "Pass", "Dodge*")
    one.wait(0.5)
    one.choose("Feint", "Left hand*", "Pair: 12")
    one.wait(0.5)
    other.choose("No more feints")
    one.wait(0.5)
    one.choose("Feint", "False attacks*", "Small order: 0", "Two pairs: 24", "No more feints")
    one.wait(0.5)
    assert one.sees("You lost", "You 137, they 203") and other.sees("You won", "You 203, they 137")
    one.choose("Torso")
    other.choose("Right arm")
    assert one.events("duel")[0]["wounds"] == ["heavy:torso", "light:right_arm"]
    assert other.events("duel")[0]["wounds"] == [
        "light:right_arm",
        "light:left_leg",
        "light:right_leg",
    ]
    assert judge(*players) == 0


def test_a_parry_leaves_the_turns_dice_alone(stage):
    gold, anna = couple(stage, "classic", "Gold", "Anna")
    anna.choose("Throw")
    dice, number = anna.dice, anna.events("throw")[0]["n"]
    gold.choose("Feint", "Stun*")
    gold.wait(0.5)
    assert gold.sees("They must parry") and anna.sees("Stun")
    parry(anna, True)
    assert anna.dice == dice and anna.sees(f"#{number} ")
    assert gold.sees("Parried!")


def test_a_sword_handed_back_and_then_a_duel_ended(stage):
    gold, anna = players = couple(stage, "classic", "Gold", "Anna")
    for word in ("Sword handed back", "The duel ends"):
        gold.choose("Feint", "Disarm*")
        gold.wait(0.5)
        parry(anna, False)
        assert anna.sees("You are disarmed")
        gold.choose(word)
        gold.wait(0.5)
    for player in players:
        player.choose("Done")
        assert player.reading().state == "unhurt"
    assert judge(*players) == 0


@pytest.mark.parametrize("first_parried", [False, True])
def test_of_two_gold_feints_at_once_the_starters_goes_first(stage, first_parried):
    one, other = players = couple(stage, "classic", "Gold", "Gold")
    air(one).parted = True
    for player in players:
        player.choose("Feint", "Stun*")
    air(one).parted = False
    one.wait(1)
    assert (one.screen, other.screen) == ("pair/wait", "duel/defend")
    parry(other, first_parried)
    if first_parried:
        parry(one, False)
    for player in players:
        player.choose("Done")
    stunned = ["stunned" in player.reading().fold["body"] for player in players]
    assert stunned == [first_parried, not first_parried]
    assert judge(*players) == 0


def test_turns_played_apart_arrive_after_a_visit_to_the_menu(stage):
    one, other = couple(stage, "classic", "Anna", "Anna")
    other.back()
    assert other.badge.power_state == "lit"
    for _ in range(3):
        turn(one)
    other.choose("Dice duel", "Continue")
    one.wait(1.5)
    assert act_of(other)["theirs"].count(None) == 6
    assert act_of(one)["out"] == []


def test_by_hand_in_the_throwing_keeps_the_sheet_and_asks_as_against_paper(stage):
    one, other = couple(stage, "classic", "Anna", "Anna")
    turn(one)
    turn(other)
    sheet = act_of(one)["sheet"]
    one.choose("Go on by hand", "Go on by hand")
    assert act_of(one)["sheet"] == sheet
    assert glance(one).options == ["Throw", "Parry a feint"]
    while one.screen != "duel/compare":
        one.accept()
    assert len(one.events("row")) == 8


def test_a_last_feint_that_never_arrived_gives_no_verdict(stage):
    silver, anna = players = couple(stage, "classic", "Silver", "Anna")
    with_sheets(players, WEAK, STRONG)
    air(anna).parted = True
    silver.choose("Feint", "Left hand*", "Pair: 12", "No more feints")
    silver.wait(1)
    assert silver.screen == anna.screen == "pair/wait"
    for player in players:
        player.choose("Go on by hand", "Go on by hand")
    anna.choose("Left hand", "Pair: 12", "They use no more")
    assert silver.sees("You 94, they 203") and anna.sees("Say aloud: 203")
    silver.choose("Their sheet")
    assert silver.sees("Total 203")


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.soak) for n in range(1, 20))]
)
def test_a_duel_in_russian_with_time_to_think(stage, seed):
    """The longest words, on a heap that idle frames keep littering."""
    players, luck = gather(stage, "Gold", "Gold", seed=seed, language="ru"), Random(seed)

    def pick(player, place):
        for _ in range(place):
            player.press("a")
        player.accept()

    for place in (2, 3, 1, 0, 0):
        for player in players:
            pick(player, place)
        player.wait(0.5)
    while any(glance(player).fighting for player in players):
        for player in players:
            sight = glance(player)
            if sight.screen == "duel/no_row":
                player.back(2)
                pick(player, 1)
            elif sight.fighting and sight.screen != "pair/wait":
                player.accept()
        player.wait(luck.uniform(0.1, 2))
        assert player.badge.now < 900
    assert judge(*players) == 0
