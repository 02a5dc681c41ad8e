"""House in `status`: what is left of the card."""

from collections.abc import Mapping

from badge.games.house import card
from larpbadge.games.house.roster import SIDES
from larpbadge.language import _
from larpbadge.record.part import Part, Saved


def _left(state: Mapping[str, object]) -> dict[str, int]:
    return {side: card.left(str(state[side])) for side in SIDES}


class Status(Part):
    def facts(self, saved: Saved | None) -> dict[str, object]:
        return {"left": _left(saved.state) if saved else None}

    def lines(self, saved: Saved) -> list[str]:
        return [_("Cells left: {armed} armed, {unarmed} unarmed.").format_map(_left(saved.state))]
