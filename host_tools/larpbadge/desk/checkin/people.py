"""The cast as the page lists it: who waits, who has which badge, and what needs a look."""

from collections.abc import Iterator
from typing import Any

from larpbadge.game.cast import name_key
from larpbadge.game.folder import Cast, Game
from larpbadge.gate.checkin import outdated
from larpbadge.gate.console import state_name
from larpbadge.language import _
from larpbadge.record import register
from larpbadge.record.register import Holding


def _tags(game: Game, cast: Cast, holding: Holding) -> Iterator[tuple[str, str]]:
    if holding.status == "loading":
        yield "warn", _("not verified yet")
    if outdated(game, cast, holding):
        yield "warn", _("changed: load again")
    if holding.signs:
        yield "bad", _("signs of tampering")
    if holding.state not in (None, "unhurt"):
        yield "plain", state_name(holding.state)


def people(game: Game, cast: Cast) -> list[dict[str, Any]]:
    book = register.read(game)
    live = {name_key(h.name): h for h in book.holdings if h.live and h.name}
    waiting = {character["name"] for character in book.waiting(cast)}
    rows = []
    for character in cast.characters:
        holding = live.pop(name_key(character["name"]), None)
        group = "waiting" if character["name"] in waiting else "spares"
        rows.append(
            {
                "name": character["name"],
                "player": character["player"],
                "group": "holding" if holding else group,
                "number": holding and holding.number,
                "tags": list(_tags(game, cast, holding)) if holding else [],
            }
        )
    return rows + [
        {"name": h.name, "player": h.player, "group": "left", "number": h.number, "tags": []}
        for h in live.values()
    ]
