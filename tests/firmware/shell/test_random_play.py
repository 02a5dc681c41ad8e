"""Random presses, waits and power cuts, each judged by `tests.play.referee`."""

from collections import Counter
from random import Random

import pytest

from larpbadge.virtual.world import World
from tests.play import paired
from tests.play.referee import Referee
from tests.play.steps import open_value

CLOCKS = {"light_to_heavy": '"70 s"', "heavy_to_death": '"100 s"', "coma_to_death": '"80 s"'}
CLOCKS |= {"last_words": '"40 s"', "warn_before": '"5 s"'}


@pytest.mark.parametrize(
    ("lives", "presses"), [(3, 110), pytest.param(60, 250, marks=pytest.mark.soak)]
)
def test_the_screen_agrees_with_the_rules_and_nothing_settled_comes_undone(stage, lives, presses):
    tally = Counter()
    for seed in range(lives):
        Referee(stage.player("Anna", seed=seed, **CLOCKS), tally).play(Random(seed), presses)
        stage.clear()
    print(dict(tally))
    assert all(tally[what] for what in ("light", "heavy", "times", "power cuts"))


def lose_a_line(loser, winner):
    paired.pair(loser, winner, "line")
    for player, die in ((loser, 2), (winner, 5)):
        player.load_dice([die])
        player.choose("Throw")
    return "line_end", "finish"


def lose_a_brawl(loser, winner):
    paired.pair(loser, winner, "single")
    for player, value in ((loser, 1), (winner, 3)):
        open_value(player, value)
        player.choose("Send it")
    return "fight", "heavy"


@pytest.mark.parametrize("games", [1, pytest.param(25, marks=pytest.mark.soak)])
@pytest.mark.parametrize(("name", "lose"), [("Anna", lose_a_line), ("Child", lose_a_brawl)])
def test_no_buttons_or_power_cuts_save_the_loser_of_a_fight_by_radio(stage, name, lose, games):
    tally = Counter()
    for seed in range(games):
        world = World(seed)
        pair = [stage.player(name, seed=n, world=world, **CLOCKS) for n in (seed, seed + 100)]
        end, harm = lose(*pair)
        pair[0].wait(2)
        pair[1].badge.power(False)
        loser = Referee(pair[0], tally)
        fight = loser.owed
        assert fight
        loser.press("A")
        loser.errand(("The Line", "Abandon it"))
        loser.play(Random(seed), 50)
        ends = [event for event in loser.events(end) if event["act"] == fight]
        taken = [event["ops"][0][0] for event in ends]
        assert taken == ([] if loser.owed == fight else [harm])
        assert not [event for event in loser.events("withdraw") if event.get("act") == fight]
        stage.clear()
    print(dict(tally))
