"""How many blows knock someone down, and what a shot does."""


def blows(attacker_military: bool, target_military: bool, target_weak: bool) -> int:
    """Slaps needed to knock the target down. The wounded and the ill are weak."""
    if target_weak:
        return 1
    if attacker_military == target_military:
        return 2
    return 1 if attacker_military else 3


def shot(limb: "str | None") -> "tuple[str, str]":
    """The wound event of a shot, with or without a named limb."""
    return ("light", limb) if limb else ("heavy", "torso")
