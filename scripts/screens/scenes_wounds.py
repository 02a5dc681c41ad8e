"""Wounds, their clocks, and the first screens of the hurt."""

from badge.body.state import LIMBS
from scripts.screens.tour import Tour
from tests.play.stage import SHORT_CLOCKS

_CHANGES = """
[role.doctor]
label = "%s"

[changes]
concussion_lasts = "30 min"
bandage_lasts = "20 min"
heal_by = "doctor"
"""


def wounds(tour: Tour) -> None:
    player = tour.start("Anna")
    tour.go("wounds", "scratch", 4, shot="five")
    tour.back()
    tour.go("light", "left_arm")
    tour.wait(2, shot="counting")
    tour.go("bandage", shot="bandaged")
    for limb in LIMBS:
        tour.go("another", "light", limb)
    tour.go("another", "heavy", "torso")
    for _ in range(2):
        player.badge.power(False)
        if player.badge.clock_chip:
            player.badge.clock_chip.valid = False
        player.power_cut()
    tour.shot("interrupted")
    tour.go("another", "stun", "another", "bind", "another", "told", 1, "places", shot="widest")
    tour.focus(1)
    tour.shot("flags")
    tour.go("help", "heal", "come_to", "untie", "pause", "pause", shot="unhurt")
    tour.go("menu", "wounds", "heavy", "torso", shot="wounded")
    tour.go("resume", "menu", "fight", shot="heavy")
    tour.home()
    tour.go("another", "finish", "menu", shot="dying")


def pocket(tour: Tour) -> None:
    player = tour.start("Anna", **SHORT_CLOCKS)
    tour.go("wounds", "light", "right_leg")
    player.wait(35)
    tour.shot("heavy")
    tour.wait(60, shot="twice")
    tour.go("answer", "no")
    tour.wait(300, shot="dead")
    tour.go("answer", "no", shot="bled")
    tour.go("menu", "history", shot="pocket")
    tour.start("Anna", **SHORT_CLOCKS)
    tour.go("wounds", "stun", shot="timed")
    tour.go("another", "finish", "anyway")
    tour.wait(2, shot="warned")
    tour.wait(4, shot="finished")
    player = tour.start("Anna", **SHORT_CLOCKS)
    tour.go("wounds", "told", 4)
    player.wait(60)
    tour.go("answer", "no", shot="coma")


def taken_back(tour: Tour) -> None:
    tour.start("Anna")
    tour.go("wounds", "light", "no_limb", "places", shot="unplaced")
    tour.home()
    tour.go("help", "medic", shot="stable")
    tour.go("withdraw", "menu", "history", shot="withdrawal")
    tour.go("older", shot="withdrawn")
    player = tour.start("Anna")
    tour.go("wounds", "ill", shot="ill")
    player.load_dice([2])
    tour.go("line", "throw", 0, ("theirs", 6))
    tour.home()
    tour.shot()
    tour.go("menu", "fight", shot="binding")
    player = tour.start("Anna")
    tour.go("practice")
    player.wait(300)
    tour.shot()


def changed_rules(tour: Tour) -> None:
    doctor = "Лекарь" if tour.language == "ru" else "Doctor"
    tour.start("Anna", rules_toml=_CHANGES % doctor)
    tour.go("wounds", "told", 1, shot="wears-off")
    tour.go("another", "light", "left_arm", "bandage", shot="slips")
    tour.go("another", "heavy", "torso", "bandage", shot="slips")
    tour.go("help", "heal")


def quiet_hours(tour: Tour) -> None:
    tour.steady = False  # the badge starts from the PC's time of day
    tour.start("Anna", rules_toml='[quiet_hours]\ndaily = "02:00-09:00"')
    tour.go("time", ("hour", 2), shot="minutes")
    tour.go(0, "menu", "wounds", "heavy", "torso", shot="wounded")


def pure_house(tour: Tour) -> None:
    tour.start("Ёжик" if tour.language == "ru" else "Anna")
    tour.shot("named")
    tour.start("Ёжик", rules="house")
    tour.shot("house")
    tour.go("wounds", "told", 2, shot="no-clock")
    tour.go("menu", "more", "character", shot="short")


SCENES = (wounds, pocket, taken_back, changed_rules, quiet_hours, pure_house)
