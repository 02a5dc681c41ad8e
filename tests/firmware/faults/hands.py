"""What the tests of faults do to a badge, and read from it, beyond a player's reach."""

import json

from littlefs import LittleFS, UserContext

from badge.store import codes, records
from larpbadge.build import firmware
from tests.play.player import BLOCK, mount, newest

APP = "import sys\napp = sys.modules['badge.system.start'].app\n"


def inside(player, source):
    """Run source on the waiting chip, with `app` at hand."""
    return player.badge.evaluate(APP + source)


def state(player):
    """The state in the chip's RAM."""
    return json.loads(inside(player, "import json\nresult = json.dumps(app.session.real)"))


def seconds_left(player):
    """On the running countdown."""
    return inside(player, "result = app.session.due_in()")


def names(player):
    return [event["event"] for event in player.events()]


def _path(system, path):
    kind, _, name = path.partition("/")
    return f"{newest(system, kind)}/{name}" if kind in ("game", "fw") else "/" + path


def read(image, path):
    """A file of a flash image. `game/` and `fw/` stand for the current folders."""
    # A cache of a whole block reads ten times as fast as the chip's.
    context, blocks = UserContext(buffer=bytearray(image)), len(image) // BLOCK
    system = LittleFS(context, False, block_size=BLOCK, block_count=blocks, cache_size=BLOCK)
    system.mount()
    with system.open(_path(system, path), "rb") as file:
        return file.read()


def written(image, files):
    """The image with those files replaced. None removes one."""
    system = mount(image)
    for path, data in files.items():
        if data is None:
            system.remove(_path(system, path))
        else:
            with system.open(_path(system, path), "wb") as file:
                file.write(data)
    return bytes(system.context.buffer)


def to_menu(player):
    player.home()
    if player.screen != "home/menu":
        player.choose("Menu")


def due_code(player):
    fold = player.reading().fold
    return codes.code(fold["load"]["key"], fold["code"])


def to_code(player):
    to_menu(player)
    player.choose("More", "Master")


def as_master(player, *labels):
    """Open the master's menu, and choose in it."""
    to_code(player)
    player.choose(*due_code(player), *labels)


def built_from(sources):
    """A changed firmware that passes its own check, as files for `written`."""
    built = firmware.Firmware(firmware.assemble(sources), firmware.build().loader, "0")
    files = built.files | {"build": records.seal(built.record)}
    return {f"fw/{name}": data for name, data in files.items()}


class Wounded:
    def __init__(self, stage, board="t-display", mode="awake", drift=0.0):
        self.player = player = stage.player("Anna", board)
        self.badge = badge = player.badge
        badge.set_drift(drift)
        if mode == "light_sleep":
            player.choose("Fight", "Armed")  # a badge dozes while a fight is open
            to_menu(player)
        player.choose("Wounds", "Heavy wound", "Torso")
        self.due = badge.now + seconds_left(player)
        while mode != "awake" and badge.power_state != mode:
            badge.wait(5)

    def gain(self):
        """Seconds that the wounded has over the truth. The badge counts whole ones."""
        self.player.wake()
        return seconds_left(self.player) - (self.due - self.badge.now)

    def interruptions(self):
        return names(self.player).count("interrupt")
