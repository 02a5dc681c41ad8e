"""A body and the passing of time. It is plain data, and functions return a new one.

A body holds only the keys that apply:
  light, heavy             the places hit; "" is a wound with no place
  concussed, coma, bound   flags
  scratches                those not yet a wound
  worsen                   [deadline, place, seconds that the heavy wound will then bleed]
  bleed, fade, dying       when a heavy wound, a coma or being finished off kills
  cause, dead              why dying or dead; when death came
  rest, stun               when the rest after a fight and a stun end; `stunned` is the flag
  paused                   when the game was paused

Only the earliest light clock is kept: whatever stops it stops the later ones, and once it has run
out they can no longer bring death nearer.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Body = dict[str, Any]

LIMBS = ("left_leg", "right_leg", "right_arm", "left_arm")
FATAL = ("dying", "fade", "bleed")
CLOCKS = ("dying", "fade", "bleed", "worsen")


def game_time(body: "Body", now: int) -> int:
    """The moment that the body's clocks have reached: they stand still in a pause."""
    return int(body.get("paused", now))


def deadline(body: "Body") -> "tuple[int, str] | None":
    """When the next clock runs out, and which it is."""
    due = [(body[clock], clock) for clock in FATAL if clock in body]
    if "worsen" in body:
        due.append((body["worsen"][0], "worsen"))
    return min(due) if due else None


def drop(body: "Body", keys: "tuple[str, ...]") -> None:
    for key in keys:
        body.pop(key, None)


def start_clock(body: "Body", clock: str, at: int) -> None:
    body[clock] = min(body.get(clock, at), at)  # a new wound never restarts a running clock


def mark(body: "Body", kind: str, place: str) -> None:
    places = body.get(kind, [])
    if place not in places:
        body[kind] = places + [place]


def make_heavy(body: "Body", place: str, at: int, seconds: int) -> None:
    mark(body, "heavy", place)
    if seconds:
        start_clock(body, "bleed", at + seconds)


def settle(body: "Body", now: int) -> "Body":
    """The body once every deadline up to and including `now` has taken effect."""
    body = dict(body)
    now = game_time(body, now)
    due = deadline(body)
    while due and due[0] <= now:
        at, clock = due
        if clock == "worsen":
            _, place, seconds = body.pop(clock)
            make_heavy(body, place, at, seconds)
        else:
            drop(body, CLOCKS + ("rest", "stun", "stunned"))
            body["dead"] = at
            if clock != "dying":
                body["cause"] = clock
        due = deadline(body)
    if body.get("rest", now + 1) <= now:
        del body["rest"]
    if body.get("stun", now + 1) <= now:
        drop(body, ("stunned", "stun"))
    return body


def state(body: "Body") -> str:
    """The worst state that applies to a settled body."""
    for worst in ("dead", "dying", "coma", "heavy", "light", "concussed"):
        if worst in body:
            return worst
    return "unhurt"
