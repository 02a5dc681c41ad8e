"""A brief restart that keeps the player's place. Nothing else gives the heap's memory back."""

from badge.drivers import power

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.system.app import App


def in_place(app: "App", with_radio: bool, saved: int) -> None:
    from badge.system.sleep import park

    app.memory["restarted"] = app.awake_until, app.attended
    park(app, 0, with_radio, saved)
    power.restart()


def switch_radio_on(app: "App") -> None:
    session, board, memory = app.session, app.board, app.memory
    restarted = memory.pop("restarted", None)
    if restarted:
        app.awake_until, app.attended = restarted  # this was no power-on, and no laptop's doing
    if board.start_radio() and board.radio:
        app.ui.make_room()
        from badge.radio.link import Link

        session.link = Link(session, board.radio)
    elif restarted and app.parked_with_radio:
        session.no_radio = True
        app.ui.show()
    else:
        in_place(app, True, session.real["n"])  # it then starts first, while the heap is small
