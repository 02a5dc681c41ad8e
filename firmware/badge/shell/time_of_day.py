"""Setting the time of day, which quiet hours follow.

A master may do so at any time. A player is asked once the badge has been off, since most boards
cannot tell for how long.
"""

from micropython import const

from badge.body.quiet import DAY, time_of_day
from badge.screen.view import WARN, View, hold, tap
from badge.screen.words import say
from badge.shell.master import MENU, done, guarded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.session import Session

WORDS = "shell", "master"

_HOUR = const(3600)
_MINUTE = const(60)


def _shown(second: int) -> str:
    return "%d:%02d" % (second // _HOUR, second % _HOUR // _MINUTE)


def _now(session: "Session") -> int:
    return time_of_day(session.state["quiet"], session.settings, session.now)


def doubt(session: "Session") -> View:
    options = [tap("time", "shell.time_of_day.hour"), hold("right", _set)]
    view = View("doubt", options + [tap("menu", "shell.menu.main")], tone=WARN, live=True)
    view.head, view.lines = _shown(_now(session)), [say("doubt")]
    return view


def hour(session: "Session") -> View:
    """The list starts at the badge's own hour, which is seldom far out."""
    now = _now(session)
    hours = [(now // _HOUR + later) % 24 for later in range(24)]
    options = [tap(("hour", each, each), "shell.time_of_day.minute", each) for each in hours]
    view = guarded("time", options)
    view.head, view.lines = _shown(now), [say("which_hour")]
    return view


def minute(session: "Session", hour: int) -> View:
    times = range(hour * _HOUR, (hour + 1) * _HOUR, 5 * _MINUTE)
    return guarded("time", [hold(("text", _shown(second)), _set, second) for second in times])


def _set(session: "Session", second: "int | None" = None) -> None:
    """With no time given, the badge's own is right."""
    was = _now(session)
    second = was if second is None else second
    quiet = session.state["quiet"].copy()
    quiet["utc"] = (quiet["utc"] + second - was) % DAY
    quiet["since"], quiet["boot"] = session.now, session.boot
    if any(entry.route == MENU for entry in session.stack):
        session.record("master", {"quiet": quiet}, action="time", value=second)
        done(session)
    else:
        session.record("time", {"quiet": quiet}, value=second, shown=was)
        session.home()
    session.watch(True)  # quiet hours may have begun or ended
