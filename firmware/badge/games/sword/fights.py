"""How far a Line or a duel has gone, which decides whether the player may walk away from it."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def outcome_known(fight: "Any") -> bool:
    if fight["kind"] == "line":
        from badge.games.sword.line import rules

        return rules.stage(fight) == rules.VERDICT
    from badge.games.sword.duel import state

    stage = state.stage(fight)
    if stage == state.PARRY:
        from badge.games.sword.duel import gold

        return gold.held(fight) is False
    return stage in (state.ENDED, state.OUTCOME)


def thrown(fight: "Any") -> bool:
    if fight["kind"] == "line":
        return "die" in fight
    return any(key in fight for key in ("hand", "gold", "threat"))
