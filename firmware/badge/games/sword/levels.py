"""A fencer's levels, and the feints that each may own."""

LEVELS = ("steel", "silver", "gold")
SILVER_FEINTS = ("dodge", "false_attack", "left_hand")
GOLD_FEINTS = ("disarm", "stun")
FEINTS = SILVER_FEINTS + GOLD_FEINTS


def feints_for(level: "str | None") -> "tuple[str, ...]":
    """The kinds of feint open to this level. None is someone who is no fencer."""
    if level == "gold":
        return FEINTS
    return SILVER_FEINTS if level == "silver" else ()
