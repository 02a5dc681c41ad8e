"""Virtual time is whole microseconds."""

MS = 1_000
SECOND = 1_000_000
NEVER = 1 << 60
