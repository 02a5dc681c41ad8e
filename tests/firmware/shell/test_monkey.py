import pytest

from tests.play.monkey import run_monkey, screens_of_play


def test_random_presses_meet_no_exception_and_no_dead_end(stage):
    run = run_monkey(stage, 900, seed=2, life=150)
    assert min(run.steps[rules] for rules in ("house", "sword", "both")) >= 150
    assert len(run.screens) >= 25


@pytest.mark.soak
def test_100_000_random_presses_reach_every_screen_of_play(stage):
    run = run_monkey(stage, 100_000, seed=1)
    assert not screens_of_play() - run.screens.keys()
    assert run.deaths
