"""Sword's words on paper and in the report."""

from larpbadge.games.sword.moves import KINDS, LEVELS
from larpbadge.games.sword.roster import COLUMNS
from larpbadge.language import NP_, _
from larpbadge.printing.words import capital

ROW_NAMES = {
    "pair": NP_("a row of the duel sheet", "Pair"),
    "set": NP_("a row of the duel sheet", "Set"),
    "two_pairs": NP_("a row of the duel sheet", "Two pairs"),
    "small_order": NP_("a row of the duel sheet", "Small order"),
    "large_order": NP_("a row of the duel sheet", "Large order"),
    "full": NP_("a row of the duel sheet", "Full"),
    "quatra": NP_("a row of the duel sheet", "Quatra"),
    "penta": NP_("a row of the duel sheet", "Penta"),
    "pigas": NP_("a row of the duel sheet", "Pigas"),
}
DUEL_TERMS = {
    "first_blood": NP_("a duel's terms", "to first blood"),
    "classic": NP_("a duel's terms", "classic"),
    "death": NP_("a duel's terms", "to the death"),
}
RESULTS = {
    "won": NP_("a fight's result", "won"),
    "lost": NP_("a fight's result", "lost"),
    "draw": NP_("a fight's result", "draw"),
    "ended": NP_("a fight's result", "ended by a Gold feint"),
    "both": NP_("a fight's result", "both die"),
    "again": NP_("a fight's result", "a tie, thrown again"),
}
FIGHTS = {
    "duel": NP_("a kind of fight", "Dice duel"),
    "line": NP_("a kind of fight", "The Line"),
}
CAUSES = {
    "line": NP_("a cause of death", "lost on the Line"),
    "duel": NP_("a cause of death", "finished off after a duel"),
}


def heading(column: str) -> str:
    """A skill or a feint, by its name in the roster."""
    return capital(COLUMNS[column].label().replace("_", " ")) if column in COLUMNS else column


def level_name(level: str | None) -> str:
    return LEVELS[level].label() if level else _("not a fencer")


def move_kind(kind: str) -> str:
    return KINDS[kind].label()
