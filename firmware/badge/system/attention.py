"""The battery, and which screen a player finds when the panel lights."""

from micropython import const

from badge.drivers import power
from badge.session import HOME, StackEntry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.system.app import App

_PRACTICE_ENDS = const(180)  # seconds in the dark
_EMPTY_MV = const(3300)
_REGAINED_MV = const(200)
_QUARTERS_MV = const((3550, 3700, 3800, 3950))


def read_battery(app: "App") -> None:
    millivolts = power.millivolts(app.board.profile.get("battery"))
    # A resting cell regains a little, and only charging should start the game again.
    least = _EMPTY_MV + app.memory.pop("empty", 0)
    app.empty = millivolts is not None and millivolts < least
    if app.empty:
        app.memory["empty"] = _REGAINED_MV
    app.battery = None if millivolts is None else sum(millivolts >= q for q in _QUARTERS_MV)


def each_minute(app: "App") -> None:
    app.battery_read_at, app.memory["faults"] = app.session.now, 0
    was_empty = app.empty
    read_battery(app)
    if app.lit:
        app.ui.battery = app.battery
        app.wants_light = app.empty != was_empty


def choose_screen(app: "App", by_player: bool) -> None:
    """For a panel that is about to light."""
    session = app.session
    dozing = session.now < app.doze_until
    dark_for = session.now - app.memory.pop("dark_at", session.now)
    if app.empty or app.trouble:
        session.stack = [StackEntry("shell.notice.empty" if app.empty else app.trouble)]
    elif session.stack[0].route != HOME:
        session.home()  # the battery was empty, and has been charged
    elif "restarted" in app.memory or dozing:
        pass  # the player is still at this screen
    elif session.alarm_in() is not None:
        session.practise(None)
        session.home()  # whoever picks up the badge of the wounded needs the first screen
    elif session.practice is not None and dark_for >= _PRACTICE_ENDS:
        session.practise(None)  # or a real wound would be entered into a forgotten Practice
        session.jump("shell.notice.practice_over")
    elif by_player and app.battery == 0 and session.now >= app.memory.get("battery", 0):
        session.go("shell.battery.low")
