import pytest

from scripts.bench import field, heap


@pytest.mark.soak
def test_a_days_journal_crosses_in_ten_seconds_within_the_heap_of_paired_play(stage):
    figures = field.measure(stage)
    print(">>", figures)
    assert figures["bytes"] > 30_000 and figures["seconds"] <= 10
    assert max(figures["player"], figures["master"]) <= heap.RADIO_TARGET * 1024
