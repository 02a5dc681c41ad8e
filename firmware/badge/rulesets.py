"""The one list of rule sets. Each is the folder of that name in `games`."""

_BOTH = ("house", "sword")


def names(rules: str) -> "tuple[str, ...]":
    """The rule sets that a game's `rules` setting stands for."""
    return _BOTH if rules == "both" else (rules,)
