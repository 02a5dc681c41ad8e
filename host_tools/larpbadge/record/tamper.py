"""Signs that a badge was edited over USB. They catch careless edits, and damage looks the same."""

from dataclasses import dataclass

from larpbadge.language import _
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


def since(reading: Reading, last_journal: bytes, loads: list[str]) -> set[str]:
    """What a read shows against the last one, and against the loads that the desk wrote."""
    kinds = set()
    journal = reading.files.get("journal", b"")
    if len(journal) < len(last_journal):
        kinds.add("shorter")
    if not journal.startswith(last_journal[: len(journal)]):
        kinds.add("edited")
    if reading.load is not None and load_digest(reading.load) not in loads:
        kinds.add("character")
    return kinds
