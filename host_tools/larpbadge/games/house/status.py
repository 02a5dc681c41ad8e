"""House in `status`: what is left of the card."""

from collections.abc import Mapping
from typing import cast

from badge.games.house import card
from badge.store.state import character
from larpbadge.games.house.roster import SIDES, HouseCharacter
from larpbadge.language import _
from larpbadge.record.part import Part, Saved


def _left(saved: Saved) -> dict[str, int]:
    state: Mapping[str, object] = saved.state
    mixes = cast(HouseCharacter, character(saved.state))
    # In a game without House a character has no mix.
    sizes = {side: sum(mixes.get(side, [card.CELLS])) for side in SIDES}
    return {side: card.left(card.resized(str(state[side]), sizes[side])) for side in SIDES}


class Status(Part):
    def facts(self, saved: Saved | None) -> dict[str, object]:
        return {"left": _left(saved) if saved else None}

    def lines(self, saved: Saved) -> list[str]:
        return [_("Cells left: {armed} armed, {unarmed} unarmed.").format_map(_left(saved))]
