import pytest

from tests.firmware.power.helpers import BOARDS, CHIPS, QUICK, settled, spells, wound


@pytest.mark.parametrize("bounce_ms", [0, 5, 13, 19])
def test_a_bouncing_press_counts_once(stage, bounce_ms):
    player = stage.player()
    player.badge.core.buttons.bounce_ms = bounce_ms
    for label in ("The Line", "Dice duel", "Wounds"):
        player.press("a")
        assert player.look().focus == label


@pytest.mark.parametrize("seconds", [0.001, 0.005, 0.015])
def test_a_glitch_is_no_press(stage, seconds):
    player = stage.player()
    player.badge.core.buttons.bounce_ms = 0
    before = player.look()
    for button in "ab":
        player.badge.press(button, seconds)
    assert player.look() == before


def test_two_buttons_at_once_do_nothing(stage):
    player = stage.player()
    player.choose("Fight")
    before = player.look()
    player.badge.down("a")
    player.badge.press("b", 3)
    player.badge.up("a")
    assert player.look() == before


@pytest.mark.parametrize("panel", BOARDS)
def test_a_button_held_through_a_boot_does_nothing(stage, panel):
    player = stage.player(panel=panel)
    player.choose("Dice duel", "Classic", "I start")
    player.badge.power(False)
    player.badge.down("b")
    player.badge.power(True)
    player.wait(3)
    player.badge.up("b")
    assert player.look().focus == "Throw"
    assert not player.events("throw")
    player.press("b")
    assert len(player.events("throw")) == 1


def squeeze(player, buttons):
    """The buttons go down in a dark pocket, light the panel once, and stay down."""
    for button in buttons:
        player.badge.down(button)
    player.wait(40)
    assert not player.badge.lit


@pytest.mark.parametrize("panel", CHIPS)
@pytest.mark.parametrize("buttons", ["a", "b", "ab"])
def test_buttons_stuck_for_hours_cause_no_action_and_no_wake_loop(stage, panel, buttons):
    player = settled(stage, panel)
    player.choose("Fight")
    before, events = player.look(), player.events()
    player.pocket()
    squeeze(player, buttons)
    player.badge.resets.clear()
    assert "lit" not in dict(spells(player.badge, 2 * 3600))
    assert len(player.badge.resets) < 30
    assert player.badge.charge.seconds()["dark"] < 40
    for button in buttons:
        player.badge.up(button)
    assert "lit" not in dict(spells(player.badge, 300))
    player.press(buttons[0])
    assert (player.look(), player.events()) == (before, events)
    player.choose("Armed")
    assert player.events("reveal")


@pytest.mark.parametrize("panel", CHIPS)
@pytest.mark.parametrize(("stuck", "free"), ["ab", "ba"])
def test_a_button_stuck_in_a_fights_light_sleep_leaves_the_other_to_wake(stage, panel, stuck, free):
    player = settled(stage, panel)
    player.choose("The Line", "Throw")
    die = player.dice
    player.wait(40)
    assert player.badge.power_state == "light_sleep"
    squeeze(player, stuck)
    assert "lit" not in dict(spells(player.badge, 600))
    player.press(free)
    assert player.dice == die


@pytest.mark.parametrize("panel", CHIPS)
def test_a_button_wakes_again_soon_after_a_short_squeeze(stage, panel):
    player = settled(stage, panel)
    player.pocket()
    player.badge.press("a", 13)
    player.wait(10)
    assert not player.badge.lit
    player.press("a")
    assert player.badge.lit


@pytest.mark.parametrize("panel", CHIPS)
def test_a_deadline_is_kept_with_a_button_stuck(stage, panel):
    player = settled(stage, panel, **QUICK)
    wound(player)
    player.pocket()
    player.badge.down("b")
    player.wait(85)
    hurt, worse = player.events("wound", "deadline", "help")
    assert (worse["t"] - hurt["t"], worse["state"]) == (100, "heavy")


@pytest.mark.parametrize("panel", BOARDS[1:])
def test_a_third_button_goes_back(stage, panel):
    player = stage.player(panel=panel)
    player.choose("Wounds", "Light wound")
    player.press("c")
    assert player.look().title == "Wounds"
    player.press("C")
    assert player.look().title == "Anna"
