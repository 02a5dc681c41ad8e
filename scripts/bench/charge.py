"""Charge for a 72-hour game, modelled from the emulated board's log of power states.

Each day has 40 uses lit for 15 s, one duel of 10 minutes and one wound that runs 75 minutes.
"""

from larpbadge.virtual.world import World
from tests.play import paired
from tests.play.player import Player
from tests.play.stage import Stage

DAY = 24 * 3600
USES, PAIRED_USES, LIT = 40, 10, 15
_TIMEOUT = 10  # the panel stays lit this long after the last press


def _linger(player: Player, woke: float) -> None:
    """A last press, timed so that the use is lit for 15 s."""
    player.wait(max(0, woke + LIT - _TIMEOUT - player.badge.now))
    player.back()


def _use(player: Player) -> None:
    """A fight that leaves the player unhurt, and so starts the ten-minute rest."""
    player.wake()
    woke = player.badge.now
    player.choose("Fight", "Armed", "Their result", "0*")
    player.home()
    _linger(player, woke)


def _paired_use(player: Player, other: Player) -> None:
    """The radio is on for all 15 s of it, and the panel for 10 more."""
    player.wake()
    woke = player.badge.now
    paired.pair(player, other, "single")
    player.wait(max(0, woke + LIT - 5 - player.badge.now))
    paired.play(paired.Fighter(player), paired.Fighter(other))
    _heal(player, other)


def _heal(*players: Player) -> None:
    for player in players:
        player.home()
        if player.screen != "home/menu":
            player.choose("Menu", "Wounds", "Aid", "Healed")


def _duel(player: Player) -> None:
    player.choose("Dice duel", "First blood", "I start")
    for _ in range(8):
        began = player.badge.now
        player.wake()
        while (player.look().focus or "").startswith("Throw"):
            player.accept()
            player.wait(5)
        player.accept()
        player.wait(began + 75 - player.badge.now)
    player.wake()
    while player.reading().fold["act"]:
        player.accept()
    _heal(player)


def _paired_duel(player: Player, other: Player) -> None:
    """Sixteen turns in ten minutes, with five seconds' thought before each press."""
    paired.pair(player, other, "first_blood")
    one, two = (paired.Fighter(each, before_turn=17) for each in (player, other))
    paired.play(one, two, between=lambda: player.wait(5))
    _heal(player, other)


def _wound(player: Player) -> None:
    player.choose("Wounds", "Light wound", "Left arm")
    player.wait(minutes=75.5)
    player.choose("Answer", "Yes, by a medic")
    _heal(player)


def game(stage: Stage, panel: str, by_radio: bool) -> dict[str, float]:
    world = World(1)
    player = stage.player("Anna", panel, world=world)
    other = stage.player("Boris", seed=2, world=world) if by_radio else None
    badge = player.badge
    player.pocket()
    badge.charge.clear()
    start, duels = badge.now, 0.0
    for day in range(3):
        _wound(player)
        began = badge.now
        if other:
            _paired_duel(player, other)
        else:
            _duel(player)
        duels += badge.now - began
        for use in range(USES):
            player.wait(minutes=20)
            if other and use < PAIRED_USES:
                _paired_use(player, other)
            else:
                _use(player)
        player.wait(start + (day + 1) * DAY - badge.now)
    figures = {"mah": badge.charge.mah(), "duel_minutes": duels / 180, **badge.charge.seconds()}
    stage.clear()
    return figures
