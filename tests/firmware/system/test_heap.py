"""The live heap on the 64-bit build, with every flow opened once before."""

import pytest

from scripts.bench import heap

KIB = 1024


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
