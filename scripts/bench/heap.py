"""The firmware's live heap on 64-bit MicroPython, after a collection, less the emulator's."""

from random import Random

from larpbadge.virtual.chip import states
from larpbadge.virtual.world import World
from scripts.bench.speed import open_screen
from tests.play import paired
from tests.play.player import Player
from tests.play.stage import Stage

TARGET, RADIO_TARGET = 140, 120  # KiB

_WINDOW = 90  # visits: what a flow leaves behind depends on which one was last
_MAY_END_IT = ("duel/feints", "duel/which", "duel/disarmed")  # by any option but the first
_LEFT_SHUT = ("Тренировка", "English", "Самопроверка")  # they would change what follows
_BY_RADIO = "Мастер"
_STUN = "Оглуш"
_BUFFERS = """
import sys
app = sys.modules["badge.system.start"].app
painter = app.ui._painter
result = len(getattr(app.board.panel(), "_frame", b""))
if painter:
    result += len(painter._strip)
    result += sum(len(font._signs) + len(font._letters) for font in painter._fonts.values())
"""


def _choose(player: Player, luck: Random) -> bool:
    """Mostly the first option, which is the suggestion, and never one that leaves the fight."""
    sight = paired.glance(player)
    if sight.screen in ("pair/wait", "pair/no_radio"):
        player.wait(0.5)
    elif sight.screen in ("pair/manual", "duel/no_row"):
        player.back()
    elif sight.fighting:
        while luck.random() < 0.3 and sight.screen not in _MAY_END_IT:
            player.press("a")
        if sight.screen == "duel/feints" and (player.look().focus or "").startswith(_STUN):
            player.back()  # if it lands, the duel is over
        else:
            player.accept()
    return sight.fighting


def _duel(*players: Player) -> dict[str, int]:
    luck = Random(1)
    for _ in range(1000):
        if not any([_choose(player, luck) for player in players]):
            break
    for player in players:
        duels = player.events("duel")
        if not duels or duels[0]["result"] == "ended" or not player.events("feint"):
            raise RuntimeError(f"not the duel that was meant: {player.text}")
        if ("theirs" in duels[0]) != (len(players) > 1):
            raise RuntimeError("the duel left the radio")
    return {
        "peak": max(player.badge.peak_heap for player in players),
        "radio_peak": max(player.badge.core.runner.radio_peak_heap for player in players),
        "restarts": sum(player.badge.resets.count(states.HARD) for player in players),
        "buffers": int(players[0].badge.evaluate(_BUFFERS)),
    }


def _open_every_flow(player: Player) -> None:
    """Each item of the main menu and of More, so that their names are interned."""
    player.wake()
    # This one starts the radio, through a restart that would forget the names of those before it.
    player.choose("Ещё", _BY_RADIO)
    open_screen(player)
    for path in ((), (len(player.place.labels) - 1,)):
        open_screen(player, *path)
        for place, label in enumerate(player.place.labels):
            if label not in (*_LEFT_SHUT, _BY_RADIO):
                open_screen(player, *path, place)
    open_screen(player)


def solo(stage: Stage) -> dict[str, int]:
    """In Russian, with no sleep to empty the heap: every flow, a fight, a Gold duel."""
    player = stage.player("Gold", language="ru", track_heap=True)
    _open_every_flow(player)
    open_screen(player, 0, 0, 0, 0, 0)
    open_screen(player, 2, 1, 0)
    return _duel(player)


def by_radio(stage: Stage) -> dict[str, int]:
    """The same duel between two paired badges."""
    world = World(1)
    one, other = (
        stage.player("Gold", seed=seed, world=world, track_heap=True, language="ru")
        for seed in (1, 2)
    )
    _open_every_flow(one)  # the other falls asleep meanwhile, and starts with an empty heap
    for player in (one, other):
        open_screen(player, 2, 3, 1, 2)
    if not paired.agree(one, other):
        raise RuntimeError(f"not paired: {one.text}")
    return _duel(one, other)


def growth(stage: Stage, changes: int = 10_000) -> int:
    """Into each item of the main menu and back: the lowest heap after it all, less that before."""
    player = stage.player("Gold", language="ru")

    def visit() -> int:
        for button in "bAa":
            player.press(button)
        if player.screen != "home/menu":
            raise RuntimeError(player.text)
        return player.badge.heap()

    # The first visits intern their flows' names, once.
    heaps = [visit() for _ in range(3 * _WINDOW + changes // 2)][_WINDOW:]
    stage.clear()
    return min(heaps[-_WINDOW:]) - min(heaps[:_WINDOW])
