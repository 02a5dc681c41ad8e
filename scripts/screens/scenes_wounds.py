"""Wounds, their clocks, and the first screens of the hurt."""

from badge.body.state import LIMBS
from scripts.screens.tour import Tour
from tests.play.stage import SHORT_CLOCKS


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
    tour.go("resume", "another", "finish")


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
    tour.go("another", "finish")
    tour.wait(2, shot="warned")
    tour.wait(4, shot="finished")
    player = tour.start("Anna", **SHORT_CLOCKS)
    tour.go("wounds", "told", 4)
    player.wait(60)
    tour.go("answer", "no", shot="coma")


def pure_house(tour: Tour) -> None:
    tour.start("Ёжик" if tour.language == "ru" else "Anna")
    tour.shot("named")
    tour.start("Ёжик", rules="house")
    tour.shot("house")
    tour.go("wounds", "told", 2, shot="no-clock")
    tour.go("menu", "more", "character", shot="short")


SCENES = (wounds, pocket, pure_house)
