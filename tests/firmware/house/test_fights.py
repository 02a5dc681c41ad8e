import pytest

from tests.play.steps import last, names, open_value, seconds_left


def _shifts(player):
    return [label for label in player.options() if label.startswith("Fighter")]


def test_one_on_one_shows_what_is_dealt_and_takes_what_is_told(stage):
    anna = stage.player("Anna")
    anna.choose("Fight", "Armed")
    value = anna.number
    assert anna.sees(("Nothing", "Concussion", "Light wound", "Heavy wound", "Coma")[value])
    assert last(anna, "reveal", side="armed", value=value)
    anna.choose("Their result", "3 Heavy wound")
    assert anna.sees("Heavy wound", "Dead in")
    assert last(anna, "fight", mode="single", dealt=value, told=3, state="heavy")
    assert anna.reading().left == {"armed": 41, "unarmed": 42}


@pytest.mark.parametrize(
    ("told", "seen", "clock"),
    [
        ("1 Concussion", "Concussed", None),
        ("2 Light wound", "Heavy in", 900),
        ("3 Heavy wound", "Dead in", 3600),
        ("4 Coma", "You need a medic", 300),
    ],
)
def test_a_result_heard_starts_its_own_clock(stage, told, seen, clock):
    anna = stage.player("Anna")
    anna.choose("Wounds", "A result I heard", told)
    assert anna.sees(seen)
    assert anna.reading().dies_in is None if clock is None else seconds_left(anna) == clock


def test_the_unhurt_are_reminded_to_rest_and_never_blocked(stage):
    anna = stage.player("Anna")
    anna.choose("Fight", "Unarmed", "Their result", "0 Nothing")
    assert anna.sees("Unhurt", "Start no fight for 10:00")
    anna.choose("OK")
    anna.wait(minutes=4)
    anna.wake()
    assert anna.sees("Rest 5:5")
    anna.choose("Fight", "Armed")
    assert len(anna.events("reveal")) == 2
    anna.wait(minutes=6)
    anna.home()
    assert "Rest" not in anna.text


def test_a_tap_opens_no_cell(stage):
    anna = stage.player("Anna")
    anna.choose("Fight")
    anna.press("b")
    assert anna.sees("Armed", "hold B")
    assert names(anna) == []


def test_a_picked_cell_is_spent_for_good(stage):
    child = stage.player("Child")
    child.choose("Fight", "Pick a cell", "Armed", "Row 3", "Open cell 4")
    assert last(child, "reveal", cell=17, value=2)
    child.power_cut()
    assert child.number == 2
    child.back()
    child.choose("Fight", "Pick a cell", "Armed")
    assert child.sees("41 cells left")
    child.choose("Row 3")
    assert child.options() == [f"Open cell {cell}" for cell in (1, 2, 3, 5, 6, 7)]


@pytest.mark.parametrize(
    ("value", "shifts"),
    [(0, ["+1: 1"]), (2, ["+1: 3", "-1: 1"]), (3, ["-1: 2"]), (4, ["-1: 3"])],
)
def test_fighter_shifts_once_and_never_to_a_4(stage, value, shifts):
    fighter = stage.player("Fighter")
    fighter.choose("Fight")
    open_value(fighter, value)
    assert _shifts(fighter) == [f"Fighter {shift}" for shift in shifts]
    fighter.choose(f"Fighter {shifts[0]}")
    assert fighter.number == int(shifts[0][-1])
    assert _shifts(fighter) == []
    assert last(fighter, "reveal", value=value)


def test_the_death_duel_of_the_rules(stage):
    """A Fighter opens 1, 2, 3 and raises each; the opponent opens 3, 1, 2."""
    fighter, other = stage.player("Fighter"), stage.player("Child")
    for player in (fighter, other):
        player.choose("Fight", "Death duel")
    for number, (mine, theirs) in enumerate(((1, 3), (2, 1), (3, 2)), 1):
        assert fighter.sees(f"Round {number}")
        assert fighter.reading().state == "unhurt"
        open_value(fighter, mine)
        fighter.choose(f"Fighter +1: {mine + 1}", "Their result", f"{theirs} *")
        open_value(other, theirs)
        other.choose("Their result", f"{mine + 1} *")
    assert fighter.sees("Duel won", "Heavy wound", "Start no fight for 10:00")
    assert other.sees("Coma", "Dead in")
    assert (fighter.reading().state, other.reading().state) == ("heavy", "coma")


def test_two_4s_put_both_in_a_coma(stage):
    child = stage.player("Child")
    child.choose("Fight", "Death duel")
    open_value(child, 4)
    child.choose("Their result", "4 Coma")
    assert last(child, "fight", mode="death", state="coma")


def test_a_death_duel_is_abandoned_on_record(stage):
    child = stage.player("Child")
    child.choose("Fight", "Death duel")
    open_value(child, 1)
    child.choose("Their result", "3 Heavy wound")
    child.back()
    child.choose("Fight", "Abandon it")
    assert last(child, "abandon", kind="house")
    assert child.reading().state == "unhurt"


def test_a_group_fight_asks_for_the_worst_result(stage):
    """Told 1, 0 and 3, a player suffers 3."""
    child = stage.player("Child")
    child.choose("Fight", "Group fight")
    open_value(child, 2)
    assert child.options() == ["Enter their result"]
    child.accept()
    assert child.sees("Worst you heard?")
    child.choose("3 Heavy wound")
    assert last(child, "fight", mode="group", told=3, state="heavy")


def test_the_opening_turns_a_0_into_a_1_but_not_with_fighter(stage):
    fighter = stage.player("Fighter")
    fighter.choose("Fight", "Group fight")
    open_value(fighter, 0)
    fighter.choose("Not pointed at: 1")
    assert fighter.number == 1
    assert fighter.options() == ["Done, unhurt"]
    fighter.accept()
    assert last(fighter, "fight", dealt=1, told=0)


@pytest.mark.parametrize(
    ("answers", "side", "value", "dealt"),
    [
        (("2", "0"), "Armed", 4, 2),
        (("3", "2", "The adult"), "Armed", 3, 1),
        (("1", "3", "The adult"), "Armed", 3, 0),
        (("1", "1", "A child"), "Armed", 3, 3),
        (("1", "0"), "Armed", 3, 1),
        (("1", "0"), "Unarmed", 1, 0),
    ],
)
def test_children_alone_are_capped_against_an_adult(stage, answers, side, value, dealt):
    child = stage.player("Child")
    child.choose("Fight", "With adults", "We have no adult", *answers)
    open_value(child, value, side)
    assert child.number == dealt
    child.choose("Their result", "0 Nothing")
    assert last(child, "fight", mode="children", dealt=dealt)


def test_an_adult_deals_one_less_to_each_next_child(stage):
    adult = stage.player("Adult")
    adult.choose("Fight", "With children", "I face children", "4")
    open_value(adult, 1)
    adult.choose("Fighter +1: 2")
    assert adult.sees("in order: 2, 1, 0, 0")


@pytest.mark.parametrize(("value", "ones", "dealt"), [(0, 2, 2), (2, 3, 3), (4, 1, 4)])
def test_childrens_1s_raise_their_adult_up_to_3(stage, value, ones, dealt):
    adult = stage.player("Adult")
    adult.choose("Fight", "With children", "Children help me")
    open_value(adult, value)
    adult.choose("Children's 1s", str(ones))
    assert adult.number == dealt
    assert last(adult, "shift", by="helpers", dealt=dealt)


def test_a_helping_child_opens_unarmed_and_suffers_nothing(stage):
    fighter = stage.player("Fighter")
    fighter.choose("Fight", "With adults", "I help our adult")
    assert "Armed" not in fighter.options()
    open_value(fighter, 1, "Unarmed")
    assert fighter.sees("Adds 1")
    assert fighter.options() == ["Done, unhurt"]
    fighter.accept()
    assert last(fighter, "fight", mode="helping", state="unhurt")


@pytest.mark.parametrize("case", ["Both on each side", "I defend an adult"])
def test_child_against_child_is_not_capped(stage, case):
    child = stage.player("Child")
    child.choose("Fight", "With adults", case)
    open_value(child, 4)
    assert child.number == 4


def test_a_side_that_runs_out_is_refilled_with_the_same_mix(stage):
    anna = stage.player("Boris", rules="house")
    for _ in range(42):
        anna.choose("Fight", "Unarmed")
        anna.back()
    values = [event["value"] for event in anna.events("reveal")]
    assert [values.count(0), values.count(1)] == anna.reading().character["unarmed"]
    assert sorted(event["cell"] for event in anna.events("reveal")) == list(range(42))
    anna.choose("Fight", "Unarmed")
    assert anna.sees("side refilled")
    assert names(anna)[-2:] == ["refill", "reveal"]
    assert anna.reading().left["unarmed"] == 41
