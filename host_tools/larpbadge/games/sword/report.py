"""Sword in the report."""

from badge.games.sword.duel.dice import PENTA, ROWS
from badge.games.sword.levels import GOLD_FEINTS, SILVER_FEINTS
from larpbadge.games.sword.terms import (
    CAUSES,
    DUEL_TERMS,
    FIGHTS,
    RESULTS,
    ROW_NAMES,
    heading,
    level_name,
)
from larpbadge.language import N_, _
from larpbadge.printing.words import STATES, capital, term
from larpbadge.record.reading import Event
from larpbadge.report.part import Part, Points, ScoreSheet
from larpbadge.report.telling import Teller

_DUEL_EVENTS = ("duel_start", "throw", "row", "feint", "parry", "duel_told", "duel")
_LINE_EVENTS = ("line", "line_told", "line_end")


def _row_name(row: int | str) -> str:
    return term(ROW_NAMES, ROWS[row] if isinstance(row, int) else row)


def _row(event: Event, teller: Teller) -> str:
    return f"{_row_name(event['row'])}: {event['points'] or _('struck')}"


def _duel_start(event: Event, teller: Teller) -> str:
    parts = [f"{term(FIGHTS, 'duel')}, {term(DUEL_TERMS, event['terms'])}"]
    parts.append(_("throws first") if event["first"] else _("the opponent throws first"))
    return "; ".join(parts + [_("real dice")] * bool(event.get("real")))


def _throw(event: Event, teller: Teller) -> str:
    what = _("Parry throw") if event.get("parry") else _("Throw")
    real = _(" (real dice)") if event.get("real") else ""
    return f"{what}: {' '.join(map(str, event['dice']))}{real}"


def _whose(event: Event) -> str:
    return {
        "me": _("Own feint"),
        "them": _("Opponent's feint"),
    }[event["by"]]


def _feint(event: Event, teller: Teller) -> str:
    if event["feint"] == "stop":
        return _whose(event) + _(": no more")
    if event.get("passed"):
        lost = f" ({heading(event['feint'])})" if event["feint"] != "pass" else ""
        return _whose(event) + _(": a pass") + lost
    rows = ", ".join(map(_row_name, event.get("rows") or []))
    return f"{_whose(event)}: {heading(event['feint'])}" + (f" ({rows})" if rows else "")


def _parry(event: Event, teller: Teller) -> str:
    held = _("parried") if event["held"] else _("not parried")
    return f"{_whose(event)}: {heading(event['feint'])}, {held}"


def _verdict(event: Event, teller: Teller) -> str:
    text = capital(term(RESULTS, event["result"]))
    total, theirs = event.get("total"), event.get("theirs")
    if isinstance(total, int) and isinstance(theirs, int):
        text += f", {total}\u00a0:\u00a0{theirs}"
    elif total:
        text += _(", total {total}").format(total=total)
    if event["event"] == "line_end":
        return text + (f". {capital(term(STATES, 'dying'))}" if event.get("ops") else "")
    return text + teller.harm(event)


def _die(event: Event, teller: Teller) -> str:
    text = _("Die {die}, total {total}").format(die=event["die"], total=event["total"])
    return text + (_(" (kept from an abandoned Line)") if event.get("kept") else "")


def _told(event: Event, teller: Teller) -> str:
    what = _("Totals corrected") if event.get("corrected") else _("Totals entered")
    return f"{what}: {term(RESULTS, event['result'])}"


def _points(value: object) -> Points | None:
    if isinstance(value, list) and len(value) == len(ROWS):
        return [points if isinstance(points, int) else None for points in value]
    return None


def _sheet(events: list[Event]) -> Points | None:
    """After feints if the duel was finished, and otherwise as far as it was thrown."""
    sheets = [event["sheet"] for event in events if "sheet" in event]
    if sheets and (final := _points(sheets[-1])):
        return final
    filled = {str(event.get("row")): event.get("points") for event in events}
    thrown = _points([filled.get(row) for row in ROWS]) or []
    return thrown if any(points is not None for points in thrown) else None


class Report(Part):
    sentences = {
        "duel_start": _duel_start,
        "throw": _throw,
        "row": _row,
        "feint": _feint,
        "parry": _parry,
        "duel": _verdict,
        "duel_told": _told,
        "line": _die,
        "line_told": _told,
        "line_end": _verdict,
        "move": N_("Used the move {name}; {left} left"),
        "bout": N_("A new bout: counted moves come back"),
    }
    causes = CAUSES
    fight_events = _DUEL_EVENTS + _LINE_EVENTS
    fight_names = FIGHTS
    score_sheet = ScoreSheet(N_("Duel sheets"), [ROW_NAMES[row] for row in ROWS], _sheet, [PENTA])

    def ends_fight(self, event: Event) -> bool:
        return event["event"] in ("duel", "line_end") and event.get("result") != "again"

    def fight_title(self, events: list[Event]) -> str:
        if terms := [event["terms"] for event in events if "terms" in event]:
            return f"{term(FIGHTS, 'duel')}, {term(DUEL_TERMS, terms[-1])}"
        kinds = {event["event"] for event in events}
        if kinds.intersection(_DUEL_EVENTS):
            return term(FIGHTS, "duel")
        return term(FIGHTS, "line") if kinds.intersection(_LINE_EVENTS) else ""

    def masters_action(self, event: Event) -> str:
        if event["action"] != "grant":
            return ""
        what, value = event["what"], event["value"]
        if what == "level":
            return f"{heading(what)} — {level_name(value)}"
        return f"{heading(what)} — {value}" if what in SILVER_FEINTS + GOLD_FEINTS else ""
