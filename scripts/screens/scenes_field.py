"""A master's badge, and a player's badge that it visits."""

from badge.field import cipher
from badge.field.master import lock
from badge.store import codes
from larpbadge.virtual.parts.radio import Frame
from larpbadge.virtual.world import World
from scripts.screens.tour import Tour
from tests.play.player import Player

_CODE = 3  # its place in a frame


def _keys(master: Player, right: bool = True) -> list[int]:
    code = codes.code(master.reading().fold["load"]["key"], lock.CODE)
    return [(int(digit) - right) % codes.FACES for digit in code]


def _begin_visit(tour: Tour, master: Player, player: Player, how: str) -> None:
    tour.follow(master)
    tour.home()
    tour.go(how)
    tour.follow(player)
    tour.home()
    tour.go("more", "master")
    tour.follow(master)
    tour.wait(1)
    master.accept()


def visits(tour: Tour) -> None:
    tour.steady = False  # badges are numbered in the order of check-in
    world = World(1)
    player = tour.start("Anna", world=world, seed=2)
    master = tour.start(None, world=world)
    tour.go("unlock", *_keys(master, right=False))
    tour.wait(6)
    tour.go(*_keys(master))

    def part_in_mid_visit(frame: Frame) -> None:
        world.air.parted |= frame.data[_CODE] == cipher.PIECE and frame.sender == player_mac

    player_mac, world.air.tap = player.badge.radio.mac, part_in_mid_visit
    _begin_visit(tour, master, player, "visit")
    for wait in (0, 7):
        for each in (master, player):
            tour.follow(each)
        tour.wait(wait)
    world.air.parted, world.air.tap = False, None
    _begin_visit(tour, master, player, "sync")
    tour.wait(3)
    tour.follow(player)

    tour.follow(master)
    tour.go("done", "pause_all", "done", "resume_all", "done", "codes")
    while master.screen != "satchel/answer":
        tour.go(1)
    master.badge.radio.failure_rate = 1
    master.badge.radio.started = False
    tour.go("done", "visit")
    tour.wait(3)


SCENES = (visits,)
