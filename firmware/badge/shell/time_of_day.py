"""A master sets the time of day, which quiet hours follow. A power cut or drift puts it out."""

from badge.body.quiet import DAY, time_of_day
from badge.screen.view import View, hold, tap
from badge.screen.words import say
from badge.shell.master import done, guarded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.session import Session

WORDS = "shell", "master"

_HOUR, _MINUTE = 3600, 60


def _shown(second: int) -> str:
    return "%d:%02d" % (second // _HOUR, second % _HOUR // _MINUTE)


def _now(session: "Session") -> int:
    return time_of_day(session.state["quiet"], session.settings, session.now)


def hour(session: "Session") -> View:
    """The list starts at the badge's own hour, which is seldom far out."""
    now = _now(session)
    hours = [(now // _HOUR + later) % 24 for later in range(24)]
    options = [tap(("hour", each), "shell.time_of_day.minute", each) for each in hours]
    view = guarded("time", options)
    view.head, view.lines = _shown(now), [say("which_hour")]
    return view


def minute(session: "Session", hour: int) -> View:
    times = range(hour * _HOUR, (hour + 1) * _HOUR, 5 * _MINUTE)
    return guarded("time", [hold(("text", _shown(second)), _set, second) for second in times])


def _set(session: "Session", second: int) -> None:
    quiet = session.state["quiet"].copy()
    quiet["utc"], quiet["since"] = (quiet["utc"] + second - _now(session)) % DAY, session.now
    session.record("master", {"quiet": quiet}, action="time", value=second)
    done(session)
