"""What each wound, each kind of aid and a master's word do to a body."""

from micropython import const

from badge.body.passing import (
    add_wound,
    copy_bleeding,
    drop,
    make_heavy,
    settle,
    start_clock,
    start_worsening,
)
from badge.body.state import FATAL, LIMBS, game_time, state

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.body.types import Body, Detail, FatalClock, Key, Time
    from badge.store.types import Settings

_HARM = const(
    ("scratch", "light", "duel", "heavy", "concussion", "coma", "finish", "stun", "bind", "ill")
)
_BLEEDING: "tuple[Key, ...]" = ("worsen", "bleed", "slips", "held", "bandaged")
# Aid and a master's word, and what each takes out of the body.
_REMOVES: "dict[str, tuple[Key, ...]]" = {
    "medic": _BLEEDING + ("fade",),
    "heal": _BLEEDING + ("fade", "light", "heavy", "coma", "concussed", "clears", "scratches"),
    "come_to": ("stunned", "stun"),
    "untie": ("bound",),
    "recover": ("ill",),
    "stop": _BLEEDING + tuple(FATAL) + ("cause",),
    "revive": _BLEEDING + tuple(FATAL) + ("cause", "dead"),
}
# Every wound event that the badge plays. The case runner takes the same list.
EVENTS = _HARM + tuple(sorted(_REMOVES)) + ("bandage", "rest", "clock", "pause", "resume")

# The keys that hold a plain time, and so move when a pause ends.
_TIMES: "tuple[Time, ...]" = tuple(FATAL) + ("slips", "rest", "stun", "clears")
_CLOCK_OF: "dict[str, FatalClock]" = {"dying": "dying", "coma": "fade", "heavy": "bleed"}


def _wounded_limbs(body: "Body", settings: "Settings") -> "list[str]":
    """The limbs whose wounds make another limb hit a heavy one."""
    limbs = [place for place in body.get("light", []) + body.get("heavy", []) if place in LIMBS]
    if not limbs:
        return []
    from badge.rulesets import played  # late: they are large, and a fight has dropped them

    return limbs if any(ruleset.limb_hits_add_up for ruleset in played(settings["rules"])) else []


def _light(body: "Body", places: "list[str]", at: int, settings: "Settings") -> None:
    """Wounds that land together worsen an earlier limb wound, and by a setting each other."""
    earlier = _wounded_limbs(body, settings)
    for place in places:
        if settings.get("duel_wounds_worsen"):
            earlier = _wounded_limbs(body, settings)
        if settings["second_limb_hit"] == "same_limb":
            second_hit = place in earlier
        else:
            second_hit = place in LIMBS and bool(earlier)
        if second_hit:
            make_heavy(body, place, at, settings["heavy_to_death"])
            continue
        add_wound(body, "light", place)
        if settings["light_to_heavy"]:
            start_worsening(
                body, at + settings["light_to_heavy"], place, settings["heavy_to_death"]
            )


def _scratch(body: "Body", scratches: int, at: int, settings: "Settings") -> None:
    total = body.get("scratches", 0) + scratches
    body["scratches"] = total % settings["scratches_per_wound"]
    if total >= settings["scratches_per_wound"]:
        _light(body, [""], at, settings)


def _harm(body: "Body", at: int, event: str, detail: "Detail", settings: "Settings") -> None:
    where = detail if isinstance(detail, str) else ""
    if event == "scratch" and isinstance(detail, int):
        _scratch(body, detail, at, settings)
    elif event == "light":
        _light(body, [where], at, settings)
    elif event == "duel" and isinstance(detail, list):
        _light(body, detail, at, settings)
    elif event == "heavy":
        make_heavy(body, where, at, settings["heavy_to_death"])
    elif event == "concussion":
        body["concussed"] = 1
        if settings.get("concussion_lasts"):
            body["clears"] = at + settings["concussion_lasts"]
    elif event == "coma":
        body["coma"] = 1
        if settings["coma_to_death"]:
            start_clock(body, "fade", at + settings["coma_to_death"])
    elif event == "finish":
        body.setdefault("cause", where or "finished")
        start_clock(body, "dying", at + settings["last_words"])
    elif event == "stun":
        body["stunned"] = 1
        if settings["stun"]:
            body["stun"] = at + settings["stun"]
    elif event == "bind":
        body["bound"] = 1
    elif event == "ill":
        body["ill"] = 1
    else:
        raise ValueError("unknown wound event %s, or it lacks its detail" % event)


def _bandage(body: "Body", at: int, settings: "Settings") -> None:
    """Where a bandage expires, the clocks that it stops are kept, to run on afterwards."""
    held = body.get("held", {}).copy()
    copy_bleeding(body, held, -at)
    if not held:
        return
    drop(body, _BLEEDING)
    body["bandaged"] = 1
    if settings.get("bandage_lasts"):
        body["slips"], body["held"] = at + settings["bandage_lasts"], held


def _resume(body: "Body", now: int) -> None:
    stood = now - body.pop("paused", now)
    body.pop("quiet", None)
    for key in _TIMES:
        if key in body:
            body[key] += stood
    if "worsen" in body:
        due, place, bleeds_for = body.pop("worsen")
        start_worsening(body, due + stood, place, bleeds_for)


def _set_clock(body: "Body", due: int, settings: "Settings") -> None:
    """A master's word: the worst wound's clock, and no other, runs out at `due`."""
    worst = state(body)
    drop(body, _BLEEDING + tuple(FATAL))
    if worst == "light":
        start_worsening(body, due, body["light"][0], settings["heavy_to_death"])
    elif worst in _CLOCK_OF:
        body[_CLOCK_OF[worst]] = due


def apply(body: "Body", now: int, event: str, detail: "Detail", settings: "Settings") -> "Body":
    """The body after one event. A deadline in the same second takes effect first."""
    body = settle(body, now)
    at = game_time(body, now)
    if event == "pause":
        if detail != "quiet":
            body.pop("quiet", None)  # this pause outlasts the quiet hours
        elif "paused" not in body:
            body["quiet"] = 1
        body["paused"] = at
    elif event == "resume":
        _resume(body, now)
    elif "dead" in body and event != "revive":
        pass
    elif event in _REMOVES:
        drop(body, _REMOVES[event])
    elif event == "bandage":
        _bandage(body, at, settings)
    elif event == "rest":
        body["rest"] = at + settings["rest"]
    elif event == "clock" and isinstance(detail, int):
        _set_clock(body, at + detail, settings)
    else:
        _harm(body, at, event, detail, settings)
    return settle(body, now)
