"""The chip: its power states, and the MicroPython process that runs on it."""
