"""Every setting of game.toml reaches the badge and has its effect there."""

import re

import pytest

from badge.settings import defaults
from tests.play.stage import SHORT_CLOCKS
from tests.play.steps import after_throwing, last, open_value, seconds_left, wound

CHANGED = {
    "sound": ("true", True),
    "radio": ("false", False),
    "suggestions": ("false", False),
    "fighter_beats_cap": ("false", False),
    "double_bonus": ("true", True),
    "two_plus_two": ('"two_pairs"', "two_pairs"),
    "penta_floor": ("35", 35),
    "first_blood_torso": ("false", False),
    "second_limb_hit": ('"same_limb"', "same_limb"),
    "duel_wounds_worsen": ("true", True),
    "scratches_per_wound": ("4", 4),
    "moves_return": ("true", True),
    "light_to_heavy": ('"3 h"', 10800),
    "heavy_to_death": ('"7 min"', 420),
    "coma_to_death": ('"45 s"', 45),
    "last_words": ('"25 s"', 25),
    "rest": ('"4 min"', 240),
    "stun": ('"15 s"', 15),
    "fight_limit": ('"150 s"', 150),
    "blows_within": ('"7 s"', 7),
    "stay_down": ('"9 s"', 9),
    "parry_within": ('"3 s"', 3),
    "cover_within": ('"4 s"', 4),
    "warn_before": ('"20 s"', 20),
    "withdraw_within": ('"12 s"', 12),
}
TOML = {name: text for name, (text, _) in CHANGED.items()}


@pytest.fixture
def changed(stage):
    return lambda name="Anna", panel="t-display": stage.player(name, panel, **TOML)


def test_every_setting_has_a_comment_and_reaches_the_badge(stage, changed):
    values = {name: value for name, (_, value) in CHANGED.items()}
    assert changed().reading().fold["load"]["settings"] == defaults() | values
    assert {name for name in defaults() if values.get(name) != defaults()[name]} == set(defaults())
    assert set(defaults()) - set(values) == {"rules", "language"}
    text = (stage.game().path / "game.toml").read_text(encoding="utf-8-sig")
    assert [name for name in defaults() if not re.search(rf"(?m)^#.+\n{name} = ", text)] == []


def test_without_radio_and_suggestions_neither_is_offered(changed):
    anna = changed()
    for item in ("Fight", "The Line", "Dice duel", "More"):
        anna.choose(item)
        assert not re.search("radio|hints", " ".join(anna.options()).lower())
        anna.back()
    anna.choose("Dice duel", "Classic", "I start", "Throw")
    assert anna.options() == ["Choose dice", "Choose a row", "Sheet"]


def test_fighter_beats_cap(stage, changed):
    for fighter, offered in ((stage.player("Fighter"), "+1: 2"), (changed("Fighter"), "+1: 1")):
        fighter.choose("Fight", "With adults", "We have no adult", "1", "0")
        open_value(fighter, 2)
        assert f"Fighter {offered}" in fighter.options()


def test_double_bonus_and_penta_floor(stage, changed):
    for gold, full, floor in ((stage.player("Gold"), 71, 25), (changed("Gold"), 86, 35)):
        gold.choose("Dice duel", "Classic", "I start")
        gold.alter(act={"sheet": [0, 0, 0, 0, 0, None, 0, 0, 0]})
        gold.load_dice([6, 6, 6, 5, 5])
        gold.choose("Throw", "Choose a row", f"Full: {full}")
        assert gold.sees(f"Penta {floor}", f"Total {full + floor}")


def test_two_plus_two_and_first_blood_torso(changed):
    anna = changed()
    after_throwing(anna, two_pairs=18)
    anna.choose("They use no more", "Equal")
    assert anna.sees("Two pairs: 18")
    anna.choose("Yes", "No", "No", "No")
    assert anna.sees("Light: L leg")
    anna = changed()
    after_throwing(anna, "First blood")
    anna.choose("They use no more", "Theirs is more")
    assert anna.sees("You lost", "Light: ask where")


def test_second_limb_hit_and_the_bleeding_clocks(changed):
    anna = changed()
    wound(anna, "Light wound", "Left leg")
    assert seconds_left(anna) == 10800
    wound(anna, "Light wound", "Right leg")
    assert anna.sees("Light wound", "Heavy in 2:59:5")
    wound(anna, "Light wound", "Left leg")
    assert anna.sees("Heavy wound") and re.search("Dead in (7:00|6:59)", anna.text)


def test_scratches_per_wound_and_withdraw_within(changed):
    anna = changed()
    wound(anna, "Scratches", "+4 scratches")
    assert anna.sees("Light wound") and "Entered by mistake" in anna.options()
    anna.wait(13)
    assert "Entered by mistake" not in anna.options()


def test_moves_return(stage, changed):
    gold = changed("Gold")
    gold.choose("Fencing", "My moves", "2 left", "Use 1 of 2")
    gold.back()
    gold.choose("New bout", "2 left")
    assert last(gold, "bout")
    gold = stage.player("Gold")
    gold.choose("Fencing")
    assert "New bout" not in gold.options()


def test_rest_stun_and_last_words(changed):
    anna = changed()
    wound(anna, "A result I heard", "0 Nothing")
    assert anna.sees("Start no fight for 4:00")
    wound(anna, "Stunned")
    assert anna.sees("Wake in 0:1")
    anna.wait(16)
    wound(anna, "Finished off")
    assert seconds_left(anna) == 25 and "stunned" not in anna.reading().fold["body"]


def test_coma_to_death_warn_before_and_sound(stage, changed):
    anna = changed(panel="m5stickc-plus2")
    wound(anna, "A result I heard", "4 Coma")
    anna.wait(22)
    assert not anna.badge.lit and not anna.badge.sounds
    anna.wait(5)
    assert anna.sees("Dead in 0:1") and anna.badge.sounds
    quiet = stage.player("Anna", "m5stickc-plus2", **SHORT_CLOCKS)
    wound(quiet, "A result I heard", "4 Coma")
    quiet.wait(45)
    assert quiet.events("deadline") and not quiet.badge.sounds


def read_reminders(player):
    player.choose("More", "Reminders")
    pages = []
    for topic in player.options():
        player.choose(topic)
        while player.screen == "guide/page":
            pages.append(player.text)
            player.accept()
    player.home()
    return " ".join(pages)


def test_the_reminders_quote_the_games_own_times(changed):
    text = read_reminders(changed())
    quoted = ("for 150 s at most", "no fight for 4 min", "all within 7 s", "stay down 9 s")
    quoted += ("parry within 3 s", "someone within 4 s", "have 25 s", "Two pairs is the left leg")
    assert [words for words in quoted if words not in text] == []


def everything_offered(player):
    """The reminders, and every screen within two taps of the menu."""
    seen = [read_reminders(player)]

    def visit(depth):
        seen.extend([player.text, *player.options()])
        for label in player.place.labels if depth else ():
            player.focus(label)
            if "hold B" not in player.text and label not in ACTS_AT_ONCE:
                player.press("b")
                visit(depth - 1)
                player.back()

    visit(2)
    player.choose("More", "My character", "Skills")
    return " ".join([*seen, player.text, *player.options()])


ACTS_AT_ONCE = ("Practice", "Русский", "Self-test", "Throw", "OK", "By radio", "Dim for night")
ACTS_AT_ONCE += ("Turn hints off", "Use the radio", "Use my own dice", "Reminders")
OF_HOUSE = ("Fighter", "Armed", "cell", "Coma", "Concussion", "Death duel", "Group", "child")
OF_SWORD = ("Dice", "Line", "Fencing", "Sword", "Shot", "Fists", "Scratch", "Stun", "Bound")
OF_SWORD += ("Finish", "Bandage", "civilian", "hints", "Feint", "limb")


@pytest.mark.parametrize(
    ("rules", "own", "other"), [("house", OF_HOUSE, OF_SWORD), ("sword", OF_SWORD, OF_HOUSE)]
)
def test_a_game_shows_nothing_of_the_other_rule_set(stage, rules, own, other):
    text = everything_offered(stage.player("Gold", rules=rules))
    assert [word for word in own if word not in text] == []
    assert [word for word in other if word in text] == []


def test_a_house_game_has_only_the_coma_clock(stage):
    anna = stage.player("Anna", rules="house")
    wound(anna, "A result I heard", "3 Heavy wound")
    assert anna.sees("Heavy wound") and "Dead in" not in anna.text
    wound(anna, "A result I heard", "4 Coma")
    assert seconds_left(anna) == 300
