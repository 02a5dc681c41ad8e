"""Instructions (counted by callgrind, less the emulator's own) and bytes sent to the panel."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from unittest import mock

from badge.store.opening import open_journal
from larpbadge.record.reading import local_copy
from larpbadge.virtual.chip import process
from larpbadge.virtual.instructions import Instructions
from larpbadge.virtual.world import World
from tests.play import paired
from tests.play.player import Player, game_files, mount, newest
from tests.play.stage import Stage

BOOT_SECONDS = 1.25  # the chip's boot and the panel's, in which no button is polled

# Menus of the longest labels, and screens that redraw a figure as the focus moves.
_SCREENS = (
    (),
    (0,),
    (0, 3, 0),
    (0, 3, 0, 0),
    (2,),
    (3,),
    (2, 0, 0),
    (2, 0, 0, 0),
)


def open_screen(player: Player, *places: int) -> None:
    """By position, so that it works in either language."""
    player.home()
    player.back()
    for place in places:
        for _ in range(place):
            player.press("a")
        player.accept()


def focus_bytes(stage: Stage, panel: str) -> dict[str, float]:
    """The most sent for a step of the focus, and for a step that turns a list's page, in frames."""
    worst = {"step": 0, "page": 0}
    for language in ("ru", "en"):
        for places in _SCREENS:
            player = stage.player("Gold", panel, language=language)
            glass = player.badge.panel
            open_screen(player, *places)
            for _ in range(len(player.options())):
                listed, before = player.look().options, glass.bytes_received
                player.press("a")
                turned = len(listed) > 1 or len(player.look().options) > 1
                kind = "page" if turned and player.look().options != listed else "step"
                worst[kind] = max(worst[kind], glass.bytes_received - before)
    frame = glass.width * glass.height * (16 if glass.depth == 2 else 1) // 8
    stage.clear()
    return {kind: sent / frame for kind, sent in worst.items()}


def _metered(player: Player) -> Instructions:
    meter = Instructions(player.badge)
    player.badge.reset()
    return meter


def _net(
    player: Player,
    meter: Instructions,
    action: Callable[[], None],
    boot: float = 0,
    idle_for: float = 0.2,
) -> int:
    """Less the idle polling of the buttons that the same time would have taken anyway."""
    began = player.badge.now + boot
    gross = meter.during(action)
    idle = meter.during(lambda: player.badge.wait(idle_for))
    return round(gross - idle * (player.badge.now - idle_for - began) / idle_for)


def presses(stage: Stage) -> dict[str, int]:
    """The worst of four steps through the menu, and of the first four throws of a Gold duel."""
    player = stage.player("Gold", language="ru")
    meter, badge = _metered(player), player.badge
    moves = [_net(player, meter, lambda: badge.press("a")) for _ in range(4)]
    open_screen(player, 2, 0, 0)
    throws: list[int] = []
    while len(throws) < 4:
        if (player.look().focus or "").startswith("Бросить"):
            throws.append(_net(player, meter, lambda: badge.press("b")))
        else:
            meter.during(player.accept)
    stage.clear()
    return {"focus": max(moves), "throw": max(throws)}


def paired_presses(stage: Stage) -> dict[str, int]:
    """The first throw of a paired Gold duel, and the worst of three steps through its options."""
    world = World(1)
    one, other = (stage.player("Gold", seed=seed, world=world, language="ru") for seed in (1, 2))
    meter, badge = _metered(one), one.badge
    for player in (one, other):
        open_screen(player, 2, 3, 1, 2)
    if not paired.agree(one, other) or not (one.look().focus or "").startswith("Бросить"):
        raise RuntimeError(f"not paired: {one.text}")
    # Idling is not even here: frames come and go, and the title is laid out each second.
    throw = _net(one, meter, lambda: badge.press("b"), idle_for=3)
    moves = [_net(one, meter, lambda: badge.press("a"), idle_for=3) for _ in range(3)]
    stage.clear()
    return {"focus": max(moves), "throw": throw}


def _with_events(image: bytes, count: int) -> bytes:
    """The image with its journal grown to `count` events by the badge's own store code."""
    system = mount(image)
    game = newest(system, "game")
    with local_copy(game_files(image)) as folder:
        journal = open_journal(str(folder))
        while journal.state["n"] < count:
            changes = {"act+": {"hand": [[1, 2, 3, 4, 6], 1], "stamp": [1, 0, 1]}}
            journal.append({"event": "throw", "t": 0, "who": 0, "set": changes})
        for path in folder.iterdir():
            with system.open(f"{game}/{path.name}", "wb") as file:
                file.write(path.read_bytes())
    return bytes(system.context.buffer)


def _wake(player: Player) -> int:
    player.pocket()
    count = _net(player, Instructions(player.badge), lambda: player.badge.press("a"), BOOT_SECONDS)
    if player.screen != "home/menu":
        raise RuntimeError(f"woke to {player.text}")
    return count


def waking(stage: Stage, events: int) -> int:
    """From deep sleep to the first screen."""
    player = stage.player("Gold", language="ru")
    player.badge.restore(_with_events(player.badge.snapshot(), events))
    count = _wake(player)
    stage.clear()
    return count


@contextmanager
def names_doubled(stage: Stage) -> Iterator[None]:
    """What a count grows by in here is the toll of the emulator's own interned names.

    MicroPython searches every interned name for each new string, the stand-ins' names included,
    and a chip has none of those. This interns as many again, as long on average.
    """
    blank = stage.badge()
    blank.evaluate("import micropython\nmicropython.qstr_info()")
    found = re.search(rb"n_qstr=(\d+), n_str_data_bytes=(\d+)", blank.core.console)
    assert found
    names, length = int(found[1]), int(found[2]) // int(found[1]) - 1
    more = f"[hasattr(0, (str(n) + 'x' * 40)[: 3 + n % {2 * length - 5}]) for n in range({names})]"
    with mock.patch.object(process, "_START", process._START.replace(";", f"; {more};")):
        yield
