"""The Line: one die each, and the lower total dies."""


def verdict(die: int, total: int, their_die_is_one: bool, their_total: int) -> str:
    """One of "won", "lost", "both" and "again"."""
    if die == 1 and their_die_is_one:
        return "both"
    if total == their_total:
        return "again"
    return "won" if total > their_total else "lost"
