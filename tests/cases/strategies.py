from hypothesis import settings
from hypothesis import strategies as st

from badge.games.sword.duel import dice
from badge.settings import defaults

quick = settings(max_examples=60, deadline=None, derandomize=True, database=None)

hands = st.lists(st.integers(1, 6), min_size=5, max_size=5)
rows = st.integers(0, len(dice.ROWS) - 1)
sheets = st.lists(st.sampled_from([0, 0, 12, 14, 18, 30, 45]), min_size=9, max_size=9)
games = st.builds(
    lambda rules, changes: defaults(rules) | changes,
    st.sampled_from(["house", "sword", "both"]),
    st.fixed_dictionaries(
        {
            "fighter_beats_cap": st.booleans(),
            "double_bonus": st.booleans(),
            "first_blood_torso": st.booleans(),
            "two_plus_two": st.sampled_from(["pair", "two_pairs"]),
            "second_limb_hit": st.sampled_from(["any_limb", "same_limb"]),
        }
    ),
)
