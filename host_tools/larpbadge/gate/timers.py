"""A wound keeps the times that it began with. This says which, when a check-in changes a timer."""

from collections.abc import Iterator, Mapping

from badge.body.passing import dies_in, settle
from badge.body.types import Body
from larpbadge.gate.console import in_minutes
from larpbadge.language import N_, _
from larpbadge.record.part import Saved

# For each clock of a body: what it is, and the settings that it took its times from.
_CLOCKS = {
    "worsen": (N_("the light wound"), ("light_to_heavy", "heavy_to_death")),
    "bleed": (N_("the heavy wound"), ("heavy_to_death",)),
    "fade": (N_("the coma"), ("coma_to_death",)),
    "dying": (N_("the last words"), ("last_words",)),
    "stun": (N_("the stun"), ("stun",)),
    "rest": (N_("the rest after a fight"), ("rest",)),
    "clears": (N_("the concussion"), ("concussion_lasts",)),
    "slips": (N_("the bandage"), ("bandage_lasts",)),
}
# A wound that began while its timer was off has no clock, and gets none.
_UNTIMED = {"light": "worsen", "heavy": "bleed", "coma": "fade"}


def _affected(body: Body, old: Mapping[str, object], new: Mapping[str, object]) -> Iterator[str]:
    clocks = {*body, *body.get("held", {})}
    for wound, clock in _UNTIMED.items():
        timer = _CLOCKS[clock][1][0]
        if wound in body and "dead" not in body and not old.get(timer) and new.get(timer):
            clocks.add(clock)
    for clock, (label, timers) in _CLOCKS.items():
        if clock in clocks and any(old.get(timer) != new.get(timer) for timer in timers):
            yield _(label)


def kept_times(before: Saved, after: Saved) -> list[str]:
    notes = []
    for slot, character in enumerate(after.load["characters"]):
        part = after.state if slot == after.state["who"] else after.state["bench"]
        body = settle(part["body"], after.now) if part else {}
        if wounds := ", ".join(_affected(body, before.load["settings"], after.load["settings"])):
            note = _("{name}: the old times still apply to {wounds}.")
            note = note.format(name=character["name"], wounds=wounds)
            if left := dies_in(body, after.now):
                note += _(
                    " Death comes in {time} unless helped; “Set the clock” in the master's menu "
                    "changes that."
                ).format(time=in_minutes(left))
            notes.append(note)
    return notes
