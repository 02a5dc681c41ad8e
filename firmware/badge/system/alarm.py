"""Tells the player that a deadline is near, or has passed."""

from micropython import const

from badge.drivers.alert import alert
from badge.modules import resolve
from badge.session import HOME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.system.app import App

_MASTERS_MENU = const("shell.master.menu")


def tell(app: "App", passed: bool) -> None:
    session = app.session
    if app.lit and _keeps_its_screen(app):
        app.ui.show()
    elif passed or not app.lit or session.practice is not None:
        session.practise(None)
        session.home()
        app.light(app.attended)
    alert(app.board.profile, session.settings["sound"])


def _keeps_its_screen(app: "App") -> bool:
    session = app.session
    if any(entry.route == _MASTERS_MENU for entry in session.stack):
        return True  # a master at work would need another code to get back
    # A first screen that is only the menu has nothing to say that is worth leaving a fight for.
    fighting = session.practice is None and app.ui.in_fight()
    return fighting and resolve(HOME)(session) == "shell.menu.main"
