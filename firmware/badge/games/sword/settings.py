"""Sword's settings with their defaults. Durations are whole seconds."""

DEFAULTS: "dict[str, object]" = {
    "suggestions": True,
    "double_bonus": False,
    "two_plus_two": "pair",
    "penta_floor": 25,
    "first_blood_torso": True,
    "duel_wounds_worsen": False,
    "moves_return": False,
    "blows_within": 5,
    "stay_down": 5,
    "parry_within": 2,
    "cover_within": 1,
    # Wounds bleed wherever Sword is played.
    "light_to_heavy": 900,
    "heavy_to_death": 3600,
}
