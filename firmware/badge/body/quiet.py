"""Quiet hours: the game pauses and resumes by the time of day.

Each turn is an ordinary `pause` or `resume` event, dated `at` the scheduled second even if the
badge slept through it. A player's own pause is left alone, and a player may resume early.
"""

from badge.body.state import state

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.session import Session
    from badge.store.types import Quiet, Settings

RESIDENT = True

DAY = 24 * 3600


def time_of_day(quiet: "Quiet", settings: "Settings", at: int) -> int:
    """Seconds after local midnight."""
    return (at + quiet["utc"] + settings.get("utc_offset", 0)) % DAY


def is_quiet(settings: "Settings", second: int) -> bool:
    """A stretch may pass midnight."""
    return any((second - start) % DAY < (end - start) % DAY for start, end in _stretches(settings))


def _stretches(settings: "Settings") -> "list[list[int]]":
    return settings.get("quiet", [])


def next_turn(quiet: "Quiet", settings: "Settings") -> "int | None":
    """When quiet hours next begin or end. It may be past."""
    second = time_of_day(quiet, settings, quiet["since"])
    if is_quiet(settings, second) != quiet["on"]:
        return quiet["since"]  # the schedule or the time has been changed
    edges = [edge for stretch in _stretches(settings) for edge in stretch]
    waits = [(edge - second) % DAY for edge in edges if is_quiet(settings, edge) != quiet["on"]]
    return quiet["since"] + min(waits) if waits else None


def is_in_doubt(session: "Session") -> bool:
    """The badge has been off since its time of day was set, and nothing is more pressing."""
    if not _stretches(session.settings) or session.practice is not None or session.state["ask"]:
        return False
    lost = "lost" in session.mark and session.state["quiet"]["boot"] != session.boot
    return lost and session.alarm_in() is None


def turn(session: "Session", at: int) -> None:
    quiet, before = session.real["quiet"].copy(), session.real["body"]
    quiet["since"], quiet["on"] = at, not quiet["on"]
    if quiet["on"] and "paused" not in before:
        op, detail = "pause", "quiet"
    elif not quiet["on"] and "quiet" in before:
        op, detail = "resume", None
    else:
        return session.record("quiet", {"quiet": quiet}, at=at)
    body = session.body_rules.apply(before, at, op, detail)
    changes = {"quiet": quiet, "body": body, "undo": None}
    ops = [[op, detail]]
    session.record(op, changes, ops=ops, was=before, state=state(body), at=at, quiet=True)


def rewound(quiet: "Quiet", settings: "Settings", at: int) -> "Quiet":
    """For a body that has been put back to that moment: the turns since are taken again."""
    on = is_quiet(settings, time_of_day(quiet, settings, at))
    return {"utc": quiet["utc"], "boot": quiet["boot"], "since": at, "on": on}
