"""Own rules on paper."""

from larpbadge.games.own.printed.cards import cards
from larpbadge.games.own.printed.rulebook import for_masters, for_players
from larpbadge.language import NP_
from larpbadge.printing.part import Document, Part


class Paper(Part):
    documents = (
        Document("rules", for_players),
        Document("masters-rules", for_masters),
        Document("counters", cards, personal=True),
    )
    heading = NP_("a heading in the manuals", "Own rules")
