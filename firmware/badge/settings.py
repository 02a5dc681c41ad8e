"""Every setting that reaches the badge, with its default. Durations are whole seconds."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def defaults(rules: str = "both") -> "dict[str, Any]":
    """The settings of a game that changes nothing. A clock of 0 does not run."""
    bleeds = rules != "house"
    return {
        "rules": rules,
        "language": "en",
        "sound": False,
        "radio": True,
        "suggestions": True,
        "fighter_beats_cap": True,
        "double_bonus": False,
        "two_plus_two": "pair",
        "penta_floor": 25,
        "first_blood_torso": True,
        "second_limb_hit": "any_limb",
        "scratches_per_wound": 30,
        "moves_return": False,
        "light_to_heavy": 900 if bleeds else 0,
        "heavy_to_death": 3600 if bleeds else 0,
        "coma_to_death": 300,
        "last_words": 120,
        "rest": 600,
        "stun": 0,
        "fight_limit": 180,
        "blows_within": 5,
        "stay_down": 5,
        "parry_within": 2,
        "cover_within": 1,
        "warn_before": 60,
        "withdraw_within": 60,
    }
