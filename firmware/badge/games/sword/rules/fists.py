"""Fistfights and shots."""


def blows(attacker_military: bool, target_military: bool, target_weak: bool) -> int:
    """Slaps needed to knock the target down. The wounded and the ill are weak."""
    if target_weak:
        return 1
    if attacker_military == target_military:
        return 2
    return 1 if attacker_military else 3


def shot(limb: "str | None") -> "list[str]":
    """The wound event of a shot, with or without a named limb."""
    return ["light", limb] if limb else ["heavy", "torso"]
