"""Wounds and their clocks. A body is plain data; functions return a new one.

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
_FATAL = ("dying", "fade", "bleed")
_CLOCKS = ("dying", "fade", "bleed", "worsen")
_STOPS = {
    "bandage": ("worsen", "bleed"),
    "medic": ("worsen", "bleed", "fade"),
    "heal": ("worsen", "bleed", "fade", "light", "heavy", "coma", "concussed", "scratches"),
    "come_to": ("stunned", "stun"),
    "untie": ("bound",),
    "stop": _CLOCKS + ("cause",),
    "revive": _CLOCKS + ("cause", "dead"),
}


def game_time(body: "Body", now: int) -> int:
    """The moment that the body's clocks have reached: they stand still in a pause."""
    return int(body.get("paused", now))


def deadline(body: "Body") -> "tuple[int, str] | None":
    """When the next clock runs out, and which it is."""
    due = [(body[clock], clock) for clock in _FATAL if clock in body]
    if "worsen" in body:
        due.append((body["worsen"][0], "worsen"))
    return min(due) if due else None


def _drop(body: "Body", keys: "tuple[str, ...]") -> None:
    for key in keys:
        body.pop(key, None)


def _start(body: "Body", clock: str, at: int) -> None:
    body[clock] = min(body.get(clock, at), at)  # a new wound never restarts a running clock


def _mark(body: "Body", kind: str, place: str) -> None:
    places = body.get(kind, [])
    if place not in places:
        body[kind] = places + [place]


def _heavy(body: "Body", place: str, at: int, seconds: int) -> None:
    _mark(body, "heavy", place)
    if seconds:
        _start(body, "bleed", at + seconds)


def settle(body: "Body", now: int) -> "Body":
    """The body once every deadline up to and including `now` has taken effect."""
    body = dict(body)
    now = game_time(body, now)
    due = deadline(body)
    while due and due[0] <= now:
        at, clock = due
        if clock == "worsen":
            _, place, seconds = body.pop(clock)
            _heavy(body, place, at, seconds)
        else:
            _drop(body, _CLOCKS + ("rest", "stun", "stunned"))
            body["dead"] = at
            if clock != "dying":
                body["cause"] = clock
        due = deadline(body)
    if body.get("rest", now + 1) <= now:
        del body["rest"]
    if body.get("stun", now + 1) <= now:
        _drop(body, _STOPS["come_to"])
    return body


def _light(body: "Body", places: "list[str]", at: int, settings: "dict[str, Any]") -> None:
    """Light wounds that land together: they worsen an earlier limb wound, but not each other."""
    earlier = [hit for hit in body.get("light", []) + body.get("heavy", []) if hit in LIMBS]
    if settings["rules"] == "house":
        earlier = []
    for place in places:
        again = place in earlier if settings["second_limb_hit"] == "same_limb" else earlier
        if again and place in LIMBS:
            _heavy(body, place, at, settings["heavy_to_death"])
            continue
        _mark(body, "light", place)
        due = at + settings["light_to_heavy"]
        if due > at and ("worsen" not in body or due < body["worsen"][0]):
            body["worsen"] = [due, place, settings["heavy_to_death"]]


def _resume(body: "Body", now: int) -> None:
    stood = now - body.pop("paused", now)
    for clock in _FATAL + ("rest", "stun"):
        if clock in body:
            body[clock] += stood
    if "worsen" in body:
        body["worsen"] = [body["worsen"][0] + stood] + body["worsen"][1:]


def _set_clock(body: "Body", due: int, settings: "dict[str, Any]") -> None:
    """A master's word: the worst wound's clock, and no other, runs out at `due`."""
    worst = state(body)
    _drop(body, _CLOCKS)
    if worst == "light":
        body["worsen"] = [due, body["light"][0], settings["heavy_to_death"]]
    elif worst in ("dying", "coma", "heavy"):
        body[_FATAL[("dying", "coma", "heavy").index(worst)]] = due


def apply(body: "Body", now: int, event: str, detail: "Any", settings: "dict[str, Any]") -> "Body":
    """The body after one event. A deadline in the same second takes effect first."""
    body = settle(body, now)
    at = game_time(body, now)
    if event == "pause":
        body["paused"] = at
    elif event == "resume":
        _resume(body, now)
    elif "dead" in body and event != "revive":
        pass
    elif event in _STOPS:
        _drop(body, _STOPS[event])
    elif event in ("light", "duel"):
        _light(body, detail if event == "duel" else [detail or ""], at, settings)
    elif event == "scratch":
        whole, body["scratches"] = divmod(
            body.get("scratches", 0) + detail, settings["scratches_per_wound"]
        )
        _light(body, [""] if whole else [], at, settings)
    elif event == "heavy":
        _heavy(body, detail or "", at, settings["heavy_to_death"])
    elif event == "concussion":
        body["concussed"] = 1
    elif event == "coma":
        body["coma"] = 1
        if settings["coma_to_death"]:
            _start(body, "fade", at + settings["coma_to_death"])
    elif event == "finish":
        body.setdefault("cause", detail or "finished")
        _start(body, "dying", at + settings["last_words"])
    elif event == "rest":
        body["rest"] = at + settings["rest"]
    elif event == "stun":
        body["stunned"] = 1
        if settings["stun"]:
            body["stun"] = at + settings["stun"]
    elif event == "bind":
        body["bound"] = 1
    elif event == "clock":
        _set_clock(body, at + detail, settings)
    else:
        raise ValueError("unknown wound event " + event)
    return settle(body, now)


def state(body: "Body") -> str:
    """The worst state that applies to a settled body."""
    for worst in ("dead", "dying", "coma", "heavy", "light", "concussed"):
        if worst in body:
            return worst
    return "unhurt"


def dies_in(body: "Body", now: int) -> "int | None":
    """Game seconds left to a settled body if nobody helps."""
    due = [body[clock] for clock in _FATAL if clock in body]
    if "worsen" in body and body["worsen"][2]:
        due.append(body["worsen"][0] + body["worsen"][2])
    return min(due) - game_time(body, now) if due else None
