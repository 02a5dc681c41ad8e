"""The main loop: time, buttons, the radio, and when to be lit, awake or asleep."""

import time

from badge.drivers import power
from badge.drivers.buttons import HOLD_MS
from badge.drivers.entropy import Roller
from badge.session import NotSaved, Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from badge.drivers.board import Board
    from badge.drivers.clock import Clock

_LIT_MS = 10_000
_RESULT_MS = 30_000
USB_AWAKE = 60
_FIGHT_DOZE = 120
CHECKPOINT = 27  # with a boot on top, a power cut still gains under 30 seconds
_EMPTY_MV = 3300
_REGAINED_MV = 200
_QUARTERS_MV = (3550, 3700, 3800, 3950)


class App:
    def __init__(
        self, board: "Board", clock: "Clock", dog: "Any", memory: "dict[str, Any]"
    ) -> None:
        from badge.system.recovery import open_game, restore

        self.board, self.clock, self.dog, self.memory = board, clock, dog, memory
        self.roller = Roller()
        journal, self.trouble = open_game(dog.feed)
        self.session = Session(journal, self.roller.below)
        self.ui: "Any" = None
        self.lit = self.attended = False
        self.by_player = self.wants_light = False
        self.idle_since = time.ticks_ms()
        self.awake_until = self.doze_until = self.started = self.saved_at = 0
        self.read_battery()
        restore(self)
        for button in board.buttons.all:  # pressed during a boot that the timer began
            if button.down and button.name not in memory.get("stuck", ""):
                board.buttons.touched = True

    def read_battery(self) -> None:
        millivolts = self.board.millivolts()
        # A resting cell regains a little, and only charging should start the game again.
        least = _EMPTY_MV + self.memory.pop("empty", 0)
        self.empty = millivolts is not None and millivolts < least
        if self.empty:
            self.memory["empty"] = _REGAINED_MV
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

    def light(self, by_player: bool) -> None:
        session = self.session
        if self.empty or self.trouble:
            session.stack = [["shell.notice.empty" if self.empty else self.trouble, [], 0]]
        elif session.stack[0][0] != "shell.home.first":
            session.home()
        elif "restarted" in self.memory:
            pass  # for the radio, under the player's eyes
        elif session.due_in() is not None and session.now >= self.doze_until:
            session.practise(None)
            session.home()  # whoever picks up the badge of the wounded needs the first screen
        elif (
            by_player
            and self.battery == 0
            and session.now >= max(self.doze_until, self.memory.get("battery", 0))
        ):
            session.go("shell.battery.low")
        if not self.ui:
            from badge.system.ui import Ui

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
        self.memory.pop("restarted", None)
        self.checkpoint()
        if session.journal and not self.empty:
            session.journal.tidy()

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
        if left is not None and session.now - self.saved_at >= CHECKPOINT:
            self.checkpoint()
        warns = left is not None and 0 < left <= session.settings["warn_before"]
        if warns and self.memory.get("warned") != session.now + (left or 0):
            self.memory["warned"] = session.now + (left or 0)
        elif not passed:
            return
        if passed or not self.lit or session.practice is not None:
            session.practise(None)
            session.home()
            self.light(self.attended)
        self.board.alert(session.settings["sound"])

    def needs_radio(self) -> bool:
        """A paired fight, or the search for one, is on the screen."""
        stack, act = self.session.stack, self.session.act
        if len(stack) < 2 or not self.session.settings["radio"]:
            return False
        paired = stack[1][0] == "shell.home.act" and act and act.get("link")
        return bool(paired) or stack[-1][0] == "shell.pair.find"

    def radio(self) -> None:
        session = self.session
        if not (self.lit and (self.needs_radio() or session.link and session.link.parting())):
            self.board.stop_radio()
            session.link, session.no_radio = None, False
        elif session.link:
            if session.link.work(time.ticks_ms()):
                if session.link.moved:
                    self.board.buttons.forget()  # a press meant for the screen that has just gone
                    self.idle_since = time.ticks_ms()
                self.ui.show()
        elif not session.no_radio:
            from badge.system.radio_switch import switch_on

            switch_on(self)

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
            _RESULT_MS * (ui.view.slow or 1) if ui.view.stamp or ui.view.slow else _LIT_MS
        ):
            self.darken()
        elif new_second:
            ui.second()

    def serve(self) -> None:
        request, self.session.request = self.session.request, ""
        if request == "selftest":
            from badge.system.selftest import on_badge

            on_badge(self)
        elif request == "battery":
            self.memory[request] = self.session.now + 3600
        self.checkpoint()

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
                self.awake_until = session.now + USB_AWAKE
            buttons.poll()
            if self.wants_light or buttons.touched and not self.lit:
                self.light(self.by_player or buttons.touched)
                self.wants_light = self.by_player = False
            elif self.lit:
                self.attend(new_second)
            if self.lit or board.radio:
                self.radio()
            elif session.now >= self.awake_until and not buttons.busy():
                from badge.system.sleep import rest

                rest(self)
                continue
            time.sleep_ms(10)
