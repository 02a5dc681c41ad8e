"""The running badge: its hardware, its game, and what it does to light up, go dark and save."""

import time

from micropython import const

from badge.drivers import rtc
from badge.drivers.entropy import Roller
from badge.modules import call
from badge.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from machine import WDT

    from badge.drivers.board import Board
    from badge.drivers.clock import Clock
    from badge.drivers.types import Memory
    from badge.store.journal import Journal
    from badge.system.ui import Ui

RESIDENT = True

USB_AWAKE = 60  # seconds for which a restart or a byte from USB keeps the chip awake
_CHECKPOINT = const(27)  # seconds; with a boot on top, a power cut still gains under 30
# While the deadline is far off they are rare, or a long illness would drain the battery.
_FAR_OFF = const(90 * 60)
_RARE_CHECKPOINT = const(600)
_HANDED_OVER_MS = const(30 * 60_000)  # longer than any command of the desk


class App:
    def __init__(
        self,
        board: "Board",
        clock: "Clock",
        dog: "WDT",
        memory: "Memory",
        journal: "Journal | None",
        trouble: str,
    ) -> None:
        """With no journal, `trouble` is the route of the screen that says why."""
        self.board, self.clock, self.dog, self.memory = board, clock, dog, memory
        self.trouble = trouble
        self.roller = Roller()
        self.session = Session(journal, self.roller.below)
        self._ui: "Ui | None" = None
        self.lit = False
        self.attended = False  # a player has pressed a button since the panel lit
        self.wants_light = False
        self.by_player = False  # it is a press that wants the light
        self.parked_with_radio = False
        self.idle_since = time.ticks_ms()
        # Times on the game's clock.
        self.awake_until = self.doze_until = self.battery_read_at = self.saved_at = 0
        self.empty = False
        self.battery: "int | None" = None  # quarters

    @property
    def ui(self) -> "Ui":
        """Made when first needed: most timer wakes never light the panel."""
        if not self._ui:
            from badge.system.ui import Ui

            self._ui = Ui(self.session, self.board)
        return self._ui

    def checkpoint(self, to_flash: bool = True, asked: int = 60_000) -> None:
        """Write the clock down: in RTC memory for a reset, and on flash for a power cut."""
        journal = self.session.journal
        self.memory["clock"] = self.clock.park(asked)
        rtc.keep(self.memory)
        if not to_flash or not journal or self.empty:
            return
        mark = journal.mark
        self.saved_at = mark["t"] = self.clock.seconds
        chip = self.board.chip_seconds()
        if chip is None:
            mark.pop("chip", None)
        else:
            offset = chip - self.saved_at
            if "chip" not in mark or abs(offset - mark["chip"]) > 1:  # unknown, or drifted
                mark["chip"] = offset
        try:
            journal.save_mark()
        except OSError:
            pass  # the next event that cannot be saved tells the player

    def checkpoint_in(self, left: int) -> int:
        """Seconds to the next checkpoint, with so many left to a deadline."""
        every = _RARE_CHECKPOINT if left > _FAR_OFF + _RARE_CHECKPOINT else _CHECKPOINT
        return every - (self.session.now - self.saved_at)

    def park(self, asked: int, with_radio: bool, saved: int) -> None:
        """Keep the player's place through a sleep, or with 0 asked, through a restart.

        The place holds only as long as `saved` is the last event.
        """
        session, memory = self.session, self.memory
        memory["stack"] = [[entry.route, entry.args, entry.focus] for entry in session.stack]
        memory["practice"], memory["n"] = session.practice, saved
        memory["radio"], memory["running"] = with_radio, asked > 0
        memory["clock"] = self.clock.park(asked)
        if not rtc.keep(memory):
            del memory["stack"], memory["practice"]
            rtc.keep(memory)

    def restart(self, with_radio: bool, saved: int) -> None:
        """Come back to the same screen with an empty heap. There may be no room for an import."""
        self.memory["restarted"] = self.awake_until, self.attended
        self.park(0, with_radio, saved)
        rtc.restart()

    def hand_over(self) -> None:
        """A laptop has taken the port. It restarts the firmware when it is done."""
        self.board.stop_radio()
        self.checkpoint(asked=_HANDED_OVER_MS)  # or the watchdog does, and no time is lost

    def light(self, by_player: bool) -> None:
        call("system.attention.choose_screen", self, by_player)
        self.ui.battery = self.battery
        self.ui.show()
        self.board.buttons.forget()
        self.lit, self.attended, self.idle_since = True, by_player, time.ticks_ms()

    def needs_radio(self) -> bool:
        """The screen asks for the radio, or belongs to a paired fight."""
        session = self.session
        if self.trouble or not session.settings["radio"]:
            return False
        if not self._ui:  # a timer wake: the screen is as it was parked
            return self.parked_with_radio
        paired = self._ui.in_fight() and session.act and session.act.get("link")
        return bool(paired or self._ui.view.radio)
