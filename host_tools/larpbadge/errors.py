"""The one error that a master may see."""


class Refusal(Exception):
    """Something cannot be done. The message names the cause and the fix."""
