"""What happened in a game, sorted into the sections that the page and the spreadsheet share."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace

from larpbadge import rulesets
from larpbadge.game.folder import Game
from larpbadge.language import _
from larpbadge.printing.people import played
from larpbadge.record import archive, register
from larpbadge.record.archive import Record
from larpbadge.record.model import Holding, Register
from larpbadge.report.asking import to_ask
from larpbadge.report.deaths import deaths
from larpbadge.report.entries import FAULTS, Entry, entry, fight_entry, is_flagged, paper_entry
from larpbadge.report.fights import Fight, gather
from larpbadge.report.moments import ERASED, Moment, holder, read_moments
from larpbadge.report.part import ScoreSheet
from larpbadge.report.standings import Standing, never_read_back, standings
from larpbadge.report.telling import Teller

_HURTS = ("scratch", "light", "duel", "heavy", "concussion", "coma", "finish", "stun", "bind")
_TENDING = ("help", "treat", "deadline", "withdraw", "pocket")
_UNTOLD = ("seen", "quiet", "offer")  # bookkeeping, which only the list of every event has


@dataclass
class Section:
    key: str
    title: str
    entries: list[Entry]
    about: str = ""


@dataclass
class Chronicle:
    title: str
    holdings: list[Holding]
    standings: list[Standing]
    fights: list[Fight]
    score_sheets: list[ScoreSheet]
    fight_entries: list[Entry]  # one for each fight
    sections: dict[str, Section]
    moments: list[Moment]
    stale: list[str]  # the characters whose badges have not been read since they were handed out
    lost: list[str]  # the characters whose last read is damaged or gone, and any such file besides

    def warnings(self) -> list[str]:
        stale = _("Not read back since check-in, so any play since is missing:")
        lost = _(
            "The last read is damaged or gone, so its play is missing. Read the badge again, or "
            "merge a copy of the game folder:"
        )
        listed = ((stale, self.stale), (lost, self.lost))
        return [f"{text} {', '.join(names)}" for text, names in listed if names]


def _hurts(moment: Moment, teller: Teller) -> bool:
    if any(op in _HURTS for op in moment.ops):
        return True
    return bool(teller.ask(lambda part: part.hurts(moment.event)))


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


def _monsters(records: list[Record]) -> set[str]:
    """They die and come back as a matter of course."""
    readings = (record.reading for record in records if record.reading)
    return {row["name"] for each in readings for row in each.characters if "monster" in row}


def _lost(book: Register, records: list[Record]) -> list[str]:
    lost = [each.holding for each in records if not each.reading or each.holding.read_is_lost]
    names = [f"{holding.name} ({holding.number})" for holding in lost if holding.name]
    return names + [f"badges/{file}" for file in book.damaged]


def _score_sheets(game: Game, fights: list[Fight]) -> list[ScoreSheet]:
    """Those of the game's rule sets, and any that was filled before its `rules` changed."""
    modules = rulesets.parts(game.settings["rules"], "report")
    sheets = [module.Report.score_sheet for module in modules]
    sheets += [fight.score.sheet for fight in fights if fight.score]
    return list({sheet.title: sheet for sheet in sheets if sheet}.values())


class _Telling:
    def __init__(self, game: Game, book: Register) -> None:
        self.game, self.book, self.teller = game, book, Teller(game)
        self.records = archive.records(game, book)
        self.moments = read_moments(self.records, self.teller)
        self.fights = gather(self.moments, self.teller)
        self.fight_entries = [fight_entry(fight, n) for n, fight in enumerate(self.fights, 1)]
        self.hurting = {moment for moment in self.moments if _hurts(moment, self.teller)}
        self.fought = {
            moment: number
            for number, fight in enumerate(self.fights, 1)
            for side in fight.sides
            for moment in side.moments
        }

    def _where(self, test: Callable[[Moment], bool]) -> list[Entry]:
        return [entry(moment) for moment in self.moments if test(moment)]

    def _on_paper(self, *states: str | None) -> list[Entry]:
        notes = ((person, note) for person in self.book.people for note in person.paper)
        return [paper_entry(person, note) for person, note in notes if note["state"] in states]

    def _deaths(self) -> list[Entry]:
        readings = {record.holding: record.reading for record in self.records}
        states = {
            person.name: last
            for person in self.book.people
            if person.home and (last := played(self.game, person, readings[person.home]))
        }
        return deaths(self.book.people, self.moments, states, self.teller)

    def _wound(self, moment: Moment) -> Entry:
        told = entry(moment)
        if moment in self.fought:
            told.text = self.teller.tell({**moment.event, "event": "wound"})
            told.fight = self.fought[moment]
        if moment.dealer and moment in self.hurting:
            told.notes.append(_("dealt by {name}").format(name=moment.dealer))
        return told

    def sections(self) -> dict[str, Section]:
        dead, paper_wounds = self._deaths(), self._on_paper("light", "heavy", "coma", "unhurt")
        timeline = self._where(
            lambda each: not (each in self.fought or each.kind in _UNTOLD or each.is_death)
        )
        timeline += self.fight_entries
        wounds = [
            self._wound(each)
            for each in self.moments
            if (each in self.hurting or each.kind in _TENDING) and not each.is_death
        ]
        faults = self._where(lambda each: each.kind in FAULTS or each.branch == ERASED)
        masters = self._where(lambda each: each.kind in ("unlock", "master"))
        sections = (
            Section("deaths", _("Deaths"), dead),
            Section(
                "ask",
                _("To ask about"),
                to_ask(self.game, self.moments, self.fights, _monsters(self.records)),
                _("Each may have a good reason, which only the player knows."),
            ),
            Section(
                "pocket",
                _("Saved on the player's word"),
                self._where(is_flagged),
                _(
                    "A deadline passed while the screen was dark, and the player then said that "
                    "help or a pause had come first. Only the player vouches for it."
                ),
            ),
            Section(
                "interrupted",
                _("Interrupted countdowns"),
                self._where(lambda each: each.kind == "interrupt"),
                _(
                    "A countdown can stand still while a badge is off. A flat battery or plugging "
                    "in USB interrupts one too."
                ),
            ),
            Section(
                "tampering",
                _("Tampering and damage"),
                _signs(self.records) + faults,
                _(
                    "These are signs, not proof: damage looks like an edit, and a careful edit "
                    "leaves no sign."
                ),
            ),
            Section("masters", _("Masters' actions"), masters + self._on_paper(None)),
            Section("wounds", _("Wounds and help"), wounds + paper_wounds),
            Section(
                "timeline", _("Timeline"), timeline + dead + paper_wounds + self._on_paper(None)
            ),
        )
        return {
            each.key: replace(each, entries=sorted(each.entries, key=lambda told: told.unix or 0))
            for each in sections
        }


def chronicle(game: Game) -> Chronicle:
    book = register.read(game)
    telling = _Telling(game, book)
    fought = Counter(side.who for fight in telling.fights for side in fight.sides)
    hurt = Counter(moment.who for moment in telling.hurting if not moment.undone)
    return Chronicle(
        game.title,
        book.holdings,
        standings(book.people, fought, hurt),
        telling.fights,
        _score_sheets(game, telling.fights),
        telling.fight_entries,
        telling.sections(),
        telling.moments,
        [holder(record) for record in telling.records if never_read_back(record)],
        _lost(book, telling.records),
    )
