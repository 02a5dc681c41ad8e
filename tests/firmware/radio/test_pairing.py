from itertools import combinations
from random import Random

import pytest

from badge.radio import frames
from tests.firmware.radio.couples import act_of, air, gather, judge, key_of, listen
from tests.play.paired import Fighter, agree, confirm, glance, pair, play, search, symbols


def searching(stage, *names, activity="line", **options):
    players = gather(stage, *names, **options)
    for player in players:
        search(player, activity)
    players[0].wait(1)
    return players


def test_the_fight_begins_only_when_both_confirm_the_same_symbol(stage):
    anna, boris = searching(stage, "Anna", "Fighter")
    assert symbols(anna) == symbols(boris) != []
    anna.choose("They see the same")
    anna.wait(2)
    assert anna.sees("Now they must confirm it.")
    assert act_of(anna) is act_of(boris) is None

    boris.choose("They see the same")
    anna.wait(0.5)
    assert anna.screen == boris.screen == "line/line"
    assert act_of(anna)["pair"] == act_of(boris)["pair"]


def test_a_confirmation_can_be_taken_back(stage):
    anna, boris = searching(stage, "Anna", "Fighter")
    anna.choose("They see the same", "Cancel")
    boris.choose("They see the same")
    anna.wait(1)
    assert (anna.screen, boris.screen) == ("pair/symbol", "pair/confirmed")


def test_three_fights_at_once_never_cross(stage):
    players = gather(stage, *["Fighter", "Adult"] * 3)
    around, luck = air(players[0]), Random(1)
    around.loss, around.repeats, around.delay_ms = 0.3, 0.2, 100
    for player in players:
        search(player, "single")
    players[0].wait(2)
    offered = [set(symbols(player)) for player in players]
    assert all(len(one & other) == 1 for one, other in combinations(offered, 2))

    couples = (0, 3), (1, 5), (2, 4)
    for side in (0, 1):
        for two in couples:
            (symbol,) = offered[two[0]] & offered[two[1]]
            confirm(players[two[side]], symbol)
    players[0].wait(2)
    fighters = [Fighter(player, luck) for player in players]
    while not all(fighter.done for fighter in fighters):
        if luck.choice(fighters).step() == "waiting":
            players[0].wait(0.2)
        assert players[0].badge.now < 200
    assert [judge(players[one], players[other]) for one, other in couples] == [0, 0, 0]
    assert len({player.events("pair")[0]["pair"] for player in players}) == 3


def test_confirming_the_wrong_symbol_pairs_nobody(stage):
    anna, boris, third = searching(stage, "Anna", "Fighter", "Adult")
    (right,) = set(symbols(anna)) & set(symbols(boris))
    (wrong,) = set(symbols(anna)) - {right}
    confirm(boris, right)
    confirm(anna, wrong)
    anna.wait(2)
    assert not any(act_of(player) for player in (anna, boris, third))
    anna.choose("Cancel")
    anna.wait(1)
    assert agree(anna, boris)


@pytest.mark.parametrize("stranger", ["game", "activity", "practice"])
def test_a_badge_at_something_else_is_never_found(stage, stranger):
    (anna,) = gather(stage, "Anna")
    game = {"rules": "sword"} if stranger == "game" else {}
    other = stage.player("Anna", seed=2, world=anna.badge.world, **game)
    if stranger == "practice":
        other.choose("Practice")
    search(anna, "line")
    search(other, "classic" if stranger == "activity" else "line")
    heard = listen(anna)
    anna.wait(2)
    assert len({frame.sender for frame in heard}) == 2
    assert anna.screen == other.screen == "pair/search"


def test_a_paired_practice_leaves_no_trace(stage):
    players = gather(stage, "Fighter", "Adult")
    for player in players:
        player.choose("Practice")
    pair(*players, "single")
    players[0].pocket()
    fighters = [Fighter(player) for player in players]
    play(*fighters)
    for fighter in fighters:
        assert "house/exchanged" in [sight.screen for sight in fighter.seen]
        assert [event["event"] for event in fighter.player.events()] == ["checkin"]


def test_pairing_gives_away_no_name_skill_or_card(stage):
    def overheard(name):
        players = gather(stage, name, "Anna")
        for player in players:
            search(player, "classic")
        heard, texts = listen(players[0]), []
        for _ in range(2):
            players[0].wait(1)
            texts.append(players[1].text)
            players[0].accept()
        assert agree(*players)
        players[0].wait(1)
        # Once both have confirmed, each also gives its badge's number, in a frame of version 2.
        numbers = {frames.decode(key_of(players[0]), f.data).entry for f in heard if f.data[2] == 2}
        assert numbers == {b"%d" % player.reading().load["number"] for player in players}
        return {frame.data for frame in heard if frame.data[2] == 1}, texts

    # With the same dice, Gold with every skill and feint sends the very bytes that Steel does.
    assert overheard("Gold") == overheard("Anna")


def test_a_symbol_never_changes_under_the_finger(stage):
    anna, *others = searching(stage, "Anna", "Fighter", "Adult")
    shown = glance(anna).head
    leaving, staying = sorted(others, key=lambda other: shown not in symbols(other))
    leaving.back()
    anna.wait(5)
    assert anna.sees(shown, "This badge has left")
    anna.press("b")
    assert anna.screen == "pair/symbol"
    assert len(symbols(anna)) == 1
    assert agree(anna, staying)


def test_a_badge_that_left_is_forgotten_even_after_it_was_confirmed(stage):
    anna, boris = searching(stage, "Anna", "Fighter")
    anna.choose("They see the same")
    boris.power_cut()
    search(boris, "line")
    anna.wait(5)
    assert len(symbols(anna)) == 1
    assert agree(anna, boris)


def test_the_symbol_outlasts_a_sleep(stage):
    anna, boris = searching(stage, "Anna", "Fighter")
    before = symbols(anna)
    air(anna).parted = True
    anna.pocket()
    air(anna).parted = False
    anna.wake()
    boris.wake()
    anna.wait(1)
    assert symbols(anna) == symbols(boris) == before


def test_a_recording_of_an_earlier_search_is_not_offered(stage):
    anna, boris = gather(stage, "Anna", "Fighter")
    heard = listen(anna)
    pair(anna, boris, "line")
    play(Fighter(anna), Fighter(boris))
    boris.badge.power(False)
    anna.home()
    if anna.screen != "home/menu":
        anna.choose("Menu")
    search(anna, "line")
    recording = dict.fromkeys(frame.data for frame in heard)
    for data in recording:
        anna.badge.inject(data)
        anna.wait(0.05)
        assert anna.screen == "pair/search"


def test_a_crowd_fits_in_a_frame(stage):
    (anna,) = searching(stage, "Anna")
    heard, key = listen(anna), key_of(anna)
    for number in range(40):
        call = 2, 2**29 - 1 - number, 0, 0, 0, frames.UNNUMBERED, ["near", []]
        anna.badge.inject(frames.encode(key, call))
    anna.wait(0.5)
    assert len(frames.decode(key, heard[-1].data).entry[-1]) == 16
    assert len(heard[-1].data) <= 250
