"""House in the report."""

from badge.games.house.card import COLUMNS
from larpbadge.games.house.terms import FIGHTS, HARMS, SKILLS, heading
from larpbadge.language import _
from larpbadge.printing.words import capital, term
from larpbadge.record.reading import Event
from larpbadge.report.part import Part
from larpbadge.report.telling import Teller


def _results(event: Event) -> str:
    parts = []
    if (dealt := event.get("dealt")) is not None:
        parts.append(_("dealt ") + f"{dealt} ({term(HARMS, dealt)})")
    if (told := event.get("told")) is not None:
        parts.append(_("was told {told}").format(told=told))
    return ", ".join(parts)


def _reveal(event: Event, teller: Teller) -> str:
    row, column = divmod(event["cell"], COLUMNS)
    return _("{side}, row {row}, cell {column}: opened {value}").format(
        side=heading(event["side"]), row=row + 1, column=column + 1, value=event["value"]
    )


def _shift(event: Event, teller: Teller) -> str:
    by = {
        "fighter": _("Fighter"),
        "opening": _("The opening"),
        "helpers": _("Children help"),
        "adult": _("Against an adult"),
    }[event["by"]]
    return f"{by}: {_results(event)}"


def _point(event: Event, teller: Teller) -> str:
    targets = [
        _("badge {number}").format(number=number) if number else _("a player on paper")
        for number in event["targets"]
    ]
    return _("Pointed at {targets}").format(targets=", ".join(targets))


def _refill(event: Event, teller: Teller) -> str:
    return heading(event["side"]) + _(": refilled")


def _round(event: Event, teller: Teller) -> str:
    return _("Round: ") + _results(event)


def _fight(event: Event, teller: Teller) -> str:
    return capital(_results(event) or _("over")) + teller.harm(event)


def _wound(event: Event, teller: Teller) -> str:
    """A result that was told outside a fight may have done no harm."""
    return capital(teller.ops(event) or _results(event))


class Report(Part):
    sentences = {
        "reveal": _reveal,
        "refill": _refill,
        "shift": _shift,
        "point": _point,
        "round": _round,
        "fight": _fight,
        "wound": _wound,
    }
    fight_events = ("point", "reveal", "shift", "round", "fight")
    fight_names = FIGHTS

    def ends_fight(self, event: Event) -> bool:
        return bool(event["event"] == "fight")

    def fight_title(self, events: list[Event]) -> str:
        kinds = {event["event"] for event in events}
        if kinds.isdisjoint(self.fight_events):
            return ""
        modes = [event["mode"] for event in events if event.get("mode")]
        return term(FIGHTS, "death" if "round" in kinds else modes[-1] if modes else "house")

    def masters_action(self, event: Event) -> str:
        if event["action"] != "grant" or event["what"] not in SKILLS:
            return ""
        return f"{heading(event['what'])} — {_('yes') if event['value'] else _('no')}"
