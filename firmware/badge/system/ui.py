"""Builds the screen that the player is on, draws it, and works it with the buttons."""

import gc

from badge import modules
from badge.screen import layout, words
from badge.screen.paint import Painter
from badge.screen.style import Style
from badge.session import FIGHT, NIGHT, NotSaved

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.drivers.board import Board
    from badge.screen.style import Op
    from badge.screen.view import View
    from badge.session import Session


class Ui:
    def __init__(self, session: "Session", board: "Board") -> None:
        self._session, self._board = session, board
        self._panel = panel = board.panel()
        self._style = Style(panel.width, panel.height, panel.colour)
        self.painter = Painter(panel, self._style, board.buttons.poll)
        self._modules: "list[str]" = []  # those that built the screen
        self._kept: "tuple[str, ...]" = ()  # what its module asks to keep loaded for the next
        self._in_fight = False  # when the last screen was built
        self._title: "list[Op]" = []
        self._body: "list[Op]" = []
        self._options: "list[Op]" = []
        self._bar = self.shown_at = 0
        self._night: "bool | None" = None  # None while the panel is dark
        self.battery: "int | None" = None  # quarters
        self.master_near = False  # a master's badge has been heard since the panel lit
        self.view: "View"

    def _language(self) -> str:
        session = self._session
        language = session.settings["language"] if session.real["load"] else words.FALLBACK
        steps = session.language_steps
        return words.language_after(language, steps) if steps else language

    def _drop_view(self) -> None:
        """Its options refer to their module, and would keep that in RAM."""
        self.view = None  # type: ignore[assignment]

    def in_fight(self) -> bool:
        stack = self._session.stack
        return len(stack) > 1 and stack[1].route == FIGHT

    def _unload(self) -> None:
        modules.unload(self._kept + modules.WITH_RADIO if self._board.radio else self._kept)
        if self._in_fight or self._board.radio:
            modules.unload_rulesets()

    def make_room(self, for_good: bool = False) -> None:
        """Drop what the next screen can load again; `for_good`, this screen too."""
        if for_good:
            self._drop_view()
        modules.unload()
        modules.unload_rulesets()
        self.painter.use_alphabet("")

    def build(self) -> None:
        """A screen's function returns its view, or the route of another that stands in for it."""
        session, language = self._session, self._language()
        words.rename(session.settings.get("rename", ()) if session.load else ())
        self._drop_view()
        if self._in_fight and not self.in_fight():
            self._modules, self._kept = [], ()
            self._unload()
        self._in_fight = self.in_fight()
        found: "View | str" = session.route
        passed = []
        while isinstance(found, str):
            name, function = modules.split(found)
            if name not in self._modules and name not in passed and name not in modules.RESIDENT:
                self._unload()
            passed.append(name)
            found = self._call(name, function, language)
        self.view, self._modules = found, passed
        self._kept = getattr(modules.load(name), "KEEP", ())
        if self.master_near and len(session.stack) == 1:
            modules.call("field.screens.offer", session, found, False)
        if self._board.radio:  # while the radio is on, RAM is scarcer than time
            modules.unload_rulesets()
        if session.focus >= len(found.options):
            session.focus = 0

    def _call(self, name: str, function: str, language: str) -> "View | str":
        module = modules.load(name)
        if hasattr(module, "WORDS"):
            words.use(language, *module.WORDS)
        return getattr(module, function)(self._session, *self._session.top.args)

    def _tag(self) -> "tuple[str, int]":
        """The right end of the title bar, and the bar's colour."""
        session, style = self._session, self._style
        left = session.alarm_in()
        if session.practice is not None:
            return words.common("practice"), style.practice
        urgent = left is not None and left <= session.settings["warn_before"]
        paper = style.alarm if urgent else style.bar
        if self.view.stamp:
            number, at, boot = self.view.stamp
            age = words.span(session.now - at)
            if boot != session.boot:
                age = ">" + age  # after a restart the badge cannot know how long it was off
            return words.common("stamp", number, age, number, age), paper
        if left is not None and urgent:
            return words.clock(max(0, left)), paper
        if self.battery == 0 and not self.view.tag:
            return words.common("low_battery"), paper
        return self.view.tag, paper

    def _lay_title(self) -> None:
        self.shown_at = self._session.now
        tag, paper = self._tag()
        self._title = layout.title(self._style, self.view.title, tag, self.battery, paper)

    def _lay_options(self, nudge: bool = False) -> None:
        session = self._session
        self._options = layout.options(
            self._style, self.view, session.focus, nudge, len(session.stack) > 1
        )

    def _paint(self) -> None:
        ops = self._title + self._body + self._options + layout.progress(self._style, self._bar)
        # With the radio on, no alphabet is kept: every glyph is read from flash.
        self.painter.use_alphabet("" if self._board.radio else words.alphabet)
        self.painter.show(ops, self._night is None)
        night = self._session.prefers(NIGHT)
        if night != self._night:
            self._panel.light(night)
            self._night = night

    def show(self) -> None:
        if self._night is None:
            self._panel.wake()
        self.build()
        view = self.view
        self._lay_title()
        self._body = [] if view.is_list() else layout.body(self._style, view)
        view.figure = view.figure and view.figure[:1]  # its data are in the ops now
        self._lay_options()
        self._paint()

    def relight(self) -> None:
        """Something else has drawn on the panel, at full brightness."""
        self._night = False
        self.show()

    def darken(self) -> None:
        """The next glance must find no secret, and the first screen its first item."""
        self._panel.sleep()
        self._night, self._bar = None, 0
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

    def holding(self, eighths: int) -> None:
        if eighths != self._bar:
            self._bar = eighths
            self._paint()

    def press(self, button: str) -> None:
        """Tap A: next. Tap B: choose. Hold A, or a third button: back. Hold B: confirm."""
        session = self._session
        self._bar = 0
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
        session.just_held = session.just_held or option.hold
        if isinstance(option.target, str):
            return session.go(option.target, *option.args)
        try:
            option.target(session, *option.args)
        except NotSaved:
            session.go("shell.notice.unsaved")
