"""The register of version 1.0 as notes. Its reads stay where they are."""

from typing import Any

from larpbadge.record.folder.notes import Note
from larpbadge.record.folder.reads import NO_START
from larpbadge.record.identity import UNSEALED


def _holding(old: dict[str, Any], by_id: dict[int, dict[str, Any]]) -> list[Note]:
    root = old
    while root["continues"] in by_id and root["continues"] < root["id"]:
        root = by_id[root["continues"]]
    since = old["since"] * 1000 + old["id"]
    last = max(since, (old["read_at"] or 0) * 1000)
    of = {"chip": old["chip_id"], "start": old["start"] or NO_START}
    named = {"id": f"{UNSEALED}{root['start']}-0", "name": old["name"], "at": since - 1000}
    notes = [
        {
            "kind": "issue",
            "at": since,
            **of,
            "number": old["number"],
            "cast": [named] if old["name"] else [],
            "player": old["player"],
            "board": old["board"],
            "issue": old["id"],
            "state": old["state"] if old["playing"] == old["name"] else None,
            "loads": old["loads"],
        }
    ]
    if not old["read_at"]:
        return notes
    notes.append({"kind": "seen", "at": since, **of})
    if old["status"] in ("wiped", "reissued"):
        notes.append({"kind": "ended", "at": last, **of, "how": old["status"]})
    if old["wiping"]:
        notes.append({"kind": "erasing", "at": last + 1, **of, "how": "wiped"})
    for sign in old["signs"]:
        notes.append({"kind": "sign", "at": sign["at"] * 1000, **of, "sign": sign["kind"]})
    return notes


def as_notes(stored: dict[str, Any]) -> list[Note]:
    by_id = {old["id"]: old for old in stored["holdings"]}
    chips = [
        {"kind": "chip", "at": 0, "chip": chip_id, "number": chip["number"], "code": chip["code"]}
        for chip_id, chip in stored["chips"].items()
    ]
    return chips + [note for old in stored["holdings"] for note in _holding(old, by_id)]
