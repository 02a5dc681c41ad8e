"""House fights and the Line: values that are sealed first and opened after."""

import pytest

from badge.radio import frames
from larpbadge.record.reading import Reading
from tests.firmware.radio.couples import (
    act_of,
    air,
    couple,
    deafen,
    forge,
    judge,
    key_of,
    listen,
    open_value,
)
from tests.play.paired import glance
from tests.play.player import game_files


def exchange(players, *values):
    for player, value in zip(players, values, strict=True):
        open_value(player, value)
        player.choose("Send it")
    players[0].wait(1)


def throw(players, *dice):
    for player, die in zip(players, dice, strict=True):
        player.load_dice([die] + [1] * 8)  # and the salt
        player.choose("Throw")
    players[0].wait(1)


def test_one_on_one_with_fighter_wounds_only_after_a_hold(stage):
    one, other = couple(stage, "single")
    open_value(one, 2)
    one.choose("Fighter +1*", "Send it")
    open_value(other, 1)
    other.choose("Send it")
    other.wait(1)
    assert one.sees("Concussion", "You dealt 3") and other.sees("Heavy wound", "You dealt 1")

    other.press("b")
    other.wait(40)
    assert other.reading().state == "unhurt"
    other.choose("Take it")
    one.choose("Take it")
    assert (one.reading().state, other.reading().state) == ("concussed", "heavy")
    assert judge(one, other) == 0


@pytest.mark.parametrize(("shift", "suffered"), [(None, 1), ("Fighter +1*", 2)])
def test_a_lone_child_is_capped_against_an_adult(stage, shift, suffered):
    child, adult = couple(stage, "single", "Fighter", "Adult")
    open_value(child, 2)
    child.choose(*filter(None, [shift]), "Send it")
    open_value(adult, 3)
    adult.choose("Send it")
    adult.wait(1)
    assert (child.number, adult.number) == (3, suffered)


def test_the_rule_books_death_duel(stage):
    fighter, other = players = couple(stage, "death_duel")
    for own, theirs in ((1, 3), (2, 1), (3, 2)):
        open_value(fighter, own)
        fighter.choose("Fighter +1*", "Send it")
        open_value(other, theirs)
        other.choose("Send it")
        other.wait(1)
        last = fighter.number, other.number
        for player in players:
            player.accept()
    assert last == (3, 4)  # the worst of all rounds, and not this round's 2
    assert (fighter.reading().state, other.reading().state) == ("heavy", "coma")
    assert judge(*players) == 0


def test_the_next_rounds_seal_waits_for_a_slow_player(stage):
    quick, slow = players = couple(stage, "death_duel")
    exchange(players, 1, 2)
    quick.choose("Next round")
    open_value(quick, 4)
    quick.choose("Send it")
    quick.wait(1)
    assert (slow.screen, slow.number, quick.screen) == ("house/they_deal", 1, "pair/wait")
    slow.choose("Next round")
    open_value(slow, 0)
    slow.choose("Send it")
    slow.wait(1)
    assert (quick.number, slow.number) == (2, 4)


def test_the_line_throws_a_tie_again_and_two_ones_kill_both(stage):
    players = couple(stage, "line", "Anna", "Fighter")  # Anna adds 1
    throw(players, 3, 4)
    for player in players:
        assert player.sees("A tie")
        player.choose("Throw again")
    throw(players, 1, 1)
    for player in players:
        assert player.sees("Both die")
        player.choose("Fall")
        assert player.reading().state == "dying"
    assert judge(*players) == 0


@pytest.mark.parametrize("activity", ["single", "line"])
def test_no_value_is_sent_before_the_other_seal_is_on_the_senders_flash(stage, activity):
    players = couple(stage, activity)
    key, opened = key_of(players[0]), set()
    by_address = {player.badge.radio.mac: player for player in players}

    def check(frame):
        entry = frames.decode(key, frame.data)[6]
        is_badge_number = isinstance(entry, bytes)
        assert entry is None or is_badge_number or entry[0] in ("seal", "open")
        if entry and entry[0] == "open":
            # The tap runs inside the world's turn, so the flash is read without taking one.
            files = game_files(by_address[frame.sender].badge.flash.memory[:])
            assert Reading(files, 0).fold["act"]["seal"]
            opened.add(frame.sender)

    air(players[0]).tap, air(players[0]).loss = check, 0.3
    for player in players:
        assert not opened
        player.choose(*(["Throw"] if activity == "line" else ["Armed", "Send it"]))
        player.wait(3)
    assert len(opened) == 2


def test_equal_cells_have_unequal_seals(stage):
    players = couple(stage, "death_duel")
    key, heard = key_of(players[0]), listen(players[0])
    for _ in range(2):
        exchange(players, 0, 0)
        for player in players:
            player.accept()
    entries = [frames.decode(key, frame.data)[6] for frame in heard]
    assert len({entry[1] for entry in entries if entry and entry[0] == "seal"}) == 4


def test_a_value_that_does_not_match_its_seal_is_refused(stage):
    one, other = couple(stage, "single")
    open_value(other, 1)
    other.choose("Send it")
    other.wait(1)
    salt = act_of(other)["sealed"][1]
    other.badge.power(False)
    open_value(one, 2)
    one.choose("Send it")
    for value, opened in ((4, None), (1, [1])):
        one.badge.inject(forge(one, ["open", [value], salt]))
        one.wait(0.2)
        assert act_of(one).get("opened") == opened


def unconfirmed(stage):
    """The second player holds both values, but has not heard that the first does too."""
    one, other = players = couple(stage, "single")
    key, arrive = key_of(one), other.badge.radio.expect

    def without_the_last_confirmation(frame):
        fields = frames.decode(key, frame.data)
        stale = *fields[:4], min(fields[4], 1), *fields[5:]
        arrive(frame._replace(data=frames.encode(key, stale)))

    other.badge.radio.expect = without_the_last_confirmation
    exchange(players, 1, 2)
    assert (one.screen, other.screen) == ("house/exchanged", "pair/wait")
    return players


def test_the_last_confirmation_is_repeated_after_the_fight(stage):
    one, other = unconfirmed(stage)
    one.choose("Take it")
    del other.badge.radio.expect
    one.wait(0.5)
    assert other.sees("Concussion")
    one.wait(2)
    assert one.badge.power_state == "lit"


def test_by_hand_keeps_what_has_arrived(stage):
    one, other = unconfirmed(stage)
    air(one).parted = True
    one.choose("Take it")
    other.wait(6)
    assert other.sees("No answer yet")
    other.choose("Go on by hand", "Go on by hand")
    assert other.sees("Concussion", "You dealt 2")


def test_by_hand_keeps_the_cell_and_its_shift_and_tells_the_other(stage):
    one, other = couple(stage, "single")
    deafen(one)
    for player in (one, other):
        open_value(player, 2)
        player.choose("Send it")
    one.choose("Go on by hand", "Go on by hand")
    assert (one.number, glance(one).options) == (2, ["Enter their result"])  # and no Fighter
    assert other.sees("They have left the radio")
    one.choose("Their result", "2 *")
    assert len(one.events("reveal")) == 1


def test_the_line_goes_on_by_hand_with_the_same_die(stage):
    one, other = couple(stage, "line")
    other.badge.power(False)
    one.load_dice([5] + [1] * 8)
    one.choose("Throw")
    one.power_cut()
    one.choose("Go on by hand", "Go on by hand")
    assert one.dice == [5]
    one.choose("Their total", "Theirs: 3", "Done")
    assert one.events("line_end")[0]["result"] == "won"


def test_a_hold_begun_on_another_screen_takes_no_wound(stage):
    one, other = couple(stage, "single")
    open_value(one, 0)
    one.choose("Send it", "Go on by hand")
    open_value(other, 4)
    air(one).parted = True
    other.choose("Send it")
    one.badge.down("b")
    air(one).parted = False
    one.wait(2)
    one.badge.up("b")
    assert one.sees("Coma", "Take it")
    assert (one.reading().state, one.events("unpair")) == ("unhurt", [])
