"""A game's own rules, compiled from its rules.toml. See docs/own-rules-format.md."""

OWN = "own"  # the name of the body's op, and of its clock
DEAD = "dead"  # the key of the condition that every game has
