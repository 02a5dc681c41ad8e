"""The main loop: time, buttons, the radio, and when to be lit, awake or asleep."""

import time

from . import recovery
from .drivers import power
from .drivers.buttons import HOLD_MS
from .drivers.clock import BOOT_MS
from .drivers.entropy import Roller
from .session import NotSaved, Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .drivers.board import Board
    from .drivers.clock import Clock

_LIT_MS, _RESULT_MS = 10_000, 30_000
_USB_AWAKE, _FIGHT_DOZE = 60, 120
_CHECKPOINT = 27  # with a boot on top, a power cut still gains under 30 seconds
_EMPTY_MV = 3300
_QUARTERS_MV = (3550, 3700, 3800, 3950)


class App:
    def __init__(
        self, board: "Board", clock: "Clock", dog: "Any", memory: "dict[str, Any]"
    ) -> None:
        self.board, self.clock, self.dog, self.memory = board, clock, dog, memory
        self.roller = Roller()
        journal, self.trouble = recovery.open_game(dog.feed)
        session = self.session = Session(journal, self.roller.below)
        self.ui: "Any" = None
        self.lit = self.attended = False
        self.idle_since = 0
        self.read_battery()
        outcome = recovery.find_time(session, clock, memory, board.chip_seconds())
        slept = power.cause() == power.DEEP_SLEEP and bool(memory)
        self.awake_until = 0 if slept else session.now + _USB_AWAKE
        self.doze_until = 0
        self.started = self.saved_at = session.now
        if not self.empty:
            recovery.report(session, memory, outcome == "lost")
        if outcome == "kept" and "stack" in memory and not session.real["notice"]:
            session.stack = memory["stack"]
            session.practise(memory.get("practice"))
        elif session.act and session.due_in() is None and not session.real["notice"]:
            session.resume()
        session.no_radio = bool(memory.get("radio")) and not board.radio and not slept
        # From here the memory serves a crash or a hang, after which the screens start afresh.
        for key in ("stack", "practice", "radio"):
            memory.pop(key, None)
        memory["game"] = journal.folder if journal else ""
        self.checkpoint(not slept or power.woken_by_timer())
        self.by_player = slept and power.woken_by_player(memory.get("stuck", ""))
        self.wants_light = not slept or self.by_player

    def read_battery(self) -> None:
        millivolts = self.board.millivolts()
        self.empty = millivolts is not None and millivolts < _EMPTY_MV
        self.battery = None if millivolts is None else sum(millivolts >= q for q in _QUARTERS_MV)

    def checkpoint(self, to_flash: bool = True, asked: int = 60_000) -> None:
        """Write the clock down: in RTC memory for a reset, and on flash for a power cut."""
        session = self.session
        self.memory["clock"] = self.clock.park(asked)
        power.keep(self.memory)
        if to_flash and session.journal and not self.empty:
            self.saved_at = session.mark["t"] = self.clock.seconds
            chip = self.board.chip_seconds()
            if chip is None:
                session.mark.pop("chip", None)
            elif abs(chip - self.saved_at - session.mark.get("chip", chip + 9)) > 1:
                session.mark["chip"] = chip - self.saved_at
            try:
                session.journal.save_mark()
            except OSError:
                pass  # the next event that cannot be saved tells the player

    def hand_over(self) -> None:
        """A laptop has taken the port. It restarts the firmware when it is done."""
        self.board.stop_radio()
        self.checkpoint()

    def park(self, asked: int) -> None:
        """Keep the player's place through a reboot."""
        session, memory = self.session, self.memory
        memory.update({"stack": session.stack, "practice": session.practice})
        memory["radio"] = session.stack[-1][0] == "pair.find" or self.paired()
        memory["clock"] = self.clock.park(asked)
        if not power.keep(memory):
            del memory["stack"], memory["practice"]
            power.keep(memory)

    def paired(self) -> bool:
        session = self.session
        in_fight = len(session.stack) > 1 and session.stack[1][0] == "home.act"
        return bool(in_fight and session.act and session.act.get("link"))

    def light(self, by_player: bool) -> None:
        session = self.session
        if self.empty or self.trouble:
            session.stack = [["notice.empty" if self.empty else self.trouble, [], 0]]
        elif session.stack[0][0] != "home.first":
            session.home()
        elif session.due_in() is not None and session.now >= self.doze_until:
            session.practise(None)
            session.home()  # whoever picks up the badge of the wounded needs the first screen
        if not self.ui:
            from .ui import Ui

            self.ui = Ui(session, self.board.panel(), self.board.buttons.poll)
        self.ui.battery = self.battery
        self.ui.show()
        self.board.buttons.forget()
        self.lit, self.attended, self.idle_since = True, by_player, time.ticks_ms()

    def darken(self) -> None:
        session = self.session
        self.ui.darken()
        self.lit = self.attended = session.no_radio = False
        self.board.buttons.forget()
        self.doze_until = session.now + _FIGHT_DOZE if session.act and not self.empty else 0
        self.memory["faults"] = 0
        self.checkpoint()

    def watch(self) -> None:
        """Deadlines, the warning before each, and the checkpoint while one is coming."""
        session = self.session
        if self.empty:
            return
        try:
            passed = session.watch(self.attended)
        except NotSaved:
            passed = False  # the screens still show the body as the rules say
        left = session.due_in()
        if left is not None and session.now - self.saved_at >= _CHECKPOINT:
            self.checkpoint()
        warns = left is not None and 0 < left <= session.settings["warn_before"]
        if warns and self.memory.get("warned") != session.now + (left or 0):
            self.memory["warned"] = session.now + (left or 0)
        elif not passed:
            return
        if passed or not self.lit:
            session.practise(None)
            session.home()
            self.light(self.attended)
        self.board.alert(session.settings["sound"])

    def radio(self) -> None:
        """The radio runs only while a paired fight, or the search for one, is on a lit panel."""
        session, board = self.session, self.board
        wanted = self.lit and (session.stack[-1][0] == "pair.find" or self.paired())
        if not wanted:
            board.stop_radio()
            session.link = None
            return
        if not board.radio and not session.no_radio and not board.start_radio():
            if not self.memory.get("restarted"):
                self.memory["restarted"] = True
                self.park(0)
                power.restart()  # it starts first thing, while the heap is small
            session.no_radio = True
            self.ui.show()
        self.memory["restarted"] = False
        if board.radio:
            if not session.link:
                from .radio.link import Link

                session.link = Link(session, board.radio)
            if session.link.work(time.ticks_ms()):
                if session.link.moved:
                    board.buttons.forget()  # a press meant for the screen that has just gone
                    self.idle_since = time.ticks_ms()
                self.ui.show()

    def attend(self, new_second: bool) -> None:
        session, buttons, ui = self.session, self.board.buttons, self.ui
        if buttons.queue:
            button = buttons.queue.pop(0)
            self.attended = True
            self.roller.stir(buttons.noise * 100_003 + session.real["n"])
            if not self.empty:
                ui.press(button)
            if session.request:
                self.serve()
            self.idle_since = time.ticks_ms()
        elif buttons.busy():
            ui.holding(buttons.held * 8 // HOLD_MS if buttons.held > 250 else 0)
        elif time.ticks_diff(time.ticks_ms(), self.idle_since) >= (
            _RESULT_MS if ui.view.stamp or ui.view.slow else _LIT_MS
        ):
            self.darken()
        elif new_second:
            ui.second()

    def serve(self) -> None:
        request, self.session.request = self.session.request, ""
        if request == "selftest":
            from .selftest import on_badge

            on_badge(self)
        self.checkpoint()

    def next_wake(self) -> int:
        """Seconds until something must be done in the dark."""
        session = self.session
        left = session.due_in()
        if left is None or left <= 0 or self.empty:
            # Ages and the rest after a fight are checkpointed too, only less often.
            resting = "rest" in session.body and "paused" not in session.body
            return 120 if resting else 300 if self.memory.get("stuck") else 3600
        warning = left - session.settings["warn_before"]
        return min(_CHECKPOINT - (session.now - self.saved_at), warning if warning > 0 else left)

    def rest(self) -> None:
        """Sleep: lightly early in a fight, so that the next press is answered at once."""
        session, clock, buttons = self.session, self.clock, self.board.buttons
        stuck = self.memory["stuck"] = power.arm(buttons)
        asked = self.next_wake() * 1000 - clock.milliseconds
        dozing = (self.doze_until - session.now) * 1000
        if dozing <= 0 and asked > 2 * BOOT_MS:
            self.park(asked - BOOT_MS)
            power.sleep(asked - BOOT_MS)
        asked = max(10, min(asked, dozing) if dozing > 0 else asked)
        self.checkpoint(False, asked)
        power.watchdog(8 + asked // 1000)
        power.doze(asked)
        power.watchdog(8)
        clock.wake(self.memory["clock"], power.woken_by_timer())
        self.by_player = self.wants_light = power.woken_by_player(stuck)
        for button in buttons.all:
            button.attach()
        time.sleep_ms(30)  # the bounce of whatever woke it
        buttons.forget()

    def run(self) -> None:
        session, clock, board = self.session, self.clock, self.board
        buttons = board.buttons
        print("larpbadge ready")
        session.now = -1
        while True:
            self.dog.feed()
            clock.tick()
            new_second = session.now != clock.seconds
            if new_second:
                session.now = clock.seconds
                if session.now - self.started >= 60:
                    self.started, self.memory["faults"] = session.now, 0
                    was_empty = self.empty
                    self.read_battery()
                    if self.lit:
                        self.ui.battery = self.battery
                        self.wants_light = self.empty != was_empty
                self.watch()
            if board.usb_spoke():
                self.awake_until = session.now + _USB_AWAKE
            buttons.poll()
            if self.wants_light or buttons.touched and not self.lit:
                self.light(self.by_player or buttons.touched)
                self.wants_light = self.by_player = False
            elif self.lit:
                self.attend(new_second)
            if self.lit or board.radio:
                self.radio()
            elif session.now >= self.awake_until and not buttons.busy():
                self.rest()
                continue
            time.sleep_ms(10)
