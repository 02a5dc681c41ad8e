"""One journal event in words. Nothing in an event is trusted to have its usual shape."""

import json
from collections.abc import Callable
from typing import Any, TypeVar

from larpbadge import rulesets
from larpbadge.game.folder import Game
from larpbadge.language import N_, _, pgettext
from larpbadge.printing.words import CAUSES, OPS, PLACES, capital, duration, stamp, term
from larpbadge.record.reading import MISSHAPEN, Event
from larpbadge.report.part import Part, Sentence

T = TypeVar("T")

_ENVELOPE = {
    "event",
    "n",
    "t",
    "approx",
    "who",
    "boot",
    "act",
    "pair",
    "unix",
    "character",
    "to_live",
}

_json = json.JSONEncoder(ensure_ascii=False).encode


def details(event: Event) -> str:
    """The event's own keys, as they are stored."""
    own = ((key, value) for key, value in event.items() if key not in _ENVELOPE)
    return ", ".join(
        [f"{key}={value if type(value) is int else _json(value)}" for key, value in own]
    )


def deadline_time(event: Event) -> int | None:
    """The Unix time of the deadline that an event speaks of."""
    try:
        return int(event["unix"] - event["t"] + event["at"])
    except MISSHAPEN:
        return None


class Teller:
    """Puts a game's events into words, with the help of its rule sets."""

    def __init__(self, game: Game) -> None:
        modules = rulesets.known_parts(game.settings["rules"], "report")
        self.parts: list[Part] = [module.Report(game) for module in modules]
        self.sentences, self.causes = dict(SENTENCES), dict(CAUSES)
        for part in reversed(self.parts):  # those that the game plays come first, and win
            self.sentences.update(part.sentences)
            self.causes.update(part.causes)

    def tell(self, event: Event) -> str:
        """An event that is unknown, or of an unknown shape, is shown as it is stored."""
        try:
            sentence = self.sentences[event["event"]]
            if isinstance(sentence, str):
                return _(sentence).format_map(event)
            return sentence(event, self)
        except MISSHAPEN:
            return f"{event['event']} {details(event)}".strip()

    def ask(self, question: Callable[[Part], T]) -> T | None:
        """The first answer of a rule set that is not empty or false."""
        for part in self.parts:
            try:
                if answer := question(part):
                    return answer
            except MISSHAPEN:
                continue
        return None

    def ops(self, event: Event) -> str:
        """The event's changes to the body."""
        return ", ".join(self._op(*op) for op in event["ops"] if op[0] != "rest")

    def harm(self, event: Event) -> str:
        """The same, as the end of a sentence about a fight."""
        harm = self.ops(event) if event.get("ops") else ""
        return _(". Takes: {harm}").format(harm=harm) if harm else ""

    def _op(self, name: str, detail: Any = None) -> str:
        if name not in OPS:
            return self.ask(lambda part: part.op(name, detail)) or name
        if name == "duel" and len(detail) == 1:
            name = "light"
        if name == "clock":
            said = duration(detail)
        elif name == "finish":
            said = term(self.causes, detail) if detail and detail != "finished" else ""
        else:
            places = detail if isinstance(detail, list) else [detail]
            said = ", ".join(term(PLACES, place) for place in places if place)
        return f"{term(OPS, name)} ({said})" if said else term(OPS, name)


def _deadline(event: Event, teller: Teller) -> str:
    if event["state"] == "dead":
        return _("Death: ") + term(teller.causes, event.get("cause"))
    if event.get("clock") == "slips":
        return _("A bandage stopped holding")
    return _("An untended light wound turned heavy")


def _pocket(event: Event, teller: Teller) -> str:
    denied = event["answer"] == "no"
    when = stamp(deadline_time({**event, "at": event["at"] + (not denied)}))  # "yes" is 1 s before
    if denied:
        return _("Confirms that nobody helped before the deadline of {when}").format(when=when)
    what = term(OPS, event["answer"])
    return _("Says afterwards that before the deadline of {when} there was: {what}").format(
        when=when, what=what
    )


def _master(event: Event, teller: Teller) -> str:
    action = event["action"]
    if action == "void":
        done = _("voided event {number}").format(number=event["of"])
    elif action == "refill":
        done = _("restored spent cells and moves")
    elif action == "drop":
        done = _("dropped a result that was waiting to be taken")
    elif action == "time":
        done = _("set the time of day")
    elif action == "spare":
        done = _("the badge now plays {value}").format(value=event["value"])
    elif said := teller.ask(lambda part: part.masters_action(event)):
        done = said
    elif action == "grant":
        done = f"{capital(event['what'])} — {event['value']}"
    else:
        done = teller.ops(event) if event.get("ops") else _(OPS[action])
    return _("Master: ") + done


def _update(event: Event, teller: Teller) -> str:
    if "master" in event:
        return _("Got new settings from master's badge {master}").format_map(event)
    return _("Checked in again; the game goes on")


def _unlock(event: Event, teller: Teller) -> str:
    if "master" in event:
        return _("Master's menu opened by master's badge {master}").format_map(event)
    return _("Master's menu opened with code no. {code}").format_map(event)


def _pause(event: Event, teller: Teller) -> str:
    if "master" in event:
        return _("Paused by master's badge {master}").format_map(event)
    return _("Quiet hours began") if event.get("quiet") else _("Paused the game")


def _resume(event: Event, teller: Teller) -> str:
    if "master" in event:
        return _("Resumed by master's badge {master}").format_map(event)
    return _("Quiet hours ended") if event.get("quiet") else _("Resumed the game")


def _time(event: Event, teller: Teller) -> str:
    now, was = ("{:02}:{:02}".format(*divmod(event[key] // 60, 60)) for key in ("value", "shown"))
    return _("Set the time of day to {now}; the badge had {was}").format(now=now, was=was)


def _treat(event: Event, teller: Teller) -> str:
    done = _("Treated by radio: {label}") if event["accepted"] else _("Help was refused: {label}")
    return done.format_map(event)


def _ops(event: Event, teller: Teller) -> str:
    return capital(teller.ops(event))


def _damage(event: Event, teller: Teller) -> str:
    return pgettext("telling", "Damaged files: ") + ", ".join(event["files"])


SENTENCES: dict[str, Sentence] = {
    "checkin": N_("Checked in"),
    "update": _update,
    "replace": N_("Moved to a replacement badge"),
    "carried": N_("The long journal was compressed for the move"),
    "answer": N_("Answered the badge's question"),
    "abandon": N_("Left unfinished"),
    "wound": _ops,
    "help": _ops,
    "offer": N_("Offered help by radio: {label}"),
    "treat": _treat,
    "pause": _pause,
    "resume": _resume,
    "quiet": N_("Quiet hours began or ended"),
    "time": _time,
    "visit": N_("Visited by master's badge {master}"),
    "lock": N_("Locked"),
    "visited": N_("Visited badge {badge}"),
    "call": N_("Called every badge nearby"),
    "withdraw": N_("Withdrew the wound of event {of} as a mistake"),
    "deadline": _deadline,
    "pocket": _pocket,
    "interrupt": N_("A restart interrupted a running countdown"),
    "unlock": _unlock,
    "wrong_code": N_("A wrong master's code; no. {code} was due"),
    "master": _master,
    "pair": N_("Paired by radio"),
    "heard": N_("Heard from the opponent's badge"),
    "told": N_("Sent to the opponent's badge"),
    "unpair": N_("Carried on by hand, without radio"),
    "crash": N_("The firmware failed: {error}"),
    "hang": N_("The badge hung and restarted"),
    "damage": _damage,
    "seen": N_("Read a notice"),
}
