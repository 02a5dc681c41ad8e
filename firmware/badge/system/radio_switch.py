"""Starting the radio, through a brief restart: that gives Wi-Fi its memory and empties the heap."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.system.app import App


def switch_on(app: "App") -> None:
    session, board, memory = app.session, app.board, app.memory
    restarted = memory.pop("restarted", None)
    if restarted:
        app.awake_until, app.attended = restarted  # this was no power-on, and no laptop's doing
    if app.parked_with_radio and board.start_radio() and board.radio:
        from badge.radio.link import Link

        session.link = Link(session, board.radio)
    elif restarted and app.parked_with_radio:
        session.no_radio = True
        app.ui.show()
    else:
        app.restart(True, session.real["n"])
