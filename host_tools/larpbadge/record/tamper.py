"""Signs that a badge was edited over USB. They catch careless edits, and damage looks the same."""

from collections.abc import Collection
from dataclasses import dataclass

from larpbadge.game.folder import Game
from larpbadge.language import _
from larpbadge.record import identity
from larpbadge.record.folder.reads import Summary, extends
from larpbadge.record.reading import Reading, load_digest


@dataclass(frozen=True)
class Sign:
    kind: str
    at: int  # the Unix time of the read that first showed it

    def text(self) -> str:
        return {
            "firmware": _("the firmware was changed"),
            "character": _("the character's data was changed"),
            "edited": _("the journal was edited or damaged"),
            "snapshot": _("the saved state does not follow from the journal"),
            "shorter": _("the journal is shorter than it was"),
        }[self.kind]


def in_itself(reading: Reading, firmware: str) -> set[str]:
    """What one read shows with nothing to compare it with."""
    changed = bool(reading.files) and firmware in ("changed", "missing")
    return reading.flaws | ({"firmware"} if changed else set())


def since(reading: Reading, last: Summary) -> set[str]:
    """What a read shows against the one before."""
    if len(reading.files.get("journal", b"")) < last["length"]:
        return {"shorter"}
    return set() if extends(reading, last) else {"edited"}


def of_load(game: Game, reading: Reading, known: Collection[str]) -> set[str]:
    """Is the load one that the desk made? For those of version 1.0, `known` lists their digests."""
    if reading.load is None or load_digest(reading.load) in known:
        return set()
    loadings = identity.trusted(game, reading)
    # A badge from version 1.0 that this folder has never seen is taken on trust.
    vouched = [each.load for each in loadings if not known or identity.is_sealed(game, each)]
    return set() if reading.load in vouched else {"character"}
