"""A master's visit: the time that a day's journal takes to cross, and the heap of both badges.

The emulated air has latency and no bit rate, so each frame's time at ESP-NOW's 1 Mbit/s is added.
"""

import tempfile
from pathlib import Path

from scripts.bench import charge
from tests.play.camp import Camp, meet, record_air, until
from tests.play.stage import Stage

_AROUND_A_FRAME = 43  # bytes of 802.11 and ESP-NOW headers
_BEFORE_A_FRAME = 0.00055  # seconds of preamble, spacing and mean back-off
_BITS_A_SECOND = 1_000_000
_FENCER = [{"name": "Anna", "level": "steel"}]


def _played_day(camp: Camp) -> bytes:
    """The day of the benchmark's charge: 40 fights, a duel and a wound."""
    anna = camp.player("Anna")
    charge._wound(anna)
    charge._duel(anna)
    for _ in range(charge.USES):
        anna.wait(minutes=20)
        charge._use(anna)
    return anna.badge.snapshot()


def _visit(camp: Camp, images: list[bytes], loss: float, track_heap: bool) -> dict[str, float]:
    anna, master = (camp.blank(image=image, track_heap=track_heap) for image in images)
    camp.unlock(master)
    anna.badge.charge.clear()
    meet(master, anna)
    heard, began = record_air(anna), anna.badge.now
    camp.world.air.loss = loss
    master.accept()
    until(anna, "master/master", 120)
    seconds = anna.badge.now - began
    for frame in heard:
        seconds += _BEFORE_A_FRAME + 8 * (len(frame.data) + _AROUND_A_FRAME) / _BITS_A_SECOND
    until(master, "satchel/visited")
    master.sees("Updated.", "Journal copied.")
    figures = {"seconds": seconds, "bytes": len(anna.reading().files["journal"])}
    figures |= {"player": anna.badge.core.runner.radio_peak_heap}
    figures |= {"master": master.badge.core.runner.radio_peak_heap}
    figures["mah"] = anna.badge.charge.mah()
    camp.stage.clear()
    return figures


def measure(stage: Stage) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        camp = Camp(stage, Path(folder, "game"), roster=_FENCER)
        images = [_played_day(camp)]
        camp.set("rest", '"3 min"')
        images.append(camp.player(None).badge.snapshot())
        stage.clear()
        clean, lossy = _visit(camp, images, 0, True), _visit(camp, images, 0.3, False)
    return clean | {"lossy_seconds": lossy["seconds"]}
