"""House on paper."""

from larpbadge.games.house.cards import cards
from larpbadge.language import NP_, _
from larpbadge.printing.part import Document, Part


class Paper(Part):
    documents = (Document("cards", cards, personal=True),)
    heading = NP_("a heading in the manuals", "House")

    def times(self) -> dict[str, str]:
        return {
            "coma_to_death": _("A coma kills, without professional help"),
            "fight_limit": _("A fight is acted out for at most"),
            "rest": _("No attacking after a fight"),
        }

    def rulings(self) -> dict[str, str]:
        if self.game.settings["fighter_beats_cap"]:
            cap = _("Fighter, up or down, is applied after a child's cap and can exceed it.")
        else:
            cap = _("A child's cap is applied last: Fighter cannot exceed it.")
        return {"fighter_beats_cap": cap}
