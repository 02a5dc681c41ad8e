"""Builds the screen that the player is on, draws it, and works it with the buttons."""

import gc

from badge.modules import unload
from badge.screen import layout, words
from badge.screen.paint import Painter
from badge.screen.style import Style
from badge.session import NIGHT, OTHER_LANGUAGE, NotSaved

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    from badge.screen.style import Op
    from badge.screen.view import View
    from badge.session import Session


class Ui:
    def __init__(self, session: "Session", panel: "Any", between: "Callable[[], None]") -> None:
        self._session, self._panel = session, panel
        self._style = Style(panel.width, panel.height, panel.colour)
        self.painter = Painter(panel, self._style, between)
        self._flow = ""
        self._title: "list[Op]" = []
        self._body: "list[Op]" = []
        self._options: "list[Op]" = []
        self._bar = 0
        self._night: "bool | None" = None  # None while the panel is dark
        self.battery: "int | None" = None  # quarters
        self.view: "View"

    def _language(self) -> str:
        session = self._session
        language = session.settings["language"] if session.real["load"] else "en"
        if session.prefers(OTHER_LANGUAGE):
            return "en" if language == "ru" else "ru"
        return language

    def build(self) -> None:
        """A screen's function returns its view, or the route of another that stands in for it."""
        session = self._session
        found, args, _ = session.stack[-1]
        while isinstance(found, str):
            flow, screen = found.rsplit(".", 1)
            if flow not in (self._flow, "shell.home"):
                self.view = None  # type: ignore[assignment]
                unload()
                self._flow = flow
            module = __import__("badge." + flow, None, None, (screen,))
            if flow == self._flow:
                words.use(self._language(), *module.WORDS)
            found = getattr(module, screen)(session, *args)
        self.view = found
        if session.focus >= len(found.options):
            session.stack[-1][2] = 0

    def _tag(self) -> "tuple[str, int]":
        """The right end of the title bar, and the bar's colour."""
        session, style, stamp = self._session, self._style, self.view.stamp
        left = session.due_in()
        if session.practice is not None:
            return words.common("practice"), style.practice
        urgent = left is not None and left <= session.settings["warn_before"]
        paper = style.alarm if urgent else style.bar
        if stamp:
            # After a restart the badge cannot know how long it was off.
            unsure = stamp[2] != session.mark.get("boot", 0)
            age = ">" * unsure + words.span(session.now - stamp[1])
            return words.common("stamp", stamp[0], age, stamp[0], age), paper
        if left is not None and urgent:
            return words.clock(max(0, left)), paper
        if self.battery == 0 and not self.view.tag:
            return words.common("low_battery"), paper
        return self.view.tag, paper

    def _lay_title(self) -> None:
        tag, paper = self._tag()
        self._title = layout.title(self._style, self.view.title, tag, self.battery, paper)

    def _lay_options(self, nudge: bool = False) -> None:
        self._options = layout.options(self._style, self.view, self._session.focus, nudge)

    def _paint(self) -> None:
        ops = self._title + self._body + self._options + layout.progress(self._style, self._bar)
        self.painter.show(ops, self._night is None)
        night = self._session.prefers(NIGHT)
        if night != self._night:
            self._panel.light(night)
            self._night = night

    def show(self) -> None:
        if self._night is None:
            self._panel.wake()
        self.view = None  # type: ignore[assignment]
        self.build()
        view = self.view
        self._lay_title()
        self._body = (
            layout.body(self._style, view) if view.head or view.lines or view.figure else []
        )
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
        while self.view.secret and len(session.stack) > 1:
            session.back()
            self.build()
        if len(session.stack) == 1 or self.view.stamp:
            session.stack[-1][2] = 0
        self._flow = ""  # so that waking unloads what sleep needed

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
            session.stack[-1][2] = (session.focus + 1) % len(self.view.options)
        elif button not in "bB":
            session.back()
        nudge = button == "b" and self._needs_hold()
        if nudge or button == "a" and not self.view.follows:
            self._lay_options(nudge)
            return self._paint()
        if button != "a":
            gc.collect()  # or what lives on is scattered, until no gap holds a module
        if button in "bB":
            self._choose()
        self.show()

    # These have frames of their own, so that no stale pointer keeps the last flow in RAM.

    def _needs_hold(self) -> bool:
        return self.view.options[self._session.focus][1]

    def _choose(self) -> None:
        session = self._session
        _, _, target, args = self.view.options[session.focus]
        self.view = None  # type: ignore[assignment]  # a save needs the room
        if isinstance(target, str):
            return session.go(target, *args)
        try:
            target(session, *args)
        except NotSaved:
            session.go("shell.notice.unsaved")
