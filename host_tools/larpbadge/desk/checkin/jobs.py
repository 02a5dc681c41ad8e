"""What the page does to a badge. Each job runs on a thread of its own, one to a port."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from larpbadge.desk.checkin.slot import Choice, Question, Seen, Slot
from larpbadge.desk.checkin.watch import WatchedGame
from larpbadge.errors import Refusal
from larpbadge.gate import entries, questions, readback
from larpbadge.gate.checkin import CheckedIn, check_in, check_in_next
from larpbadge.gate.console import master_name, sign_lines
from larpbadge.gate.readback import OtherBadge
from larpbadge.language import N_, _
from larpbadge.record import register
from larpbadge.usb.problems import Trouble

_OUTCOMES = {
    "new": N_("Loaded and verified"),
    "same": N_("Verified; nothing had changed"),
    "updated": N_("Updated and verified; cells and wounds kept"),
    "replaced": N_("Restored and verified"),
    "": N_("Firmware ready; nobody is waiting"),
}
_HARMLESS = ("rename", "unrelated", "keep", "replace")  # the answers that lose nothing


@dataclass(frozen=True)
class Order:
    """A check-in that the master asked for, with the answers given so far."""

    name: str | None = None  # None for a master's badge
    anyone: bool = False  # the badge's own character, or else whoever waits first
    allow: frozenset[str] = frozenset()

    def allowing(self, permission: str) -> "Order":
        return replace(self, allow=self.allow | {permission})


class Jobs:
    def __init__(self, files: WatchedGame, board: str | None, oled: str | None) -> None:
        self.collecting = False  # each badge that is read has been handed back
        self._files = files
        self._board, self._oled = board, oled
        self._threads: list[threading.Thread] = []
        self._unfinished: dict[str, Order] = {}  # by chip

    def finish(self) -> None:
        for thread in self._threads:
            thread.join()

    def _start(self, slot: Slot, job: Callable[[], None], coming: str | None = None) -> None:
        def attempt() -> None:
            try:
                try:
                    job()
                except OtherBadge as swapped:
                    slot.seen, slot.coming, slot.again = None, None, partial(self.look, slot)
                    self._read(slot, announce=False)
                    slot.done, slot.notes = None, [str(swapped), *slot.notes]
            except (Refusal, OSError) as error:
                slot.trouble = str(error).removeprefix(f"{slot.port}: ")
                slot.trouble = slot.trouble[:1].upper() + slot.trouble[1:]
                slot.absent = isinstance(error, Trouble) and error.kind == "missing"
            except Exception as error:
                slot.trouble = _("larpbadge failed ({error!r}).").format(error=error)
            finally:
                slot.coming = slot.work = None

        slot.progress("connect", 0.0)
        slot.question, slot.trouble, slot.done, slot.notes = None, None, None, []
        slot.absent = slot.gone = False
        slot.coming, slot.again = coming, partial(self._start, slot, job, coming)
        thread = threading.Thread(target=attempt)
        self._threads = [*filter(threading.Thread.is_alive, self._threads), thread]
        thread.start()

    def look(self, slot: Slot, announce: bool = False) -> None:
        """Read the badge into the game folder, which is also how a new one is met."""
        self._start(slot, partial(self._read, slot, announce))

    def _read(self, slot: Slot, announce: bool) -> None:
        game = self._files.game
        found = readback.look(slot.port, game, slot.progress)
        reading, holding = found.reading, found.holding if found.intact else None
        if holding and self.collecting:
            entries.hand_back(game, holding)
        slot.seen = Seen(
            chip_id=found.chip_id,
            start=holding.start if holding else None,
            board=found.board,
            battery=found.battery,
            name=str(reading.character["name"]) if reading.character else None,
            master=reading.master,
            has_game=bool(reading.files),
            played=reading.played,
            other_game=None if reading.game_id == game.id else reading.title,
        )
        slot.notes = sign_lines(found.signs) + found.notes
        if order := self._unfinished.pop(found.chip_id, None):
            name = order.name or (_("a character") if order.anyone else master_name())
            text = _("Loading {name} onto this badge did not finish.").format(name=name)
            again = Choice(_("Try again"), partial(self._write, slot, order), grave=False)
            slot.question = Question(text, [again])
        elif holding and (announce or reading.played or self.collecting):
            slot.done = partial(_, N_("Read into the game folder"))
        elif reading.files and not holding and (announce or reading.played):
            slot.notes.append(_("Its game is backed up, and stays out of this game's report."))

    def load(self, slot: Slot, name: str) -> None:
        """The check-in itself asks about play. This asks about a badge that is merely given out."""
        seen, book, order = slot.seen or Seen(), register.read(self._files.game), Order(name)
        holding, coming = seen.holding(book), book.person(name)
        if holding is None or holding.status != "held":
            return self._write(slot, order)
        if coming and coming in (holding.person, holding.in_play):
            return self._write(slot, order)
        if holding.name and not coming and not self._files.cast.get(holding.name):
            text = _("{name} is no longer in the roster. Is {named} the same character, renamed?")
            choices = [
                self._choice(slot, order, "rename", _("Yes, keep cells and wounds")),
                self._choice(slot, order, "unrelated", _("No, another one")),
            ]
            slot.question = Question(text.format(name=holding.name, named=name), choices)
        elif seen.played and not seen.master:
            self._write(slot, order)
        else:
            text = _("This badge is already given out: {title}. Put {name} on it instead?")
            choices = [self._choice(slot, order, "overwrite", _("Overwrite"))]
            slot.question = Question(text.format(title=seen.title(book), name=name), choices)

    def _choice(self, slot: Slot, order: Order, permission: str, label: str) -> Choice:
        then = partial(self._write, slot, order.allowing(permission))
        return Choice(label, then, grave=permission not in _HARMLESS)

    def master(self, slot: Slot) -> None:
        slot.question = Question(
            _("A master's badge knows the codes of every badge. Never give it to a player."),
            [Choice(_("Make a master's badge"), partial(self._write, slot, Order()), grave=False)],
        )

    def prepare(self, slot: Slot) -> None:
        """Bring an issued badge up to date, or give a free one to whoever waits first."""
        self._write(slot, Order(anyone=True))

    def _check_in(self, slot: Slot, order: Order, chip_id: str) -> CheckedIn:
        game, port = self._files.game, slot.port
        work = (
            partial(check_in_next, game, port)
            if order.anyone
            else partial(check_in, game, order.name, port)
        )
        return work(
            cast=self._files.sound_cast(),
            board=self._board,
            oled=self._oled,
            allow=order.allow,
            progress=slot.progress,
            chip_id=chip_id,
        )

    def _write(self, slot: Slot, order: Order) -> None:
        before = slot.seen or Seen()

        def job() -> None:
            try:
                done = self._check_in(slot, order, before.chip_id)
            except questions.Question as asked:
                choices = [self._choice(slot, order, *each) for each in asked.answers.items()]
                slot.question = Question(asked.reason, choices)
                return
            except Trouble:
                self._unfinished[before.chip_id] = order
                raise
            self._unfinished.pop(before.chip_id, None)
            holding = register.read(self._files.game).on_chip(done.chip_id)
            after = Seen(
                chip_id=done.chip_id,
                start=holding.start if holding else None,
                name=done.name,
                master=done.name is None,
                has_game=True,
                played=bool(holding and holding.played),
            )
            seen = after if done.outcome else before
            slot.seen = replace(seen, board=done.board, battery=done.battery)
            slot.notes = done.notes + sign_lines(done.signs)
            slot.done = partial(_, _OUTCOMES[done.outcome]) if done.verified else None

        self._start(slot, job, order.name)

    def wipe(self, slot: Slot) -> None:
        seen, game = slot.seen or Seen(), self._files.game

        def job() -> None:
            found = readback.wipe(game, slot.port, slot.progress, seen.chip_id)
            slot.seen = Seen(found.chip_id, board=found.board, battery=found.battery)
            slot.done = partial(_, N_("Backed up and wiped"))

        slot.question = Question(
            _("Wipe this badge ({title})? It is first backed up in the game folder.").format(
                title=seen.title(register.read(game))
            ),
            [Choice(_("Wipe"), partial(self._start, slot, job))],
        )
