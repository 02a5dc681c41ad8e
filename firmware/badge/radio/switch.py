"""Starting the radio, through a brief restart if the heap has taken its memory."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App


def switch_on(app: "App") -> None:
    session, board, memory = app.session, app.board, app.memory
    if board.radio or board.start_radio():
        from .link import Link

        session.link = Link(session, board.radio)
    elif not memory.get("restarted"):
        from ..drivers.power import restart
        from ..sleep import park

        memory["restarted"] = True
        park(app, 0)
        restart()  # the radio then starts first thing, while the heap is small
    else:
        session.no_radio = True
        app.ui.show()
    memory["restarted"] = False
