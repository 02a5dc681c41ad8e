"""The three uses of a browser badge: practice for players, a master's try-out, and the demo."""

from collections.abc import Sequence
from typing import Any, cast

from badge.store import codes
from larpbadge import rulesets
from larpbadge.browser import flash, site
from larpbadge.browser.flash import Files
from larpbadge.field import cargo
from larpbadge.game.folder import Character, Game
from larpbadge.game.part import load_parts
from larpbadge.language import _
from larpbadge.record import loads
from larpbadge.tables.table import Row

_CODES_SHOWN = 3


def _plain_character(game: Game, name: str) -> Character:
    """Whoever would have only a name in the roster."""
    nowhere: Any = None  # a row turns to its table only over a mistake
    blank = Row(table=nowhere, block=nowhere, number=0, cells={})
    keys: dict[str, object] = {"name": name, "player": ""}
    for part in load_parts(game.path, game.rules):
        keys |= game.part(type(part)).character(blank)
    return cast(Character, keys)


def practice_cast(game: Game) -> list[Character]:
    """Made-up people with the game's default numbers. The roster is never opened.

    A rule set's `practice` module adds those with its skills: `characters(game)` gives, for each
    name, what differs from the default.
    """
    people = [_plain_character(game, _("Novice"))]
    for part in rulesets.parts(game.rules, "practice"):
        for name, skills in part.characters(game).items():
            people.append(cast(Character, {**_plain_character(game, name), **skills}))
    return people


def _badge(game: Game, party: list[Character]) -> Files:
    return flash.checked_in(loads.parcel(game, 1, party))


def practice(game: Game) -> Files:
    """For a master to publish."""
    public = flash.without_keys(game, radio=False)
    badges = {who["name"]: _badge(public, [who]) for who in practice_cast(game)}
    return site.one_at_a_time(game.title, _("Practice badge"), badges)


def spoilers(game: Game) -> list[str]:
    """What the rules themselves keep from players, and a published page cannot."""
    parts = rulesets.parts(game.rules, "practice")
    return [told for part in parts if hasattr(part, "spoilers") for told in part.spoilers(game)]


def try_out(game: Game, name: str) -> Files:
    """One character's badge, fresh, for a master's eyes."""
    everyone = game.cast()
    who = everyone.find(name)
    public = flash.without_keys(game, radio=False)
    badge, key = _badge(public, loads.party(everyone, who)), loads.badge_key(public, 1)
    first = ", ".join(codes.code(key, flash.FIRST_CODE + each) for each in range(_CODES_SHOWN))
    note = _("Master's codes here: {codes}").format(codes=first)
    return site.one_at_a_time(who["name"], _("Try-out"), {who["name"]: badge}, note)


def master_title(game: Game, number: int) -> str:
    """A demo has no sheet of codes, so the one that unlocks this badge stands above it."""
    return _("Master, code {code}").format(code=cargo.lock_code(game, number))


def crowd(game: Game, players: Sequence[Character], master: bool) -> Files:
    """These characters' badges side by side, within radio range."""
    public, everyone = flash.without_keys(game, radio=True), game.cast()
    parcels = {
        who["name"]: loads.parcel(public, number, loads.party(everyone, who))
        for number, who in enumerate(players, 1)
    }
    badges = {name: flash.checked_in(parcel) for name, parcel in parcels.items()}
    if master:
        number = len(players) + 1
        own = flash.checked_in(loads.master_parcel(public, number, everyone, number))
        carried = flash.satchel_for(public, [(parcels[name], badges[name]) for name in parcels])
        badges[master_title(public, number)] = own | carried
    return site.side_by_side(game.title, _("Try-out"), badges)
