"""Prints the table of docs/benchmark.md, and exits with 1 if a target is missed."""

import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from scripts.bench import advice, charge, field, heap, odds, presses, record, speed, usb
from tests.play.stage import PANELS, Stage

KIB, MILLION = 1024, 1_000_000


class Row(NamedTuple):
    what: str
    value: float
    unit: str
    how: str  # measured, counted or modelled
    most: float | None = None
    least: float | None = None

    @property
    def missed(self) -> bool:
        over = self.most is not None and self.value > self.most
        return over or (self.least is not None and self.value < self.least)

    def __str__(self) -> str:
        target = f"≤ {self.most:g}" if self.most is not None else ""
        target = f"≥ {self.least:g}" if self.least is not None else target
        figure = f"{round(self.value, 1 if self.value >= 10 else 2):g} {self.unit}".strip()
        return f"| {self.what} | {figure}{' **missed**' * self.missed} | {target} | {self.how} |"


def _heap(stage: Stage) -> Iterator[Row]:
    alone, paired = heap.solo(stage), heap.by_radio(stage)
    yield Row("Peak live heap, a Gold duel", alone["peak"] / KIB, "KiB", "measured", heap.TARGET)
    with_radio = paired["radio_peak"] / KIB
    yield Row("The same duel by radio", with_radio, "KiB", "measured", heap.RADIO_TARGET)
    yield Row("Buffers within it", alone["buffers"] / KIB, "KiB", "counted", 16)
    yield Row("Growth over 10,000 screen changes", heap.growth(stage), "B", "measured", 0)


def _panel(stage: Stage) -> Iterator[Row]:
    for kind, panel in (("colour", "t-display"), ("mono", "devkit-oled")):
        sent = speed.focus_bytes(stage, panel)
        yield Row(
            f"Sent for a focus move, {kind}", 100 * sent["step"], "% of a frame", "counted", 25
        )
        yield Row(
            f"When it turns a list's page, {kind}", 100 * sent["page"], "% of a frame", "counted"
        )


def _instructions(stage: Stage) -> Iterator[Row]:
    plain = speed.presses(stage) | {"wake": speed.waking(stage, 500)}
    with speed.names_doubled(stage):
        doubled = speed.presses(stage) | {"wake": speed.waking(stage, 500)}
    for key, what, most in (
        ("focus", "a focus move", 1.5),
        ("throw", "a throw with its suggestion", 12),
        ("wake", "waking to the first screen", 24),
    ):
        net = plain[key] - max(0, doubled[key] - plain[key])
        what = f"Instructions for {what} ({plain[key] / MILLION:.1f} with the emulator's names)"
        yield Row(what, net / MILLION, "million", "counted", most)
    by_radio = speed.paired_presses(stage)
    for key, what in (("focus", "focus move"), ("throw", "throw")):
        yield Row(f"A {what} in a paired duel", by_radio[key] / MILLION, "million", "counted")
    ratio = speed.waking(stage, 5000) / plain["wake"]
    yield Row("Waking with 5,000 events against 500", ratio, "times", "counted", 1.2)


def _charge(stage: Stage) -> Iterator[Row]:
    limits = {"t-display": (130, 150), "m5stickc-plus2": (200, 200)}
    for board in PANELS[:4]:
        for by_radio, most in zip((False, True), limits.get(board, (None, None)), strict=True):
            used = charge.game(stage, board, by_radio)
            if used["duel_minutes"] < 10:
                raise RuntimeError(f"the duels lasted {used['duel_minutes']} minutes")
            what = f"Charge for 72 hours, `{board}`{', with paired play' * by_radio}"
            yield Row(what, used["mah"], "mAh", "modelled", most)


def _usb(stage: Stage) -> Iterator[Row]:
    took = usb.measure()
    what = (
        "Install ({install_seconds:.0f} s) against `mpremote fs cp -r` ({mpremote_seconds:.0f} s)"
    )
    yield Row(what.format(**took), took["install_speedup"], "times faster", "measured", least=2)
    yield Row("Check-in with read-back", took["checkin_seconds"], "s", "measured", 3)
    yield Row("The same on a sleeping badge", took["checkin_asleep_seconds"], "s", "measured", 3)
    for key, state in (("blank", "blank"), ("ready", "with current firmware")):
        what = f"Eight badges at once against one, {state}"
        yield Row(what, took[f"eight_{key}_ratio"], "times", "measured", 1.5)


def _play(stage: Stage) -> Iterator[Row]:
    played = advice.measure()
    what = f"Suggestions: mean of 10,000 sheets (±{played['error']}; the best is 183.42)"
    yield Row(what, played["mean"], "points", "measured", least=165)
    for row, share in played["limbs_struck"].items():
        yield Row(f"Limb row `{row}` struck", 100 * share, "%", "measured")
    counts = presses.measure(stage)
    for job, (what, most) in presses.JOBS.items():
        yield Row(what, presses.worst(counts, job), "presses", "counted", most)


def _odds(stage: Stage) -> Iterator[Row]:
    for characters, most in ((60, 3), (600, None)):
        what = f"`odds` for {characters} characters"
        yield Row(what, odds.cpu_seconds(characters), "s of CPU", "measured", most)


def _record(stage: Stage) -> Iterator[Row]:
    for characters in (60, 600):
        took = record.measure(characters)
        what = f"The page's poll, {characters} badges"
        yield Row(what, 1000 * took["poll"], "ms of CPU", "measured", 20)
        yield Row(f"`report` for {characters} badges", took["report"], "s of CPU", "measured", 10)


def _field(stage: Stage) -> Iterator[Row]:
    visit = field.measure(stage)
    yield Row("A day's journal, to a master's badge", visit["seconds"], "s", "modelled", 10)
    yield Row("The same with 30% loss", visit["lossy_seconds"], "s", "modelled")


PARTS: dict[str, Callable[[Stage], Iterator[Row]]] = {
    "usb": _usb,
    "heap": _heap,
    "panel": _panel,
    "instructions": _instructions,
    "charge": _charge,
    "play": _play,
    "odds": _odds,
    "record": _record,
    "field": _field,
}


def main(names: list[str]) -> int:
    if not set(names) <= PARTS.keys():
        raise SystemExit(f"The parts are: {', '.join(PARTS)}")
    missed = False
    print("| What | Figure | Target | Kind |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        stage = Stage(Path(folder))
        for name in names or PARTS:
            for row in PARTS[name](stage):
                print(row, flush=True)
                missed |= row.missed
            stage.clear()
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
