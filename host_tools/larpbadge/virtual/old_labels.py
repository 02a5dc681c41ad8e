"""Options renamed since a release. Scripts may still choose them by the old label."""

import re

# The old English label as a pattern, and what it has become. One label may have several entries.
OLD_LABELS: list[tuple[str, str]] = [
    ("Bandage", "Bandage is on"),
    ("Medic", "Medic has helped"),
    ("Their result", "Enter their result"),
    ("Radio: off", "Use the radio"),
    ("Radio: on", "Do without radio"),
    ("Dice: badge", "Use my own dice"),
    ("Dice: my own", "Use the badge's dice"),
    ("Their total", "Enter their total"),
    ("They use no more", "They use none"),
    ("Strike (.+)", r"Zero for \1"),
]


def new_labels(label: str) -> list[str]:
    found = [(re.fullmatch(old, label, re.IGNORECASE), new) for old, new in OLD_LABELS]
    return [match.expand(new) for match, new in found if match]
