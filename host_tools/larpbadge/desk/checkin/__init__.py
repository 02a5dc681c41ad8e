"""The check-in view: the badges that are plugged in, and the cast that waits for them."""
