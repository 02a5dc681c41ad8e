"""Handling a virtual badge's files over its cable, as a player with mpremote could."""

from larpbadge.gate import checkin, readback
from larpbadge.usb.device import connect
from larpbadge.usb.progress import quiet
from tests.gate.games import with_reveals


def check_in(game, name, badge, *allow, **options):
    return checkin.check_in(game, name, badge.direct_port, allow=allow, **options)


def look(badge, game=None):
    return readback.look(badge.direct_port, game)


def run(badge, code):
    with connect(badge.direct_port) as device:
        device.will_greet = False  # the code may have broken the firmware
        return device.run(code)


def root(badge):
    """Without the folder that the firmware keeps for itself."""
    with connect(badge.direct_port) as device:
        return sorted(set(device.root) - {"spare"})


def rewrite(badge, edit):
    """Replace the badge's game files with `edit(files)`."""
    with connect(badge.direct_port) as device:
        files = edit(readback.fetch_game(device, {}, quiet).files)
        device.stage(files, lambda _: None)
        folder = device.game_folder
        device.change(f"remove({folder!r})", f"os.rename('/new',{folder!r})")
        device.forget_clock()


def play(badge, cells=3):
    with connect(badge.direct_port) as device:
        files = readback.fetch_game(device, {}, quiet).files
        checkin._amend(device, files, with_reveals(files, cells), lambda _: None)


def names(found):
    return [event["event"] for event in found.reading.journal]


def signs(found):
    return {sign.kind for sign in found.signs}
