"""The main loop: time, buttons, the radio, and when to be lit, awake or asleep."""

import time

from micropython import const

from badge.drivers.buttons import HOLD_MS
from badge.modules import call, resolve
from badge.session import NotSaved
from badge.system.app import USB_AWAKE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator

    from badge.system.app import App

RESIDENT = True

_MASTERS_VISIT = const("field.screens.visited")
_STEP_MS = const(10)
_LIT_MS = const(10_000)
_RESULT_MS = const(30_000)
_TAP_MS = const(250)  # a longer press shows the bar that fills until it is a hold
_PEEK_EVERY = const(3)  # seconds
_BATTERY_EVERY = const(60)  # seconds


def steps(app: "App") -> "Iterator[int]":
    """After each pass it yields the milliseconds to wait. Only the chip's sleep blocks."""
    print("larpbadge ready")
    app.session.now = -1  # so that the first pass begins a second
    while True:
        second, saved = app.session.now, app.session.real["n"]
        try:
            _step(app)
            if app.session.request:
                yield from call("system.requests.serve", app)
            if _peeks(app, second):
                app.ui.make_room()
                yield from call("field.peek.listen", app)
            if app.lit or app.board.radio:
                _radio(app)
            elif app.session.now >= app.awake_until and not app.board.buttons.busy():
                yield _rest(app)
                continue
        except MemoryError:
            _find_room(app, saved)
            raise
        yield _STEP_MS


def _find_room(app: "App", saved: int) -> None:
    """A brief restart empties a heap that has no gap left. It is a fault if that does not help."""
    place = [saved, app.session.route]
    if app.lit and app.memory.get("cramped") != place:
        app.memory["cramped"], with_radio = place, bool(app.board.radio)
        app.session.link = None
        app.ui.make_room(for_good=True)
        app.restart(with_radio, saved)


def _step(app: "App") -> None:
    session, buttons = app.session, app.board.buttons
    app.dog.feed()
    app.clock.tick()
    if session.now != app.clock.seconds:
        session.now = app.clock.seconds
        if session.now - app.battery_read_at >= _BATTERY_EVERY:
            call("system.attention.each_minute", app)
        # New rules are taken up, and deadlines told, once a master's visit is over.
        if not app.empty and not (app.lit and session.route == _MASTERS_VISIT):
            _watch(app)
    if app.board.usb_spoke():
        app.awake_until = session.now + USB_AWAKE
    buttons.poll()
    if app.wants_light or buttons.touched and not app.lit:
        app.light(app.by_player or buttons.touched)
        app.wants_light = app.by_player = False
    elif app.lit:
        _attend(app)


def _watch(app: "App") -> None:
    """Deadlines, the warning before each, and the checkpoint while one is coming."""
    session = app.session
    try:
        passed = session.watch(app.attended)
    except NotSaved:
        passed = False  # the screens still show the body as the rules say
    left = session.due_in()
    if left is not None and app.checkpoint_in(left) <= 0:
        app.checkpoint()
    left, warns = session.alarm_in(), False
    if left is not None:
        due = session.now + left
        warns = 0 < left <= session.settings["warn_before"] and app.memory.get("warned") != due
        if warns:
            app.memory["warned"] = due
    if passed or warns:
        call("system.alarm.tell", app, passed)


def _attend(app: "App") -> None:
    buttons, ui = app.board.buttons, app.ui
    shows_result = ui.view.stamp or ui.view.slow
    stays_lit = _RESULT_MS * (ui.view.slow or 1) if shows_result else _LIT_MS
    if buttons.queue:
        button = buttons.queue.pop(0)
        app.attended = True
        app.roller.stir(buttons.noise * 100_003 + app.session.real["n"])
        if not app.empty:
            ui.press(button)
        app.idle_since = time.ticks_ms()
    elif buttons.busy():
        ui.holding(buttons.held * 8 // HOLD_MS if buttons.held > _TAP_MS else 0)
    elif time.ticks_diff(time.ticks_ms(), app.idle_since) >= stays_lit:
        resolve("system.sleep.darken")(app)
    elif ui.shown_at != app.session.now:  # also a second that began during a press
        ui.second()


def _peeks(app: "App", last_second: int) -> bool:
    """A lit badge that is left alone outside a fight listens now and then for a master's badge."""
    session = app.session
    if session.now == last_second or not app.lit or app.board.radio or app.ui.view.radio:
        return False
    idle = time.ticks_diff(time.ticks_ms(), app.idle_since) // 1000
    return idle > 0 and idle % _PEEK_EVERY == 0 and not app.ui.in_fight()


def _radio(app: "App") -> None:
    session, link = app.session, app.session.link
    if not (app.lit and (app.needs_radio() or link and link.parting())):
        app.board.stop_radio()
        session.link, session.no_radio = None, False
        if app.lit and len(session.stack) == 1 and session.has_character:
            app.parked_with_radio = False  # the next job gets an empty heap of its own
    elif link:
        _converse(app)
    elif not session.no_radio:
        resolve("system.radio_switch.switch_on")(app)


def _converse(app: "App") -> None:
    session = app.session
    try:
        changed = session.link.work(time.ticks_ms(), app.ui.view.radio)
        moved = session.link.moved
    except NotSaved:
        changed = moved = session.route != "shell.notice.unsaved"
        if moved:
            session.go("shell.notice.unsaved")
    if changed:
        if moved:
            app.board.buttons.forget()  # a press meant for the screen that has just gone
            app.idle_since = time.ticks_ms()
        if not session.link.talk:  # it has ended itself, and the next screen needs the room
            if not session.link.fight():
                app.board.stop_radio()
            session.link = None
        app.ui.show()


def _rest(app: "App") -> int:
    from badge.system.sleep import rest

    return 0 if rest(app) else _STEP_MS
