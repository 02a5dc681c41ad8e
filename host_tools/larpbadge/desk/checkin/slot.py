"""One port on the desk: what is plugged into it, and how the work on it stands."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from larpbadge.language import _
from larpbadge.usb.device import Battery
from larpbadge.usb.progress import stage_name

Text = Callable[[], str]  # put into words when shown, since the language can change


@dataclass(frozen=True)
class Seen:
    """The badge, as the last connection left it."""

    number: int | None = None
    board: str | None = None
    battery: Battery | None = None
    name: str | None = None
    master: bool = False
    has_game: bool = False
    played: bool = False
    issued: bool = False  # this game's register has it in use
    other_game: str | None = None  # the title of the game it is from, unless that is ours

    def title(self) -> str:
        if self.master:
            return _("Master's badge")
        if self.has_game:
            return self.name or _("Damaged game")
        return _("Blank badge")

    def detail(self) -> str:
        if self.other_game is not None:
            return _("from the game “{other_game}”").format(other_game=self.other_game)
        if self.name and not self.issued:
            return _("replaced by another badge")
        return _("played") if self.name and self.played else ""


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

    def view(self, boards: dict[str, str]) -> dict[str, Any]:
        seen, work, question, done = self.seen or Seen(), self.work, self.question, self.done
        trouble = self.trouble
        if self.standing and work and work[0] == "connect" and not self.seen:
            work, trouble = None, self.standing
        return {
            "port": self.port,
            "ready": self.ready,
            "gone": self.gone,
            "blank": not (seen.issued or seen.played or seen.master),
            "holder": seen.name if seen.issued else None,
            "number": seen.number,
            "title": self.coming or (seen.title() if self.seen else _("Badge")),
            "detail": "" if self.coming else seen.detail(),
            "board": boards.get(seen.board or "", seen.board),
            "battery": seen.battery and seen.battery.percent,
            "work": work and {"stage": stage_name(work[0]), "fraction": round(work[1], 2)},
            "question": question
            and {
                "id": question.id,
                "text": question.text,
                "choices": [{"label": c.label, "grave": c.grave} for c in question.choices],
            },
            "trouble": trouble,
            "done": done and done(),
            "notes": self.notes,
            "actions": ["pull", "wipe"] if seen.has_game else ["master"],
        }
