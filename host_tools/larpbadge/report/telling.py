"""One journal event in words. Nothing in an event is trusted to have its usual shape."""

import contextlib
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

_ENVELOPE = {"event", "n", "t", "approx", "who", "boot", "act", "pair", "unix", "character"}


def details(event: Event) -> str:
    """The event's own keys, as they are stored."""
    own = ((key, value) for key, value in event.items() if key not in _ENVELOPE)
    return ", ".join(f"{key}={json.dumps(value, ensure_ascii=False)}" for key, value in own)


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
            with contextlib.suppress(*MISSHAPEN):
                if answer := question(part):
                    return answer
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
    elif action == "spare":
        done = _("the badge now plays {value}").format(value=event["value"])
    elif said := teller.ask(lambda part: part.masters_action(event)):
        done = said
    elif action == "grant":
        done = f"{capital(event['what'])} — {event['value']}"
    else:
        done = teller.ops(event) if event.get("ops") else _(OPS[action])
    return _("Master: ") + done


def _ops(event: Event, teller: Teller) -> str:
    return capital(teller.ops(event))


def _damage(event: Event, teller: Teller) -> str:
    return pgettext("telling", "Damaged files: ") + ", ".join(event["files"])


SENTENCES: dict[str, Sentence] = {
    "checkin": N_("Checked in"),
    "update": N_("Checked in again; the game goes on"),
    "replace": N_("Moved to a replacement badge"),
    "answer": N_("Answered the badge's question"),
    "abandon": N_("Left unfinished"),
    "wound": _ops,
    "help": _ops,
    "pause": N_("Paused the game"),
    "resume": N_("Resumed the game"),
    "withdraw": N_("Withdrew the wound of event {of} as a mistake"),
    "deadline": _deadline,
    "pocket": _pocket,
    "interrupt": N_("A restart interrupted a running countdown"),
    "unlock": N_("Master's menu opened with code no. {code}"),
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
