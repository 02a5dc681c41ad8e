"""Fights by radio: two badges, a crowd, and a group."""

from badge.radio import frames
from larpbadge.virtual.world import World
from scripts.screens.tour import Step, Tour
from tests.play.player import Player
from tests.play.stage import LONG_NAME

_STRANGERS = range(2**28, 2**28 + 9)


def _searching(tour: Tour, names: tuple[str, ...], *steps: Step) -> list[Player]:
    tour.steady = False
    world, players = World(1), []
    for seed, name in enumerate(names, 1):
        players.append(tour.start(name, world=world, seed=seed))
        tour.go(*steps)
    tour.player.wait(1)
    return players


def _each(tour: Tour, players: list[Player], *steps: Step, shot: str = "") -> None:
    for player in players:
        player.wait(1)
        tour.follow(player)
        tour.go(*steps, shot=shot)
    tour.wait(2)


def two_badges(tour: Tour) -> None:
    for mode in ("single", "death_duel"):
        players = _searching(tour, ("Fighter", "Child"), "fight", "radio", mode)
        _each(tour, players, "same")
        _each(tour, players, "pick", "armed", ("row", 1), ("cell", 3), "send")
        tour.stage.clear()


def duel(tour: Tour) -> None:
    players = _searching(tour, ("Gold", "Silver"), "duel", "by_radio", "classic", "i_start")
    _each(tour, players, "same")
    tour.follow(players[0])
    tour.shot("paired")
    tour.go("their_sheet", "ok", "feint", 0, shot="gold")
    tour.go("manual")


def trouble(tour: Tour) -> None:
    one, _ = _searching(tour, ("Anna", "Anna"), "line", "radio")
    one.badge.power(False)
    tour.wait(12)
    for steps in (("line", "radio"), ("fight", "radio", "group")):
        tour.start("Anna").badge.radio.failure_rate = 1
        tour.go(*steps[:-1])
        tour.focus(steps[-1])
        tour.player.accept()
        tour.wait(4)
    one, other = _searching(tour, ("Anna", "Boris"), "fight", "radio")
    load = one.reading().fold["load"]
    one.alter(load=load | {"settings": load["settings"] | {"fighter_beats_cap": False}})
    _each(tour, [one, other], "single")


def crowd(tour: Tour) -> None:
    one, other = _searching(tour, ("Anna", "Boris"), "fight", "radio", "single")
    key = other.reading().fold["load"]["radio"].encode()
    for stranger in _STRANGERS:
        call = frames.Frame(0, stranger, 0, 0, 0, frames.UNNUMBERED, ["near", "", []])
        other.badge.inject(frames.encode(key, call))
    one.choose(one.look().focus or "")
    tour.wait(1, shot="crowd")
    tour.focus(1)
    tour.shot()
    tour.go(1, shot="looking")


def group(tour: Tour) -> None:
    """An adult against a child with a badge, and five on paper."""
    leader, child = players = _searching(tour, ("Adult", LONG_NAME), "fight", "radio", "group")
    leader.long_names = True
    _each(tour, [leader], "lead")
    _each(tour, [child], 0)
    tour.shot("placed")
    tour.follow(leader)
    tour.go(*["paper_their_child"] * 5, shot="ready")
    tour.focus("leave_out")
    tour.shot("member")
    tour.go("begin")
    tour.go("among", shot="name")
    tour.go(0, "among", 0, "no_more", "manual")
    tour.back()
    _each(tour, [child], 0)
    tour.follow(leader)
    tour.go("yes", "no", "no", "no", "no", "pick", "armed", ("row", 1), ("cell", 4), shot="group")
    tour.go("send", shot="fixed")
    _each(tour, [child], "armed", "send")
    tour.follow(leader)
    tour.shot("tell")
    tour.go("said", shot="number")
    tour.go(2, shot="group")
    assert all(player.events("reveal") for player in players)


SCENES = (two_badges, duel, trouble, crowd, group)
