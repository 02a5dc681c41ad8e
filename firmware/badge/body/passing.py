"""A body's clocks, and what happens as they run out. `settle` returns a new body."""

from micropython import const

from badge.body.state import deadline, game_time, state

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.body.types import Body, Clock, FatalClock, Key, Severity

CLOCKS: "tuple[Clock, ...]" = ("dying", "fade", "bleed", "worsen", "slips")
_FOREVER = const(1 << 29)  # seventeen years, and still a small integer on the chip


def alarm(body: "Body") -> "tuple[int, str] | None":
    """The next deadline that changes something. A light wound's does not, beside a worse one."""
    due = deadline(body)
    if due and state(body) != "light":
        at, clock = due
        if clock == "worsen":
            body = body.copy()
            _run_out(body, at, clock)
            return deadline(body)
    return due


def dies_in(body: "Body", now: int) -> "int | None":
    """Game seconds left to a settled body if nobody helps."""
    if not deadline(body):
        return None
    untended = body.copy()
    untended.pop("paused", None)
    death = settle(untended, _FOREVER).get("dead")
    return None if death is None else death - game_time(body, now)


def drop(body: "Body", keys: "tuple[Key, ...]") -> None:
    for key in keys:
        body.pop(key, None)


def start_clock(body: "Body", clock: "FatalClock", due: int) -> None:
    body[clock] = min(body.get(clock, due), due)  # a new wound never restarts a running clock


def add_wound(body: "Body", severity: "Severity", place: str) -> None:
    places = body.get(severity, [])
    if place not in places:
        body[severity] = places + [place]


def make_heavy(body: "Body", place: str, at: int, bleeds_for: int) -> None:
    add_wound(body, "heavy", place)
    if bleeds_for:
        start_clock(body, "bleed", at + bleeds_for)


def start_worsening(body: "Body", due: int, place: str, bleeds_for: int) -> None:
    running, _, _ = body.get("worsen", (_FOREVER, "", 0))
    if due < running:
        # A list, as it will be when it is read back from JSON.
        body["worsen"] = [due, place, bleeds_for]  # type: ignore[typeddict-item]


def copy_bleeding(source: "Body", target: "Body", later: int) -> None:
    """Start the clocks that a bandage stops in `target`, that many seconds later than they were."""
    if "bleed" in source:
        start_clock(target, "bleed", source["bleed"] + later)
    if "worsen" in source:
        due, place, bleeds_for = source["worsen"]
        start_worsening(target, due + later, place, bleeds_for)


def _run_out(body: "Body", at: int, clock: str) -> None:
    if clock == "slips":
        copy_bleeding(body["held"], body, at)
        drop(body, ("slips", "held", "bandaged"))
        return
    if clock == "worsen":
        _, place, bleeds_for = body.pop("worsen")
        make_heavy(body, place, at, bleeds_for)
        return
    drop(body, CLOCKS + ("held", "rest", "stun", "stunned", "clears"))
    body["dead"] = at
    if clock != "dying":  # the dying already have a cause
        body["cause"] = clock


def settle(body: "Body", now: int) -> "Body":
    """The body once every deadline up to and including `now` has taken effect."""
    body = body.copy()
    now = game_time(body, now)
    while True:
        due = deadline(body)
        if not due:
            break
        at, clock = due
        if at > now:
            break
        _run_out(body, at, clock)
    if "rest" in body and body["rest"] <= now:
        del body["rest"]
    if "stun" in body and body["stun"] <= now:
        drop(body, ("stunned", "stun"))
    if "clears" in body and body["clears"] <= now:
        drop(body, ("concussed", "clears"))
    return body
