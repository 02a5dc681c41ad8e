"""What happened in a game, sorted into the sections that the page and the spreadsheet share."""

import sys
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from badge.body.state import settle
from larpbadge import rulesets
from larpbadge.game.folder import Game
from larpbadge.language import _
from larpbadge.printing.people import Played, played
from larpbadge.printing.words import stamp
from larpbadge.record.archive import Record
from larpbadge.report.fights import Fight, gather
from larpbadge.report.moments import ERASED, Moment, holder, read_moments
from larpbadge.report.part import ScoreSheet
from larpbadge.report.telling import Teller, deadline_time

_HURTS = ("scratch", "light", "duel", "heavy", "concussion", "coma", "finish", "stun", "bind")
_FAULTS = ("wrong_code", "damage", "crash", "hang")
_CHECKIN_TAKES = 120  # seconds at most, from the time that it writes to its own read-back


@dataclass
class Entry:
    unix: int | None
    names: list[str]
    text: str
    source: str = ""  # the badge's number and the event's
    approximate: bool = False
    undone: str = ""
    notes: list[str] = field(default_factory=list)
    tone: str = ""  # death, master or alert
    fight: int = 0  # its number among the fights


@dataclass
class Section:
    key: str
    title: str
    entries: list[Entry]
    about: str = ""


@dataclass
class Standing:
    """A character at the last read."""

    name: str
    player: str
    badges: list[int]
    state: str | None  # None if never read
    read_at: int | None
    fights: int
    wounds: int


@dataclass
class Chronicle:
    title: str
    standings: list[Standing]
    fights: list[Fight]
    score_sheets: list[ScoreSheet]
    sections: dict[str, Section]
    moments: list[Moment]
    stale: list[str]  # the characters whose badges have not been read since they were handed out


def source(moment: Moment) -> str:
    return f"{moment.record.holding.number} / {moment.event['n']}"


def _is_death(moment: Moment) -> bool:
    return moment.kind == "deadline" and moment.event.get("state") == "dead"


def _revives(moment: Moment) -> bool:
    alive = moment.event.get("state") not in (None, "dead")
    return moment.kind == "master" and alive and not moment.undone and not moment.branch


def _is_flagged(moment: Moment) -> bool:
    return moment.kind == "pocket" and bool(moment.event.get("flagged"))


def _hurts(moment: Moment, teller: Teller) -> bool:
    if any(op in _HURTS for op in moment.ops):
        return True
    return bool(teller.ask(lambda part: part.hurts(moment.event)))


def _entry(moment: Moment) -> Entry:
    tone = "master" if moment.kind in ("master", "unlock") else ""
    if _is_death(moment):
        tone = "death"
    elif _is_flagged(moment) or moment.kind in _FAULTS:
        tone = "alert"
    return Entry(
        moment.unix,
        [moment.who],
        moment.text,
        source(moment),
        moment.approximate,
        moment.undone,
        list(moment.notes),
        tone,
    )


def fight_entry(fight: Fight, number: int) -> Entry:
    def outcome(who: str, text: str, undone: str) -> str:
        if len(fight.sides) == 1:
            return text
        return f"{who}: {text[:1].lower()}{text[1:]}" + (f" ({undone})" if undone else "")

    outcomes = ". ".join(outcome(side.who, side.outcome, side.undone) for side in fight.sides)
    return Entry(
        fight.first.unix,
        [side.who for side in fight.sides],
        f"{fight.title}. {outcomes}",
        ", ".join(source(side.moments[0]) for side in fight.sides),
        fight.first.approximate,
        fight.sides[0].undone if all(side.undone for side in fight.sides) else "",
        fight.notes,
        fight=number,
    )


def _unrecorded_death(name: str, last: Played, teller: Teller) -> Entry:
    """The clock ran out just before the read, or a master voided the help that had stopped it."""
    body = settle(last.body, sys.maxsize)
    latest = last.reading.events[-1] if last.reading.events else {}
    event = {**latest, "event": "deadline", "state": "dead", "cause": body.get("cause")}
    unix = deadline_time({**event, "at": body.get("dead")})
    note = _("by the badge's state at the read")
    approximate = bool(latest.get("approx"))
    return Entry(
        unix, [name], teller.tell(event), str(last.number), approximate, "", [note], "death"
    )


def _deaths(moments: list[Moment], states: dict[str, Played], teller: Teller) -> list[Entry]:
    """Every death, those taken back too, and those that only the last state shows."""
    deaths: list[Entry] = []
    standing: dict[str, Entry] = {}
    for moment in moments:
        if _is_death(moment):
            deaths.append(_entry(moment))
            if not moment.undone and not moment.branch:
                standing[moment.who] = deaths[-1]
        elif moment.who in standing and _revives(moment):
            when = stamp(moment.unix)
            standing.pop(moment.who).undone = _("reversed by a master, {when}").format(when=when)
    for name, last in states.items():
        if last.state == "dead" and name not in standing:
            deaths.append(_unrecorded_death(name, last, teller))
    return deaths


def _signs(records: list[Record]) -> list[Entry]:
    entries = []
    for record in records:
        found = [(sign.at, sign.text()) for sign in record.holding.signs]
        if record.reading and record.reading.damage:
            files = ", ".join(record.reading.damage)
            text = _("damaged files: {files}").format(files=files)
            found.append((record.reading.read_at, text))
        for unix, text in found:
            text = _("Found at a read: ") + text
            entries.append(
                Entry(unix, [holder(record)], text, str(record.holding.number), tone="alert")
            )
    return entries


def _in_order(entries: list[Entry]) -> list[Entry]:
    return sorted(entries, key=lambda entry: entry.unix or 0)


def _sections(
    records: list[Record],
    moments: list[Moment],
    fights: list[Fight],
    deaths: list[Entry],
    teller: Teller,
) -> dict[str, Section]:
    def where(test: Callable[[Moment], bool]) -> list[Entry]:
        return [_entry(moment) for moment in moments if test(moment)]

    def of(*kinds: str) -> list[Entry]:
        return where(lambda moment: moment.kind in kinds)

    fought = {
        moment: number
        for number, fight in enumerate(fights, 1)
        for side in fight.sides
        for moment in side.moments
    }

    def wound(moment: Moment) -> Entry:
        if moment not in fought:
            return _entry(moment)
        text = teller.tell({**moment.event, "event": "wound"})
        return replace(_entry(moment), text=text, fight=fought[moment])

    told = where(lambda each: each not in fought and each.kind != "seen" and not _is_death(each))
    told += [fight_entry(fight, number) for number, fight in enumerate(fights, 1)] + deaths
    tended = ("help", "deadline", "withdraw", "pocket")
    sections = (
        Section("deaths", _("Deaths"), deaths),
        Section(
            "pocket",
            _("Saved on the player's word"),
            where(_is_flagged),
            _(
                "A deadline passed while the screen was dark, and the player then said that help "
                "or a pause had come first. Only the player vouches for it."
            ),
        ),
        Section(
            "interrupted",
            _("Interrupted countdowns"),
            of("interrupt"),
            _(
                "A countdown can stand still while a badge is off. A flat battery or plugging in "
                "USB interrupts one too."
            ),
        ),
        Section(
            "tampering",
            _("Tampering and damage"),
            _signs(records) + where(lambda each: each.kind in _FAULTS or each.branch == ERASED),
            _(
                "These are signs, not proof: damage looks like an edit, and a careful edit leaves "
                "no sign."
            ),
        ),
        Section("masters", _("Masters' actions"), of("unlock", "master")),
        Section(
            "wounds",
            _("Wounds and help"),
            [
                wound(m)
                for m in moments
                if (_hurts(m, teller) or m.kind in tended) and not _is_death(m)
            ],
        ),
        Section("timeline", _("Timeline"), told),
    )
    return {each.key: replace(each, entries=_in_order(each.entries)) for each in sections}


def _standings(
    records: list[Record],
    states: dict[str, Played],
    moments: list[Moment],
    fights: list[Fight],
    teller: Teller,
) -> list[Standing]:
    badges: dict[str, list[int]] = {}
    players: dict[str, str] = {}
    seen = dict.fromkeys((moment.record.holding.id, moment.who) for moment in moments)
    fought = Counter(side.who for fight in fights for side in fight.sides)
    hurt = Counter(moment.who for moment in moments if _hurts(moment, teller) and not moment.undone)
    for record in records:
        names = [name for holding, name in seen if holding == record.holding.id]
        for name in dict.fromkeys([record.holding.name, *names] if record.holding.name else []):
            badges.setdefault(name, []).append(record.holding.number)
            players[name] = record.holding.player
    return [
        Standing(
            name,
            players[name],
            list(dict.fromkeys(numbers)),
            states[name].state if name in states else None,
            states[name].reading.read_at if name in states else None,
            fought[name],
            hurt[name],
        )
        for name, numbers in sorted(badges.items(), key=lambda item: item[0].casefold())
    ]


def _never_read_back(record: Record) -> bool:
    reading = record.reading
    if record.holding.status != "held" or not record.holding.name:
        return False
    if reading is None:
        return True
    wall = reading.events[-1].get("wall") if reading.events else None
    return isinstance(wall, int) and reading.read_at - wall < _CHECKIN_TAKES


def _score_sheets(game: Game, fights: list[Fight]) -> list[ScoreSheet]:
    """Those of the game's rule sets, and any that was filled before its `rules` changed."""
    modules = rulesets.parts(game.settings["rules"], "report")
    sheets = [module.Report.score_sheet for module in modules]
    sheets += [fight.score.sheet for fight in fights if fight.score]
    return list({sheet.title: sheet for sheet in sheets if sheet}.values())


def chronicle(game: Game, records: list[Record]) -> Chronicle:
    teller = Teller(game)
    moments = read_moments(records, teller)
    fights, states = gather(moments, teller), played(records)
    return Chronicle(
        game.title,
        _standings(records, states, moments, fights, teller),
        fights,
        _score_sheets(game, fights),
        _sections(records, moments, fights, _deaths(moments, states, teller), teller),
        moments,
        [holder(record) for record in records if _never_read_back(record)],
    )
