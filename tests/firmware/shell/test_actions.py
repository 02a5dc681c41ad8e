"""Each action of the master's menu is saved, takes effect, and can be seen afterwards."""

import pytest

from tests.firmware.faults.full_game import cells
from tests.firmware.faults.hands import (
    as_master,
    names,
    read,
    seconds_left,
    state,
    to_menu,
    written,
)

SHORT = {"light_to_heavy": '"70s"', "heavy_to_death": '"100s"', "warn_before": '"10s"'}


def wound(player, *labels):
    to_menu(player)
    player.choose("Wounds", *labels)


def act(player, told, *labels):
    """Do it, and find it under Results after a power cut."""
    as_master(player, *labels)
    number = player.events()[-1]["n"]
    assert player.sees(f"On record as #{number}") and names(player)[-1] == "master"
    player.power_cut()
    to_menu(player)
    player.choose("Results")
    if player.events()[-1]["event"] == "interrupt":
        player.choose("Older")
    assert player.sees("Master", told, f"#{number}")
    return player.reading()


def void(player, older=0):
    as_master(player, "Void an action", *["Older"] * older, "Void this")
    return player.reading()


@pytest.mark.parametrize("harm", [("Heavy wound", "Torso"), ("Finished off",)])
def test_heal(stage, harm):
    player = stage.player()
    wound(player, *harm)
    found = act(player, "Healed", "Heal")
    assert (found.state, found.dies_in) == ("unhurt", None)


def test_revive_leaves_the_wound_without_its_clock(stage):
    player = stage.player(**SHORT)
    wound(player, "Heavy wound", "Torso")
    player.wait(105)
    assert player.reading().state == "dead"
    found = act(player, "Revived", "Revive")
    assert (found.state, found.dies_in, found.fold["ask"]) == ("heavy", None, None)


def test_set_and_stop_a_clock(stage):
    player = stage.player()
    wound(player, "Heavy wound", "Torso")
    assert 290 <= act(player, "Clock set", "Set the clock", "5:00").dies_in <= 300
    found = act(player, "Clocks stopped", "Stop the clocks")
    assert (found.state, found.dies_in) == ("heavy", None)


def test_grant_and_remove_fighter(stage):
    player = stage.player("Child")
    assert act(player, "Skills changed", "Skills", "Grant Fighter").character["fighter"]
    cells(player, 1)
    assert any(label.startswith("Fighter") for label in player.options())
    assert not act(player, "Skills changed", "Skills", "Remove Fighter").character["fighter"]


def test_a_level_and_its_feints(stage):
    player = stage.player("Silver")
    as_master(player, "Skills", "Sword level", "Gold", "More", "Skills", "Stun: 0", "2", "More")
    player.choose("Skills", "Dodge: 2", "0")
    assert player.reading().character["feints"] == {"false_attack": 1, "left_hand": 1, "stun": 2}
    found = act(player, "Skills changed", "Skills", "Sword level", "Steel").character
    assert (found["level"], found["feints"]) == ("steel", {})


def test_refill(stage):
    player = stage.player()
    cells(player, 2)
    cells(player, 1, "Unarmed")
    assert act(player, "Card refilled", "Refill the card").left == {"armed": 42, "unarmed": 42}
    assert [event["side"] for event in player.events("refill")] == ["armed", "unarmed"]
    as_master(player, "Void an action")
    assert player.screen.endswith("/nothing")  # those cells belong to the card before


def test_the_spare_plays_while_the_first_character_stands_still(stage):
    player = stage.player(**SHORT)
    cells(player, 1)
    wound(player, "Heavy wound", "Torso")
    wound(player, "Stunned")
    found = act(player, "Character changed", "Other character")
    assert (found.character["name"], found.state, found.left["armed"]) == (
        *("Understudy", "unhurt", 42),
    )
    left = found.fold["bench"]["body"]["bleed"] - found.fold["bench"]["body"]["paused"]
    player.wait(300)
    as_master(player, "Other character")
    assert seconds_left(player) in (left, left - 1) and player.reading().left["armed"] == 41
    found = void(player)  # the stun: the time on the bench must not count now either
    assert found.state == "heavy" and "stunned" not in found.fold["body"]
    assert left - 30 < seconds_left(player) < left


def test_void_a_cell(stage):
    player = stage.player()
    cells(player, 2)
    first, second = player.events("reveal")
    found = act(player, "Master voided #2", "Void an action", "Older", "Void this")
    assert found.fold["armed"][first["cell"]] == "." != found.fold["armed"][second["cell"]]
    assert found.fold["act"] and not void(player).fold["act"]
    as_master(player, "Void an action")
    assert player.screen.endswith("/nothing") and player.reading().left["armed"] == 42


def test_void_the_first_of_two_limb_wounds_and_the_second_is_light(stage):
    player = stage.player()
    wound(player, "Light wound", "Left arm")
    wound(player, "Light wound", "Left leg")
    assert player.reading().state == "heavy"
    body = void(player, 1).fold["body"]
    assert body["light"] == ["left_leg"] and "heavy" not in body
    assert body["worsen"][0] == player.events("wound")[1]["t"] + 900
    assert void(player).state == "unhurt"


def test_void_a_bandage_and_the_clock_has_run_on(stage):
    player = stage.player()
    wound(player, "Heavy wound", "Torso")
    due = state(player)["body"]["bleed"]
    player.choose("Bandage")
    assert void(player).fold["body"]["bleed"] == due


def test_void_passes_over_a_withdrawn_wound(stage):
    player = stage.player()
    wound(player, "Light wound", "Left arm")
    wound(player, "Heavy wound", "Torso")
    player.choose("Entered by mistake")
    assert void(player).fold["body"] == {}


def test_void_the_wound_that_killed_and_void_a_masters_own_action(stage):
    player = stage.player(**SHORT)
    wound(player, "Heavy wound", "Torso")
    player.wait(105)
    as_master(player, "Revive")
    assert void(player).state == "dead"
    assert void(player).state == "unhurt" and player.reading().fold["ask"] is None


def test_a_void_keeps_a_bandage_that_was_told_of_afterwards(stage):
    player = stage.player(**SHORT)
    wound(player, "Heavy wound", "Torso")
    player.wait(105)
    to_menu(player)
    player.choose("Pause", "Pause", "Answer", "Yes, bandaged")
    found = void(player, 1)  # the pause, which was entered while the badge said "dead"
    assert player.events()[-1]["what"] == "pause"
    assert (found.state, found.dies_in) == ("heavy", None) and "paused" not in found.fold["body"]


def test_void_steps_back_through_a_duel(stage):
    player = stage.player()
    player.choose("Dice duel", "Classic", "I start")
    stages = [state(player)["act"]]
    for labels in (("Throw",), ("Choose a row", "Strike Pair")):
        player.choose(*labels)
        stages.append(state(player)["act"])
    as_master(player, "Void an action", "Older")
    assert player.screen.endswith("/nothing")  # only the last step
    assert void(player).fold["act"] == stages[1]
    assert void(player).fold["act"] == stages[0]


def test_void_a_move(stage):
    player = stage.player("Gold")
    player.choose("Fencing", "My moves", "2 left", "Use 1 of 2")
    assert player.reading().fold["spent"] == {"Désarmé": 1}
    assert void(player).fold["spent"] == {"Désarmé": 0}


def test_a_void_across_a_lost_event_is_refused(stage):
    player = stage.player()
    wound(player, "Heavy wound", "Torso")
    player.choose("Bandage")
    for _ in range(12):  # the snapshot then covers the bandage, so only a void would miss it
        to_menu(player)
        player.choose("Fight", "Fight anyway", "Armed")
    image = player.badge.snapshot()
    data = read(image, "game/journal").replace(b'"bandage"', b'"bandagf"')
    player.badge.restore(written(image, {"game/journal": data}))
    body = void(player, 12).fold["body"]
    assert player.sees("Part of the record is missing") and body == {
        "heavy": ["torso"],
        "bandaged": 1,
    }
