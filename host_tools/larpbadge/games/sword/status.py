"""Sword in a read of a badge: the files of fencing moves."""

from badge.store.types import Load
from larpbadge.games.sword.moves import counted_moves
from larpbadge.record.part import Part, Saved


class Status(Part):
    def files(self, load: Load) -> list[str]:
        return [name for name in load.get("moves", ()) if name]

    def character(self, saved: Saved) -> dict[str, object]:
        if not self.files(saved.load):
            return {}
        name = saved.load["moves"][saved.state["who"]]
        counted = counted_moves(saved.files.get(name or "", b""))
        return {"moves": counted} if counted else {}
