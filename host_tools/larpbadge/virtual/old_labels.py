"""Options renamed since a release. Scripts may still choose them by the old label."""

import re

# Each English label as it is in the badge's words, and as it was.
OLD_LABELS = {
    "Bandage is on": "Bandage",
    "Medic has helped": "Medic",
    "Enter their result": "Their result",
    "Enter their total": "Their total",
    "Use the radio": "Radio: off",
    "Do without radio": "Radio: on",
    "Use my own dice": "Dice: badge",
    "Use the badge's dice": "Dice: my own",
    "They use none": "They use no more",
    "Zero for %s": "Strike %s",
}


def _translated(label: str, one: str, other: str) -> list[str]:
    found = re.fullmatch(re.escape(one).replace("%s", "(.+)"), label, re.IGNORECASE)
    return [other % found.groups()] if found else []


def old_labels(label: str) -> list[str]:
    """What an option that is on the screen used to be called."""
    return [was for new, old in OLD_LABELS.items() for was in _translated(label, new, old)]
