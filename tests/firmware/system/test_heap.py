"""The live heap on the 64-bit build, with every flow opened once before."""

import pytest

from larpbadge.virtual.chip import states
from scripts.bench import heap
from tests.firmware.faults.hands import APP

KIB = 1024
_PATHS = """
import sys
result = list({sys.modules[name].__file__ for name in sys.modules if name.startswith("badge.")})
"""
_SMALL_GAPS = """
import sys
def small(size):
    if size > 400:
        raise MemoryError
    return bytearray(size)
sys.modules["badge.screen.paint"].bytearray = small
"""
_NO_GAP = """
import sys
def no_gap(*_):
    raise MemoryError
sys.modules["badge.system.ui"].Ui._call = no_gap
"""


def test_the_peak_of_a_gold_duel_alone(stage):
    figures = heap.solo(stage)
    assert figures["peak"] <= heap.TARGET * KIB
    assert figures["radio_peak"] <= heap.RADIO_TARGET * KIB
    assert figures["restarts"] == 1  # for the radio of the master's code screen


def test_a_paired_duel_fits_a_heap_that_cannot_grow_again(stage):
    figures = heap.by_radio(stage)
    assert figures["peak"] <= heap.TARGET * KIB
    assert figures["radio_peak"] <= heap.RADIO_TARGET * KIB
    assert figures["restarts"] == 3  # that one, and one on each badge to start the radio


def test_all_modules_share_one_path_and_a_missing_one_is_refused(stage):
    badge = stage.player("Anna").badge
    assert badge.evaluate("from badge.shell import guide\nresult = guide.WORDS[1]") == "guide"
    assert badge.evaluate(_PATHS) == ["/pack/modules/loading.mpy"]
    for source in ("from badge.shell import nothing", "from badge.nothing import at_all"):
        with pytest.raises(RuntimeError, match="ImportError"):
            badge.evaluate(source)


def test_a_screen_is_painted_alike_through_the_smallest_gap(stage):
    anna, twin = stage.player("Anna"), stage.player("Anna")
    anna.badge.evaluate(_SMALL_GAPS)
    for player in (anna, twin):
        player.choose("More")
    assert anna.badge.evaluate(APP + "result = len(app.ui._painter._strip)") <= 400
    assert anna.badge.panel.rows() == twin.badge.panel.rows()
    assert states.HARD not in anna.badge.resets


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
