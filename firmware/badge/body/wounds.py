"""What each wound, each kind of aid and a master's word do to a body."""

from badge import rulesets
from badge.body.state import (
    CLOCKS,
    FATAL,
    add_wound,
    drop,
    game_time,
    make_heavy,
    settle,
    start_clock,
)
from badge.body.state import LIMBS as LIMBS
from badge.body.state import state as state

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.body.types import Body, Detail, FatalClock, Key
    from badge.store.types import Settings

_HARM = ("scratch", "light", "duel", "heavy", "concussion", "coma", "finish", "stun", "bind")
# Aid and a master's word, and what each takes out of the body.
_REMOVES: "dict[str, tuple[Key, ...]]" = {
    "bandage": ("worsen", "bleed"),
    "medic": ("worsen", "bleed", "fade"),
    "heal": ("worsen", "bleed", "fade", "light", "heavy", "coma", "concussed", "scratches"),
    "come_to": ("stunned", "stun"),
    "untie": ("bound",),
    "stop": CLOCKS + ("cause",),
    "revive": CLOCKS + ("cause", "dead"),
}
# Every wound event that the badge plays. The case runner takes the same list.
EVENTS = _HARM + tuple(sorted(_REMOVES)) + ("rest", "clock", "pause", "resume")

_CLOCK_OF: "dict[str, FatalClock]" = {"dying": "dying", "coma": "fade", "heavy": "bleed"}


def _worsen_at(body: "Body", at: int, place: str, bleeds_for: int) -> None:
    # A list, as it will be when it is read back from JSON.
    body["worsen"] = [at, place, bleeds_for]  # type: ignore[typeddict-item]


def _wounded_limbs(body: "Body", settings: "Settings") -> "list[str]":
    """The limbs whose wounds make another limb hit a heavy one."""
    if not any(ruleset.limb_hits_add_up for ruleset in rulesets.played(settings["rules"])):
        return []
    return [place for place in body.get("light", []) + body.get("heavy", []) if place in LIMBS]


def _light(body: "Body", places: "list[str]", at: int, settings: "Settings") -> None:
    """Light wounds that land together: they worsen an earlier limb wound, but not each other."""
    earlier = _wounded_limbs(body, settings)
    for place in places:
        if settings["second_limb_hit"] == "same_limb":
            second_hit = place in earlier
        else:
            second_hit = place in LIMBS and bool(earlier)
        if second_hit:
            make_heavy(body, place, at, settings["heavy_to_death"])
            continue
        add_wound(body, "light", place)
        if settings["light_to_heavy"]:
            due = at + settings["light_to_heavy"]
            running, _, _ = body.get("worsen", (None, "", 0))
            if running is None or due < running:
                _worsen_at(body, due, place, settings["heavy_to_death"])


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
    else:
        raise ValueError("unknown wound event %s, or it lacks its detail" % event)


def _resume(body: "Body", now: int) -> None:
    stood = now - body.pop("paused", now)
    for clock in FATAL:
        if clock in body:
            body[clock] += stood
    if "rest" in body:
        body["rest"] += stood
    if "stun" in body:
        body["stun"] += stood
    if "worsen" in body:
        at, place, bleeds_for = body["worsen"]
        _worsen_at(body, at + stood, place, bleeds_for)


def _set_clock(body: "Body", due: int, settings: "Settings") -> None:
    """A master's word: the worst wound's clock, and no other, runs out at `due`."""
    worst = state(body)
    drop(body, CLOCKS)
    if worst == "light":
        _worsen_at(body, due, body["light"][0], settings["heavy_to_death"])
    elif worst in _CLOCK_OF:
        body[_CLOCK_OF[worst]] = due


def apply(body: "Body", now: int, event: str, detail: "Detail", settings: "Settings") -> "Body":
    """The body after one event. A deadline in the same second takes effect first."""
    body = settle(body, now)
    at = game_time(body, now)
    if event == "pause":
        body["paused"] = at
    elif event == "resume":
        _resume(body, now)
    elif "dead" in body and event != "revive":
        pass
    elif event in _REMOVES:
        drop(body, _REMOVES[event])
    elif event == "rest":
        body["rest"] = at + settings["rest"]
    elif event == "clock" and isinstance(detail, int):
        _set_clock(body, at + detail, settings)
    else:
        _harm(body, at, event, detail, settings)
    return settle(body, now)
