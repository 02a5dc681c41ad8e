"""Pausing and resuming every lit badge nearby."""

import pytest

from tests.play.camp import OWN_RULES, choose_master, record_air, visit


def is_paused(player):
    return "paused" in player.reading().fold["body"]


def call(master, order, *players):
    master.home()
    master.choose(order)
    for player in players:
        player.wake()
    master.wait(5)


def test_lit_badges_obey_and_are_counted_and_a_dark_one_when_it_is_lit(camp):
    anna, boris, clara = map(camp.player, ("Anna", "Борис", "Clara"))
    master = camp.master()
    anna.choose("Wounds", "Heavy wound", "Torso")
    clara.pocket()
    choose_master(boris)
    call(master, "Pause everyone", anna)
    assert master.sees("Answered: 2") and anna.sees("Game paused") and is_paused(boris)
    assert not is_paused(clara) and anna.events("pause")[0]["master"] == 4

    anna.choose("Resume the game")
    clara.wake()
    master.wait(8)
    assert master.sees("Answered: 3") and clara.sees("Game paused")
    assert not is_paused(anna), "one call tells a badge once"

    call(master, "Resume everyone", anna, boris, clara)
    assert master.sees("Answered: 3") and not any(map(is_paused, (anna, boris, clara)))
    assert [len(each.events("pause", "resume")) for each in (anna, boris, clara)] == [2, 2, 2]


@pytest.mark.soak
def test_a_wounded_badge_with_own_rules_has_room_to_obey(camp):
    (camp.game.path / "rules.toml").write_text(OWN_RULES)
    anna, master = camp.player("Anna"), camp.master()
    anna.choose("Wounds", "Heavy wound", "Torso")
    anna.pocket()
    call(master, "Pause everyone", anna)
    assert is_paused(anna) and master.sees("Answered: 1")


@pytest.mark.soak
def test_a_pause_leaves_a_question_open_and_a_masters_menu_too(camp):
    anna, boris, master = camp.player("Anna"), camp.player("Борис"), camp.master()
    anna.choose("Wounds", "Light wound", "Left arm")
    anna.wait(minutes=16)
    visit(master, boris)
    call(master, "Pause everyone", anna)
    assert master.sees("Answered: 2")
    assert (anna.screen, boris.screen) == ("hurt/pocket", "master/master")


@pytest.mark.soak
def test_a_masters_pause_outlasts_quiet_hours(camp):
    anna, master = camp.player("Anna"), camp.master()
    anna.alter(body={"paused": 0, "quiet": 1})
    call(master, "Pause everyone", anna)
    assert anna.reading().fold["body"] == {"paused": 0} and master.sees("Answered: 1")


def test_with_no_master_near_a_lit_badge_sends_nothing_and_listens_a_tenth_of_the_time(stage):
    anna = stage.player()
    heard, listening = record_air(anna), 0
    for _ in range(180):
        anna.badge.wait(0.05, settle=False)
        listening += anna.badge.radio.on
    assert not heard and 0 < listening <= 21


@pytest.mark.soak
def test_a_press_in_the_moment_of_listening_is_not_lost(stage):
    anna = stage.player()
    while not anna.badge.radio.on:
        assert anna.badge.lit
        anna.badge.wait(0.05, settle=False)
    anna.press("a")
    assert anna.look().focus == "The Line" and not anna.badge.radio.on


@pytest.mark.soak
def test_a_game_without_radio_never_listens_and_its_master_shows_codes(camp):
    camp.set("radio", "false")
    anna, master = camp.player("Anna"), camp.master()
    assert master.options() == ["Show a code", "Lock"]
    choose_master(anna)
    anna.wait(9)
    assert not anna.badge.radio.started


@pytest.mark.soak
def test_practice_is_left_and_the_real_character_paused(camp):
    anna, master = camp.player("Anna"), camp.master()
    anna.choose("Practice")
    call(master, "Pause everyone", anna)
    assert is_paused(anna) and not anna.practising


@pytest.mark.soak
def test_sixty_badges_on_bad_air_are_all_counted(stage, camp):
    names = [f"Player {number}" for number in range(60)]
    camp.cast([{"name": name} for name in names])
    images = []
    for name in [*names, None]:
        images.append(camp.player(name).badge.snapshot())
        stage.clear()
    *players, master = [camp.blank(image=image) for image in images]
    camp.unlock(master)
    master.choose("Pause everyone")
    camp.world.air.loss, camp.world.air.repeats = 0.3, 0.2
    for player in players:
        player.badge.down("a")
    master.badge.wait(0.2, settle=False)
    for player in players:
        player.badge.up("a", settle=False)
    began = master.badge.now
    while "Answered: 60" not in master.text:
        assert master.badge.now < began + 10, master.text
        master.badge.wait(0.5, settle=False)
    print(f">> sixty answered in {master.badge.now - began:.1f} s")
    assert all(map(is_paused, players))
