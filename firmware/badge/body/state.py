"""What can be read off a body, which is plain data. `passing` has what time does to it."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.body.types import Body, FatalClock, Time

RESIDENT = True

LIMBS = ["left_leg", "right_leg", "right_arm", "left_arm"]
STATES = ["dead", "dying", "coma", "heavy", "light", "concussed"]  # the worst first
FATAL: "list[FatalClock]" = ["dying", "fade", "bleed"]
_WEARING_OFF: "list[Time]" = ["rest", "stun", "clears"]


def state(body: "Body") -> str:
    """The worst state that applies to a settled body."""
    for worst in STATES:
        if worst in body:
            return worst
    return "unhurt"


def hindrance(body: "Body") -> str:
    """What the rules say keeps a conscious character out of a fight, or ""."""
    for reason in ("heavy", "stunned", "bound"):
        if reason in body:
            return reason
    return ""


def game_time(body: "Body", now: int) -> int:
    """The moment that the body's clocks have reached: they stand still in a pause."""
    return body.get("paused", now)


def deadline(body: "Body") -> "tuple[int, str] | None":
    """When the next clock runs out, and which it is."""
    due: "list[tuple[int, str]]" = [(body[clock], clock) for clock in FATAL if clock in body]
    if "worsen" in body:
        at, _, _ = body["worsen"]
        due.append((at, "worsen"))
    if "slips" in body:
        due.append((body["slips"], "slips"))
    return min(due) if due else None


def is_settled(body: "Body", now: int) -> bool:
    """Nothing has fallen due in it."""
    now = game_time(body, now)
    for clock in _WEARING_OFF:
        if clock in body and body[clock] <= now:
            return False
    due = deadline(body)
    return not due or due[0] > now
