"""Preferences, reminders, the master's menu and the notices."""

from badge.store import codes
from badge.store.records import FORMAT, seal
from scripts.screens.tour import Tour
from tests.play.player import Player

_FAILING = """
import sys
def fail(*args):
    raise %s
sys.modules["badge.system.start"].app.%s = fail
result = None
"""


def reminders(tour: Tour) -> None:
    player = tour.start("Gold")
    tour.go("more", "character", "skills", "sword", "ok")
    tour.back(2)
    tour.go("reminders")
    for topic in range(len(player.place.labels)):
        tour.go(topic)
        page = 1
        while player.screen == "guide/page":
            tour.shot(f"{topic + 1:02}.{page}")
            player.accept()
            page += 1


def _unlock(tour: Tour) -> None:
    state = tour.player.reading().fold
    tour.go(*(int(digit) - 1 for digit in codes.code(state["load"]["key"], state["code"])))


def master(tour: Tour) -> None:
    tour.start("Anna")
    tour.go("wounds", "heavy", "torso", "menu", "more")
    tour.steady = False  # badges are numbered in the order of check-in
    tour.go("master")
    tour.steady = True
    _unlock(tour)
    tour.go("clock")
    tour.back()
    tour.back()
    tour.shot()
    tour.go("stay", "void", "void", shot="voided")
    tour.go("more", "grants", "level", "level_gold", "more", "grants", 2)
    tour.home()
    tour.go("history", "older", shot="void")
    tour.go("older", shot="voided")
    tour.home()
    tour.go("more", "master")
    code = codes.code(tour.player.reading().fold["load"]["key"], 2)
    tour.go(*(int(digit) % codes.FACES for digit in code))


def _without_game(tour: Tour, player: Player) -> None:
    """With no game to give the language, the badge starts in English."""
    if tour.language == "ru":
        player.choose("Русский")
    tour.follow(player)


def notices(tour: Tour) -> None:
    badge = tour.stage.badge(tour.panel, powered=False)
    badge.restore(tour.stage.image(None, tour.panel, None))
    _without_game(tour, Player(badge))
    for files, data in (("format", seal({"format": FORMAT + 1})), ("", b"broken")):
        player = tour.start("Anna")
        player.damage(files, data)
        player.power_cut()
        _without_game(tour, player)
    for files in ("format", "journal"):
        player = tour.start("Anna")
        player.damage(files)
        player.power_cut()
        tour.shot()
    player = tour.start("Anna")
    player.badge.evaluate(_FAILING % ("OSError(28)", "session.journal.append"))
    tour.go("line", "throw")
    player = tour.start("Anna")
    player.badge.evaluate(_FAILING % ("ValueError()", "session.below"))
    tour.go("line")
    player.crashes_expected = 1
    player.badge.press("b")
    tour.wait(2)
    player = tour.start("Anna")
    tour.go("wounds", "stun")
    player.alter(n=50)
    tour.go("menu", "more", "master")
    _unlock(tour)
    tour.go("void", "void")


def battery(tour: Tour) -> None:
    for volts in (3.5, 3.2):
        player = tour.start("Anna")
        player.badge.battery_volts = volts
        player.pocket()
        tour.shot()


SCENES = (reminders, master, notices, battery)
