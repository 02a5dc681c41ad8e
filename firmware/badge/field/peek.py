"""A lit badge listens for a moment, in case a master's badge is calling.

It sends nothing, and loads nothing more, unless it hears a call. No screen is built meanwhile, and
a radio that has no memory to start is left off: this never restarts the badge.
"""

import time

from micropython import const

from badge.modules import resolve

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

    from badge.system.app import App

_CALL = const(b"LB\x02\x20")  # how a frame with the code `cipher.CALL` begins
_LISTEN_MS = const(300)  # a master's badge calls every 100
_ANSWER_MS = const(2500)
_STEP_MS = const(10)


def _waits(app: "App", began: "Any", milliseconds: int) -> bool:
    """There is time left, and the player has not touched a button."""
    buttons = app.board.buttons
    buttons.poll()
    in_time = time.ticks_diff(time.ticks_ms(), began) < milliseconds
    return in_time and not (buttons.queue or buttons.busy())


def listen(app: "App") -> "Iterator[int]":
    board, session = app.board, app.session
    wanted = session.has_character and session.settings["radio"] and not app.empty
    if not (wanted and board.start_radio() and board.radio):
        return
    began, called = time.ticks_ms(), False
    while not called and _waits(app, began, _LISTEN_MS):
        raw = board.radio.receive()
        if raw is None:
            yield _STEP_MS
        else:
            called = raw.startswith(_CALL)
    changed = False
    if called:
        try:
            for changed in resolve("field.heed.answer")(app):  # noqa: B007
                if not _waits(app, began, _ANSWER_MS):
                    break
                yield _STEP_MS
        except MemoryError:
            pass  # no room beside this screen; there is on the first one
    board.stop_radio()
    if changed:
        app.ui.show()
