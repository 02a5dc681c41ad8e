"""The live heap on the 64-bit build, with every flow opened once before."""

import pytest

from larpbadge.virtual.chip import states
from scripts.bench import heap

KIB = 1024
_NO_GAP = """
import sys
def no_gap(*_):
    raise MemoryError
sys.modules["badge.system.ui"].Ui._call = no_gap
"""


@pytest.mark.parametrize(
    ("measure", "target", "most"),
    [(heap.solo, heap.TARGET, heap.MOST), (heap.by_radio, heap.RADIO_TARGET, heap.RADIO_MOST)],
    ids=["alone", "by radio"],
)
def test_the_peak_of_a_gold_duel(stage, measure, target, most):
    peak = measure(stage)["peak"] / KIB
    assert peak <= most
    if peak > target:
        pytest.xfail(f"{peak:.1f} KiB misses the target of {target}; see docs/benchmark.md")


@pytest.mark.soak
@pytest.mark.xfail(reason="it does not fit; see docs/benchmark.md", raises=AssertionError)
def test_a_paired_duel_in_a_heap_that_cannot_grow_again(stage):
    assert heap.by_radio(stage, strict=True)["restarts"] <= 2


def fail_to_load(player):
    """The next screen finds no gap in the heap."""
    player.badge.evaluate(_NO_GAP)


def test_running_out_of_memory_costs_a_restart_and_nothing_else(stage):
    anna = stage.player("Anna")
    anna.choose("The Line")
    fail_to_load(anna)
    anna.badge.press("b")
    anna.wait(2)
    assert anna.badge.resets.count(states.HARD) == 1
    assert [event["event"] for event in anna.events()] == ["checkin", "line"]
    assert anna.screen == "line/total"


def test_running_out_of_memory_twice_in_one_place_is_a_fault(stage):
    anna = stage.player("Anna")
    anna.choose("More")
    for _ in range(2):
        fail_to_load(anna)
        anna.badge.press("b")
        anna.badge.wait(2)
        anna.badge.hold("a")
    assert anna.events()[-1]["event"] == "crash"
