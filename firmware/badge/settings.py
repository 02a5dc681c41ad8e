"""Every setting that reaches the badge, with its default. Durations are whole seconds."""

from badge import details, rulesets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Mapping

# A clock of 0 does not run.
_OF_EVERY_GAME = {
    "language": "en",
    "sound": False,
    "radio": True,
    "second_limb_hit": "any_limb",
    "scratches_per_wound": 30,
    "light_to_heavy": 0,
    "heavy_to_death": 0,
    "coma_to_death": 300,
    "last_words": 120,
    "rest": 600,
    "stun": 0,
    "warn_before": 60,
    "withdraw_within": 60,
}

# Settings that are younger than format 1. While one is at this default it is left out of a load,
# so that a badge which was loaded before it existed is not out of date.
_LEFT_OUT = {"duel_wounds_worsen": False}


def for_load(settings: "Mapping[str, object]") -> "dict[str, object]":
    return {key: value for key, value in settings.items() if (key, value) not in _LEFT_OUT.items()}


def defaults(rules: str = rulesets.ALL_LISTED) -> "Any":
    """The settings of a game that changes nothing.

    Those of a rule set that it does not play are there too, since `rules` can change in mid-game.
    The keys depend on the rule sets, so each caller names the type that it expects.
    """
    settings: "dict[str, object]" = {"rules": rules}
    for ruleset in details.known(rules):
        settings.update(ruleset.defaults())
    settings.update(_OF_EVERY_GAME)
    for ruleset in details.played(rules):
        settings.update(ruleset.defaults())
    return settings
