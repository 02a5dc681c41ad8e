"""One port on the desk: what is plugged into it, and how the work on it stands."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from larpbadge.desk.checkin.people import Overview
from larpbadge.desk.wording import in_page_terms
from larpbadge.gate.console import how_they_are
from larpbadge.language import _
from larpbadge.record.model import Holding, Register
from larpbadge.usb.device import Battery
from larpbadge.usb.progress import stage_name

Text = Callable[[], str]  # put into words when shown, since the language can change


@dataclass(frozen=True)
class Seen:
    """The badge, as the last connection left it. The record says the rest."""

    chip_id: str = ""
    start: str | None = None  # of its game, if the record has that
    board: str | None = None
    battery: Battery | None = None
    name: str | None = None
    master: bool = False
    has_game: bool = False
    played: bool = False
    other_game: str | None = None  # the title of the game it is from, unless that is ours

    def holding(self, book: Register) -> Holding | None:
        return book.holding(self.chip_id, self.start) if self.start else None

    def title(self, book: Register) -> str:
        holding = self.holding(book)
        if self.master:
            return _("Master's badge")
        if self.has_game:
            return (self.name and holding and holding.playing) or self.name or _("Damaged game")
        return _("Blank badge")

    def detail(self, holding: Holding | None) -> str:
        if self.other_game is not None:
            return _("from the game “{other_game}”").format(other_game=self.other_game)
        if not (holding and holding.in_play):
            return ""
        facts = [holding.role_of(holding.in_play)["player"]]
        if holding.in_play is not holding.person:
            facts.append(_("spare of {name}").format(name=holding.name))
        if holding.state not in (None, "unhurt") or holding.conditions:
            facts.append(how_they_are(holding.state, holding.conditions))
        elif holding.played:
            facts.append(_("played"))
        if holding.status == "held" and holding.back_at:
            facts.append(_("handed back"))
        return " · ".join(filter(None, facts))


def _warning(holding: Holding | None, overview: Overview) -> tuple[str, str | None] | None:
    """What is amiss with the badge, and the action that mends it."""
    if holding is None:
        return None
    home = holding.person.home if holding.person else None
    if home and home is not holding:
        text = _("Replaced by badge {number}.").format(number=home.number)
        if not holding.stranded:
            return text, None
        more = _(
            " It holds play that the other lacks (events: {count}), which is now in the report."
        )
        return text + more.format(count=holding.stranded), "restore"
    if holding.number in overview.book.shared_numbers:
        return _("Another badge has the same number, and so the same codes."), "update"
    if not overview.outdated(holding):
        return None
    if any(row["name"] == holding.name and row["group"] == "left" for row in overview.rows):
        return _("{name} is no longer in the roster.").format(name=holding.name), None
    return _("Out of date: the roster or the settings have changed."), "update"


@dataclass(frozen=True)
class Choice:
    label: str
    then: Callable[[], None]
    grave: bool = True


@dataclass(frozen=True)
class Question:
    text: str
    choices: list[Choice]
    # An answer names its question, so that a late click cannot answer the next one.
    id: str = field(default_factory=lambda: secrets.token_hex(4))


@dataclass
class Slot:
    port: str
    seen: Seen | None = None
    work: tuple[str, float] | None = None  # the stage, and how far it has come
    coming: str | None = None  # the character being loaded
    question: Question | None = None
    trouble: str | None = None
    again: Callable[[], None] | None = None  # repeats the work that met the trouble
    absent: bool = False  # the port did not open at all
    standing: str | None = None  # that trouble, still shown while the port is tried again
    gone: bool = False  # unplugged; the slot stays only to show its trouble
    done: Text | None = None
    notes: list[str] = field(default_factory=list)

    @property
    def ready(self) -> bool:
        return self.seen is not None and not (self.work or self.question or self.trouble)

    def progress(self, stage: str, fraction: float) -> None:
        self.work = (stage, fraction)

    def _actions(self, holding: Holding | None) -> list[str]:
        if not (self.seen and self.seen.has_game):
            return ["master"]
        if holding is None or holding.status != "held":
            return ["pull", "wipe"]
        return [
            "update" if self.seen.master else "out" if holding.back_at else "back",
            "pull",
            "wipe",
        ]

    def view(self, boards: dict[str, str], overview: Overview) -> dict[str, Any]:
        seen, work, question, done = self.seen or Seen(), self.work, self.question, self.done
        trouble, book = self.trouble, overview.book
        if self.standing and work and work[0] == "connect" and not self.seen:
            work, trouble = None, self.standing
        holding = seen.holding(book)
        issued = holding if holding and holding.status == "held" else None
        chip = book.chips.get(seen.chip_id)
        return {
            "port": self.port,
            "ready": self.ready,
            "gone": self.gone,
            "blank": not (issued or seen.played or seen.master),
            "holders": [issued.name, issued.playing] if issued else [],
            "number": chip.number if chip and book.on_chip(seen.chip_id) else None,
            "title": self.coming or (seen.title(book) if self.seen else _("Badge")),
            "detail": "" if self.coming else seen.detail(holding),
            "board": boards.get(seen.board or "", seen.board),
            "battery": seen.battery and seen.battery.percent,
            "work": work and {"stage": stage_name(work[0]), "fraction": round(work[1], 2)},
            "question": question
            and {
                "id": question.id,
                "text": question.text,
                "choices": [{"label": c.label, "grave": c.grave} for c in question.choices],
            },
            "trouble": trouble and in_page_terms(trouble),
            "done": done and done(),
            "warning": _warning(holding, overview),
            "notes": [in_page_terms(note) for note in self.notes],
            "actions": self._actions(holding),
        }
