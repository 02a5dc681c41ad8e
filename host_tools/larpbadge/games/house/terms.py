"""House's words on paper and in the report."""

from larpbadge.games.house.roster import COLUMNS
from larpbadge.language import NP_
from larpbadge.printing.words import capital

SKILLS = ("fighter", "adult")
HARMS = {
    "0": NP_("a card's result", "nothing"),
    "1": NP_("a card's result", "concussion"),
    "2": NP_("a card's result", "light wound"),
    "3": NP_("a card's result", "heavy wound"),
    "4": NP_("a card's result", "coma"),
}
FIGHTS = {
    "single": NP_("a kind of fight", "One on one"),
    "group": NP_("a kind of fight", "Group fight"),
    "children": NP_("a kind of fight", "Children against an adult"),
    "helping": NP_("a kind of fight", "Helping an adult"),
    "adult": NP_("a kind of fight", "An adult against children"),
    "helped": NP_("a kind of fight", "An adult helped by children"),
    "death": NP_("a kind of fight", "Death duel"),
    "house": NP_("a kind of fight", "Fight"),
}


def heading(column: str) -> str:
    """A side of the card or a skill, by its name in the roster."""
    return capital(COLUMNS[column].label())
