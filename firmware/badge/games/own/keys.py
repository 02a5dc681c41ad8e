"""The two names that own rules reserve."""

OWN = "own"  # the name of the body's op, and of its clock
DEAD = "dead"  # the key of the condition that every game has
