import pytest

from badge.screen.style import FILL, Style
from tests.play.stage import SHORT_CLOCKS
from tests.play.steps import last, names, seconds_left, wound


def watch(player, seconds):
    """Time passes with the panel kept lit."""
    for _ in range(seconds // 4):
        player.wait(3)
        player.back()


def test_the_30th_scratch_is_a_light_wound_and_the_rest_carry_over(stage):
    anna = stage.player("Anna")
    wound(anna, "Scratches", "+10 scratches", "+10 scratches", "+5 scratches", "+4 scratches")
    assert (anna.number, anna.reading().state) == (29, "unhurt")
    anna.choose("+3 scratches")
    assert anna.sees("Light wound", "Heavy in")
    wound(anna, "Scratches")
    assert anna.number == 2


def test_each_limb_is_named_and_has_its_own_place_on_the_outline(stage):
    anna, amber, places = stage.player("Anna"), Style(240, 135, True).accent, {}
    for limb in ("Left arm", "Right arm", "Left leg", "Right leg"):
        wound(anna, "Light wound", limb)
        assert anna.sees(f"{limb} is useless")
        (places[limb],) = [
            op[1:3] for op in anna.look().ops if op[0] == FILL and op[5] == amber and op[3] < 10
        ]
        anna.choose("Aid", "Healed")
    assert sorted(places, key=places.get) == ["Left arm", "Left leg", "Right leg", "Right arm"]
    assert places["Left arm"][1] < places["Left leg"][1]


def test_an_untended_wound_turns_heavy_and_kills_and_death_shows_its_cause(stage):
    anna = stage.player("Anna", **SHORT_CLOCKS)
    wound(anna, "Light wound", "Left leg")
    watch(anna, 24)
    assert anna.sees("Heavy wound", "Dead in 0:2", "Lie still")
    watch(anna, 28)
    assert anna.sees("Dead", "Bled out")
    entered, heavy, dead = anna.events("wound", "deadline")
    assert (heavy["at"] - entered["t"], dead["at"] - entered["t"]) == (20, 50)
    assert not dead["unseen"]


def test_a_second_limb_hit_is_heavy_even_after_a_bandage(stage):
    anna = stage.player("Anna")
    wound(anna, "Light wound", "Left leg")
    anna.choose("Bandage", "Another wound", "Light wound", "Right arm")
    assert anna.sees("Heavy wound") and seconds_left(anna) == 3600
    anna.choose("Where it hurts")
    assert anna.sees("Heavy: R arm", "Light: L leg")


def test_a_bandage_stops_the_clock_and_heals_nothing(stage):
    anna = stage.player("Anna")
    wound(anna, "Heavy wound", "Torso")
    anna.choose("Bandage")
    anna.power_cut()
    anna.wait(minutes=120)
    anna.wake()
    assert anna.sees("Heavy wound", "Bandaged", "Lie still")
    anna.choose("Aid", "Healed")
    assert anna.screen == "home/menu" and anna.reading().state == "unhurt"


def test_a_coma_needs_a_medic_and_lasts_until_healing(stage):
    anna = stage.player("Anna")
    wound(anna, "A result I heard", "4 Coma")
    anna.choose("Aid", "Bandage")
    assert anna.sees("Dead in 4:5")
    anna.choose("Medic")
    assert anna.sees("Coma", "Stable", "until you are healed")
    assert anna.reading().dies_in is None


def test_nothing_saves_the_finished_off(stage):
    anna = stage.player("Anna")
    wound(anna, "Finished off")
    for aid in ("Bandage", "Medic", "Healed"):
        anna.choose("Aid", aid)
    assert anna.sees("Dying", "Dead in 1:")
    anna.wait(120)
    anna.choose("Answer")
    assert anna.options() == ["Yes, it was paused", "No"]
    anna.choose("No")
    assert anna.sees("Dead", "Finished off")


@pytest.mark.parametrize(
    ("state", "may", "freed"),
    [("Stunned", "cannot be finished off", "Come to"), ("Bound", "cannot free", "Untied")],
)
def test_stunned_and_bound_last_until_cleared(stage, state, may, freed):
    anna = stage.player("Anna")
    wound(anna, state)
    anna.wait(minutes=90)
    anna.wake()
    assert anna.sees(state, may)
    anna.choose(freed)
    assert anna.screen == "home/menu"


def test_the_badge_lights_up_before_a_deadline(stage):
    anna = stage.player("Anna")
    wound(anna, "A result I heard", "4 Coma")
    anna.wait(235)
    assert not anna.badge.lit
    anna.wait(8)
    assert anna.sees("Dead in 0:5", "Medic")


def test_a_wound_is_withdrawn_within_a_minute_and_the_cell_stays_spent(stage):
    anna = stage.player("Anna")
    anna.choose("Fight", "Armed", "Their result", "4 Coma")
    anna.wait(50)
    anna.choose("Entered by mistake")
    assert last(anna, "withdraw", of=anna.events("fight")[0]["n"], state="unhurt")
    assert anna.screen == "house/result" and anna.reading().left["armed"] == 41
    anna.home()
    anna.choose("Menu", "Wounds")
    assert "Entered by mistake" not in anna.options()


def test_after_a_minute_or_a_power_cut_the_wound_stands(stage):
    anna = stage.player("Anna")
    for late in (lambda: anna.wait(62), anna.power_cut):
        wound(anna, "Heavy wound", "Torso")
        assert "Entered by mistake" in anna.options()
        late()
        assert "Entered by mistake" not in anna.options()


def test_scratches_are_withdrawn_too(stage):
    anna = stage.player("Anna")
    wound(anna, "Scratches", "+2 scratches", "+10 scratches", "Entered by mistake")
    wound(anna, "Scratches")
    assert anna.number == 2
    assert names(anna) == ["wound", "wound", "withdraw"]
