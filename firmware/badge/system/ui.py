"""Builds the screen that the player is on, draws it, and works it with the buttons.

While the radio is on, RAM is scarcer than time. Building, laying out and painting then take turns:
the layout and the painter are loaded for each drawing, and dropped after it.
"""

import gc

from micropython import const

from badge import modules
from badge.screen import words
from badge.screen.style import Style
from badge.session import FIGHT, NIGHT, NotSaved

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Sequence

    from badge.drivers.board import Board
    from badge.screen.paint import Painter
    from badge.screen.style import Op
    from badge.screen.view import View
    from badge.session import Session

RESIDENT = True

_COLLECT_IN_AN_ACTION = const(32_768)  # bytes allocated
_LAYOUT = const("badge.screen.layout")
_DRAWING = [_LAYOUT, "badge.screen.paint", "badge.screen.font"]
_WITH_RADIO = ["badge.radio.link", "badge.radio.frames", "badge.radio.activities"]


class Ui:
    def __init__(self, session: "Session", board: "Board") -> None:
        self._session, self._board = session, board
        self._panel = panel = board.panel()
        self._style = Style(panel.width, panel.height, panel.colour)
        self._painter: "Painter | None" = None
        self._modules: "list[str]" = []  # those that built the screen
        self._kept: "tuple[str, ...]" = ()  # what its module asks to keep loaded for the next
        self._held: "list[str]" = []  # its module, and all that was in RAM with it
        self._in_fight = False  # when the last screen was built
        self._title: "list[Op]" = []
        self._body: "list[Op]" = []
        self._options: "list[Op]" = []
        self._progress: "list[Op]" = []
        self._bar = self.shown_at = 0
        self._night: "bool | None" = None  # None while the panel is dark
        self.battery: "int | None" = None  # quarters
        self.master_near = False  # a master's badge has been heard since the panel lit
        self.view: "View"

    def _language(self) -> str:
        session = self._session
        language = session.settings["language"] if session.real["load"] else words.FALLBACK
        steps = session.language_steps
        return modules.call("screen.languages.after", language, steps) if steps else language

    def _drop_view(self) -> None:
        """Its options refer to their module, and would keep that in RAM."""
        self.view = None  # type: ignore[assignment]

    def in_fight(self) -> bool:
        stack = self._session.stack
        return len(stack) > 1 and stack[1].route == FIGHT

    def _unload(self, kept: "Sequence[str]") -> None:
        modules.unload(list(kept) + (_WITH_RADIO if self._board.radio else _DRAWING))
        if self._board.radio or len(self._session.stack) > 1:
            modules.unload_rulesets()

    def _take_turns(self) -> None:
        """With the radio on, keep only what the screen was loaded with."""
        if self._board.radio:
            self._board.buttons.poll()  # loading takes long enough to miss a tap
            self._painter = None
            modules.discard(_LAYOUT)
            self._unload(self._held + list(self._kept))

    def make_room(self, for_good: bool = False) -> None:
        """Drop what the next screen can load again; `for_good`, this screen too."""
        if for_good:
            self._drop_view()
        modules.unload()
        modules.unload_rulesets()
        self._painter = None

    def build(self) -> None:
        """A screen's function returns its view, or the route of another that stands in for it."""
        session, language = self._session, self._language()
        words.rename(session.settings.get("rename", ()) if session.load else ())
        self._drop_view()
        if self._in_fight and not self.in_fight():
            self._modules, self._kept = [], ()
            self._unload(())
        self._in_fight = self.in_fight()
        found: "View | str" = session.route
        passed = []
        while isinstance(found, str):
            name, function = modules.split(found)
            if name not in self._modules and name not in passed:
                self._unload(self._kept)
            else:
                self._take_turns()
            passed.append(name)
            modules.load(name)
            held = modules.loaded() if self._board.radio else []
            found = self._call(name, function, language)
        self.view, self._modules, self._held = found, passed, held
        self._kept = getattr(modules.load(name), "KEEP", ())
        if self.master_near and len(session.stack) == 1:
            modules.call("field.screens.offer", session, found, False)
        self._take_turns()
        if session.focus >= len(found.options):
            session.focus = 0

    def _call(self, name: str, function: str, language: str) -> "View | str":
        module = modules.load(name)
        if hasattr(module, "WORDS"):
            words.use(language, *module.WORDS)
        return getattr(module, function)(self._session, *self._session.top.args)

    def _lay_title(self) -> None:
        from badge.screen.layout import title, title_tag

        self.shown_at = self._session.now
        tag, paper = title_tag(self._style, self.view, self._session, self.battery)
        self._title = title(self._style, self.view.title, tag, self.battery, paper)

    def _lay_options(self, nudge: bool = False) -> None:
        from badge.screen.layout import options

        session = self._session
        self._options = options(
            self._style, self.view, session.focus, nudge, len(session.stack) > 1
        )

    def _paint(self) -> None:
        self._take_turns()
        modules.collect_often(False)  # painting makes nothing that lasts
        alphabet = "" if self._board.radio else words.alphabet
        if not self._painter or self._painter.alphabet != alphabet:
            from badge.screen.paint import Painter

            self._painter = Painter(self._panel, self._style, self._board.buttons.poll, alphabet)
        ops = self._title + self._body + self._options + self._progress
        self._painter.show(ops, self._night is None)
        modules.collect_often(bool(self._board.radio))
        self._take_turns()
        night = self._session.prefers(NIGHT)
        if night != self._night:
            self._panel.light(night)
            self._night = night

    def show(self) -> None:
        if self._night is None:
            self._panel.wake()
        self.build()
        self._lay_title()
        self._body = modules.load(_LAYOUT).body(self._style, self.view)
        self._lay_options()
        self._paint()

    def relight(self) -> None:
        """Something else has drawn on the panel, at full brightness."""
        self._night = False
        self.show()

    def darken(self) -> None:
        """The next glance must find no secret, and the first screen its first item."""
        self._panel.sleep()
        self._night, self._bar, self._progress = None, 0, []
        session = self._session
        session.just_held = self.master_near = False
        while self.view.secret and len(session.stack) > 1:
            session.back()
            self.build()
        if len(session.stack) == 1 or self.view.stamp:
            session.focus = 0
        self._modules = []  # so that waking unloads what sleep needed

    def second(self) -> None:
        if self.view.live:
            self.show()
        else:
            title = self._title
            self._lay_title()
            if title != self._title:
                self._paint()
            else:
                self._take_turns()

    def holding(self, eighths: int) -> None:
        if eighths != self._bar:
            self._bar = eighths
            self._progress = modules.load(_LAYOUT).progress(self._style, eighths)
            self._paint()

    def press(self, button: str) -> None:
        """Tap A: next. Tap B: choose. Hold A, or a third button: back. Hold B: confirm."""
        session = self._session
        self._bar, self._progress = 0, []
        if button == "a":
            session.focus = (session.focus + 1) % len(self.view.options)
        elif button not in "bB":
            session.back()
        nudge = button == "b" and self._needs_hold()
        if nudge or button == "a" and not self.view.follows:
            self._lay_options(nudge)
            return self._paint()
        if button != "a":
            gc.collect()  # so that what lasts is packed low, and leaves room for a module
        if button in "bB":
            self._choose()
        self.show()

    # These have frames of their own, so that no stale pointer keeps the last screen in RAM.

    def _needs_hold(self) -> bool:
        return self.view.options[self._session.focus].hold

    def _choose(self) -> None:
        session = self._session
        option = self.view.options[session.focus]
        self._drop_view()  # a save needs the room
        self._painter = None
        session.just_held = session.just_held or option.hold
        if isinstance(option.target, str):
            return session.go(option.target, *option.args)
        usual = gc.threshold()
        gc.threshold(min(usual, _COLLECT_IN_AN_ACTION))  # what it makes will last
        try:
            option.target(session, *option.args)
        except NotSaved:
            session.go("shell.notice.unsaved")
        gc.threshold(usual)
