"""Properties of the wound clocks, over random histories."""

import copy
import json

from hypothesis import given
from hypothesis import strategies as st

from badge.body import wounds
from badge.body.passing import dies_in, settle
from badge.body.state import LIMBS
from badge.body.state import state as worst_state
from badge.settings import defaults
from tests.cases.strategies import games, quick

FOREVER = 10**7
WORST_FIRST = ["dead", "dying", "coma", "heavy", "light", "concussed", "unhurt"]

limbs = st.sampled_from(LIMBS)
hurts = st.one_of(
    st.tuples(st.just("light"), limbs | st.none()),
    st.tuples(st.just("duel"), st.lists(limbs, min_size=1, unique=True)),
    st.tuples(st.just("scratch"), st.integers(1, 70)),
    st.tuples(st.sampled_from(["heavy", "concussion", "coma", "finish"]), st.none()),
)
helps = st.tuples(st.sampled_from(["bandage", "medic", "heal"]), st.none())
gaps = st.sampled_from([0, 1, 60, 119, 120, 300, 899, 900, 3600])
histories = st.lists(st.tuples(gaps, hurts | helps), max_size=6)


def lived(history, game):
    body, now = {}, 0
    for gap, event in history:
        now += gap
        body = wounds.apply(body, now, *event, game)
    return body, now


def seen(body, now):
    body = settle(body, now)
    return worst_state(body), dies_in(body, now)


@quick
@given(histories, games)
def test_death_comes_on_the_second_foretold_and_otherwise_never(history, game):
    body, now = lived(history, game)
    state, left = seen(body, now)
    if left is None:
        assert seen(body, now + FOREVER) == (state, None)
    else:
        assert seen(body, now + left - 1)[1] == 1
        assert seen(body, now + left) == ("dead", None)


@quick
@given(histories, games, gaps, gaps)
def test_looking_or_saving_changes_nothing(history, game, first, second):
    body, now = lived(history, game)
    before = copy.deepcopy(body)
    saved = json.loads(json.dumps(settle(body, now + first)))
    later = now + first + second
    assert settle(saved, later) == settle(body, later)
    wounds.apply(body, later, "light", "left_arm", game)
    assert body == before


@quick
@given(histories, games, hurts)
def test_a_new_wound_never_helps(history, game, hurt):
    body, now = lived(history, game)
    (was, had), (state, has) = seen(body, now), seen(wounds.apply(body, now, *hurt, game), now)
    assert WORST_FIRST.index(state) <= WORST_FIRST.index(was)
    assert (has or FOREVER) <= (had or FOREVER)


@quick
@given(histories, games, helps)
def test_help_never_harms_and_never_saves_the_dying(history, game, aid):
    body, now = lived(history, game)
    (was, had), (state, has) = seen(body, now), seen(wounds.apply(body, now, *aid, game), now)
    assert (has or FOREVER) >= (had or FOREVER)
    if was in ("dying", "dead"):
        assert state == was and (has is None) == (was == "dead")
    else:
        assert state == ("unhurt" if aid[0] == "heal" else was)
        assert has is None or (was, aid[0]) == ("coma", "bandage")


@quick
@given(histories, games, hurts, gaps)
def test_a_pause_is_time_that_did_not_pass(history, game, hurt, after):
    body, now = lived(history, game)
    paused = wounds.apply(body, now, "pause", None, game)
    paused = wounds.apply(paused, now + 5000, *hurt, game)
    resumed = wounds.apply(paused, now + FOREVER, "resume", None, game)
    straight = wounds.apply(body, now, *hurt, game)
    assert seen(resumed, now + FOREVER + after) == seen(straight, now + after)


def test_only_the_bleeding_clocks_differ_between_rule_sets():
    house, sword = defaults("house"), defaults("sword")
    differ = {key for key in house if house[key] != sword[key]}
    assert differ == {"rules", "light_to_heavy", "heavy_to_death"}
    assert defaults("both") == sword | {"rules": "both"}
