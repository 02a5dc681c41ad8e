"""What the page does to a badge. Each job runs on a thread of its own, one to a port."""

import threading
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from larpbadge.desk.checkin.slot import Choice, Question, Seen, Slot
from larpbadge.desk.checkin.watch import WatchedGame
from larpbadge.errors import Refusal
from larpbadge.gate import readback
from larpbadge.gate.checkin import CheckedIn, check_in, check_in_next
from larpbadge.gate.console import sign_lines
from larpbadge.language import N_, _
from larpbadge.record.register import same_name
from larpbadge.usb.problems import NeedsPermission, Trouble

Allowed = frozenset[str]

_OUTCOMES = {
    "new": N_("Loaded and verified"),
    "same": N_("Verified; nothing had changed"),
    "updated": N_("Updated and verified; cells and wounds kept"),
    "replaced": N_("Restored and verified"),
    "": N_("Firmware ready; nobody is waiting"),
}
_CONSENTS = {
    "overwrite": N_("Overwrite"),
    "replace": N_("Replace the lost badge"),
    "twice": N_("Load all the same"),
}


class Jobs:
    def __init__(self, files: WatchedGame, board: str | None, oled: str | None) -> None:
        self._files = files
        self._board, self._oled = board, oled
        self._threads: list[threading.Thread] = []

    def finish(self) -> None:
        for thread in self._threads:
            thread.join()

    def _start(self, slot: Slot, job: Callable[[], None]) -> None:
        def attempt() -> None:
            try:
                job()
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
        thread = threading.Thread(target=attempt)
        self._threads = [*filter(threading.Thread.is_alive, self._threads), thread]
        thread.start()

    def look(self, slot: Slot, announce: bool = False) -> None:
        """Read the badge into the game folder, which is also how a new one is met."""

        def job() -> None:
            game = self._files.game
            found = readback.look(slot.port, game, slot.progress)
            reading, holding = found.reading, found.holding
            issued = found.intact and holding is not None and holding.status == "held"
            slot.seen = Seen(
                number=holding.number if holding else None,
                board=found.board,
                battery=found.battery,
                name=reading.characters[0]["name"] if reading.characters else None,
                master=reading.master,
                has_game=bool(reading.files),
                played=reading.played,
                issued=issued,
                other_game=None if reading.game_id == game.id else reading.title,
            )
            slot.notes = sign_lines(found.signs)
            if reading.files and (announce or reading.played):
                slot.done = partial(_, N_("Read into the game folder"))

        self._start(slot, job)

    def load(self, slot: Slot, name: str) -> None:
        seen = slot.seen or Seen()
        start = partial(self._check_in, slot, name)
        own = seen.other_game is None and same_name(seen.name, name)
        if own or not (seen.issued or seen.master) or (seen.played and not self._left(seen)):
            return start(frozenset())  # check-in itself asks about a badge that has been played
        choices = [Choice(_(_CONSENTS["overwrite"]), lambda: start(frozenset({"overwrite"})))]
        text = _("This badge is already given out: {title}. Put {name} on it instead?").format(
            title=seen.title(), name=name
        )
        if self._left(seen):
            text = _(
                "{name} is no longer in the roster. Is {named} the same character, renamed?"
            ).format(name=seen.name, named=name)
            keep = _("Yes, keep cells and wounds")
            choices = [
                Choice(keep, lambda: start(frozenset({"rename"})), grave=False),
                Choice(_("No, another one"), lambda: start(frozenset())),
            ]
        slot.question = Question(text, choices)

    def _left(self, seen: Seen) -> bool:
        """Has the badge's character left the roster?"""
        names = (character["name"] for character in self._files.cast.characters)
        return bool(seen.issued and seen.name) and not any(same_name(seen.name, n) for n in names)

    def master(self, slot: Slot) -> None:
        slot.question = Question(
            _("A master's badge knows the codes of every badge. Never give it to a player."),
            [
                Choice(
                    _("Make a master's badge"),
                    partial(self._check_in, slot, None, frozenset()),
                    grave=False,
                )
            ],
        )

    def _check_in(self, slot: Slot, name: str | None, allow: Allowed) -> None:
        slot.coming = name
        self._write(slot, partial(check_in, self._files.game, name), allow)

    def prepare(self, slot: Slot) -> None:
        """Bring an issued badge up to date, or give a free one to whoever waits first."""
        self._write(slot, partial(check_in_next, self._files.game), frozenset())

    def _write(self, slot: Slot, load: Callable[..., CheckedIn], allow: Allowed) -> None:
        coming = slot.coming

        def again(permission: str) -> None:
            slot.coming = coming
            self._write(slot, load, allow | {permission})

        def job() -> None:
            try:
                done = load(
                    slot.port,
                    cast=self._files.cast,
                    board=self._board,
                    oled=self._oled,
                    allow=allow,
                    progress=slot.progress,
                )
            except NeedsPermission as need:
                consent = Choice(_(_CONSENTS[need.permission]), partial(again, need.permission))
                slot.question = Question(need.reason, [consent])
                return
            before = slot.seen or Seen()
            after = Seen(
                number=done.number,
                name=done.name,
                master=done.name is None,
                has_game=True,
                played=before.played and done.outcome in ("same", "updated"),
                issued=True,
            )
            seen = after if done.outcome else before
            slot.seen = replace(seen, board=done.board, battery=done.battery)
            slot.notes = done.notes + sign_lines(done.signs)
            slot.done = partial(_, _OUTCOMES[done.outcome]) if done.verified else None

        self._start(slot, job)

    def wipe(self, slot: Slot) -> None:
        def job() -> None:
            found = readback.wipe(self._files.game, slot.port, slot.progress)
            slot.seen = Seen(board=found.board, battery=found.battery)
            slot.done = partial(_, N_("Backed up and wiped"))

        title = (slot.seen or Seen()).title()
        slot.question = Question(
            _("Wipe this badge ({title})? It is first backed up in the game folder.").format(
                title=title
            ),
            [Choice(_("Wipe"), partial(self._start, slot, job))],
        )
