"""Own rules in the report. Events carry the master's words, so later rules cannot change them."""

from larpbadge.language import N_, _
from larpbadge.record.reading import Event
from larpbadge.report.part import Part
from larpbadge.report.telling import SENTENCES, Teller


def _outcome(event: Event) -> str:
    parts = [*event.get("drawn", ())]
    for told in (event, event.get("secret", {})):
        parts += [f"{label} {count}" for label, count in told.get("counters", {}).items()]
        parts += [_("begins: {label}").format(label=label) for label in told.get("began", ())]
        ended = [label for label in told.get("ended", ()) if label != event.get("timer")]
        parts += [_("ends: {label}").format(label=label) for label in ended]
    return " → " + "; ".join(parts) if parts else ""


def _deed(event: Event) -> str:
    said = event["label"] + (f" {event['amount']}" if "amount" in event else "")
    if event.get("role") and "helper" not in event:
        said += _(" (with the help of: {role}; on trust)").format(role=event["role"])
    return str(said)


def _as_usual(event: Event, teller: Teller) -> str:
    sentence = SENTENCES[event["event"]]
    return _(sentence) if isinstance(sentence, str) else sentence(event, teller)


def _action(event: Event, teller: Teller) -> str:
    return _deed(event) + _outcome(event)


def _gift(event: Event, teller: Teller) -> str:
    return _("Helped someone: ") + _deed(event) + _outcome(event)


def _deadline(event: Event, teller: Teller) -> str:
    if "timer" not in event:
        return _as_usual(event, teller) + _outcome(event)
    said = _("The time of {label} ran out").format(label=event["timer"] or _("Dead"))
    return said + _outcome(event)


def _pocket(event: Event, teller: Teller) -> str:
    if event["answer"] != "own":
        return _as_usual(event, teller)
    return _as_usual({**event, "answer": _deed(event)}, teller) + _outcome(event)


def _rules(event: Event, teller: Teller) -> str:
    return _("The badge took up the game's rules") + _outcome(event)


class Report(Part):
    sentences = {
        "action": _action,
        "gift": _gift,
        "deadline": _deadline,
        "pocket": _pocket,
        "rules": _rules,
    }
    causes = {"rules": N_("by the game's own rules")}

    def hurts(self, event: Event) -> bool:
        return bool(event.get("harm"))

    def masters_action(self, event: Event) -> str:
        return _deed(event) + _outcome(event) if event["action"] == "own" else ""
