"""What a rule set may add to a read and to a check-in: its `status.py` has `class Status(Part)`."""

import functools
from dataclasses import dataclass

from badge.store.types import Load, State
from larpbadge import rulesets
from larpbadge.usb.wire import Files


@dataclass(frozen=True)
class Saved:
    """The game on a badge, as the badge itself would open it."""

    state: State
    load: Load
    now: int  # the badge's clock, in seconds since check-in
    files: Files


class Part:
    def files(self, load: Load) -> list[str]:
        """The files beside the journal that a load needs. Each is named WORD-CRC32 of its bytes."""
        return []

    def character(self, saved: Saved) -> dict[str, object]:
        """Keys of the character in play that the load leaves to those files."""
        return {}

    def facts(self, saved: Saved | None) -> dict[str, object]:
        """Its keys in `status --json`. `saved` is None on a badge with no character."""
        return {}

    def lines(self, saved: Saved) -> list[str]:
        """Its lines in `status`."""
        return []

    def changes(self, before: Saved | None, load: Load) -> dict[str, object]:
        """What a check-in sets in the state beside the load. `before` is None for a new card."""
        return {}

    def notes(self, before: Saved, after: Saved) -> list[str]:
        """What the master should be told when a game in play gets a new load."""
        return []


@functools.cache
def played(rules: str) -> list[Part]:
    return [module.Status() for module in rulesets.parts(rules, "status")]


@functools.cache
def known(rules: str) -> list[Part]:
    return [module.Status() for module in rulesets.known_parts(rules, "status")]
