"""What each wound, each kind of help and a master's word do to a body."""

from badge.body.state import CLOCKS, FATAL, drop, make_heavy, mark, start_clock
from badge.body.state import LIMBS as LIMBS
from badge.body.state import deadline as deadline
from badge.body.state import game_time as game_time
from badge.body.state import settle as settle
from badge.body.state import state as state

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from badge.body.state import Body

_STOPS = {
    "bandage": ("worsen", "bleed"),
    "medic": ("worsen", "bleed", "fade"),
    "heal": ("worsen", "bleed", "fade", "light", "heavy", "coma", "concussed", "scratches"),
    "come_to": ("stunned", "stun"),
    "untie": ("bound",),
    "stop": CLOCKS + ("cause",),
    "revive": CLOCKS + ("cause", "dead"),
}


def _light(body: "Body", places: "list[str]", at: int, settings: "dict[str, Any]") -> None:
    """Light wounds that land together: they worsen an earlier limb wound, but not each other."""
    earlier = [hit for hit in body.get("light", []) + body.get("heavy", []) if hit in LIMBS]
    if settings["rules"] == "house":
        earlier = []
    for place in places:
        again = place in earlier if settings["second_limb_hit"] == "same_limb" else earlier
        if again and place in LIMBS:
            make_heavy(body, place, at, settings["heavy_to_death"])
            continue
        mark(body, "light", place)
        due = at + settings["light_to_heavy"]
        if due > at and ("worsen" not in body or due < body["worsen"][0]):
            body["worsen"] = [due, place, settings["heavy_to_death"]]


def _resume(body: "Body", now: int) -> None:
    stood = now - body.pop("paused", now)
    for clock in FATAL + ("rest", "stun"):
        if clock in body:
            body[clock] += stood
    if "worsen" in body:
        body["worsen"] = [body["worsen"][0] + stood] + body["worsen"][1:]


def _set_clock(body: "Body", due: int, settings: "dict[str, Any]") -> None:
    """A master's word: the worst wound's clock, and no other, runs out at `due`."""
    worst = state(body)
    drop(body, CLOCKS)
    if worst == "light":
        body["worsen"] = [due, body["light"][0], settings["heavy_to_death"]]
    elif worst in ("dying", "coma", "heavy"):
        body[FATAL[("dying", "coma", "heavy").index(worst)]] = due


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
        drop(body, _STOPS[event])
    elif event in ("light", "duel"):
        _light(body, detail if event == "duel" else [detail or ""], at, settings)
    elif event == "scratch":
        whole, body["scratches"] = divmod(
            body.get("scratches", 0) + detail, settings["scratches_per_wound"]
        )
        _light(body, [""] if whole else [], at, settings)
    elif event == "heavy":
        make_heavy(body, detail or "", at, settings["heavy_to_death"])
    elif event == "concussion":
        body["concussed"] = 1
    elif event == "coma":
        body["coma"] = 1
        if settings["coma_to_death"]:
            start_clock(body, "fade", at + settings["coma_to_death"])
    elif event == "finish":
        body.setdefault("cause", detail or "finished")
        start_clock(body, "dying", at + settings["last_words"])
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


def dies_in(body: "Body", now: int) -> "int | None":
    """Game seconds left to a settled body if nobody helps."""
    due = [body[clock] for clock in FATAL if clock in body]
    if "worsen" in body and body["worsen"][2]:
        due.append(body["worsen"][0] + body["worsen"][2])
    return min(due) - game_time(body, now) if due else None
