"""The desk: the masters' page for the whole job, served to this computer alone."""

from collections.abc import Sequence
from pathlib import Path
from typing import Self

from flask import Flask
from jinja2 import StrictUndefined

from larpbadge.desk.frame import frame
from larpbadge.desk.views import (
    backup,
    boards,
    cast,
    chronicle,
    editor,
    games,
    manual,
    odds,
    overview,
    paper,
    settings,
    trying,
)
from larpbadge.desk.workplace import Workplace
from larpbadge.loopback import LocalPage, PortTaken

# With the same port on every run, a tab that was left open finds the desk again.
USUAL_PORT = 28740

_STATIC = Path(__file__).parent / "static"
_VIEWS = (
    games,
    overview,
    cast,
    settings,
    editor,
    odds,
    trying,
    boards,
    paper,
    chronicle,
    backup,
    manual,
)


class Desk:
    """With `http_port` None it takes the usual port, or any free one if that is taken."""

    def __init__(
        self,
        folder: Path | None = None,
        named: Sequence[str] = (),
        board: str | None = None,
        oled: str | None = None,
        http_port: int | None = 0,
    ) -> None:
        self._workplace = Workplace(named, board, oled)
        if folder:
            self._workplace.open(folder)
            self._workplace.start_work()
        try:
            self.page = self._serve(USUAL_PORT if http_port is None else http_port)
        except PortTaken:
            if http_port is not None:
                self._workplace.close()
                raise
            self.page = self._serve(0)

    def _serve(self, port: int) -> LocalPage:
        return LocalPage(_STATIC, {}, port, self._add_views)

    def _add_views(self, app: Flask) -> None:
        app.config["WORKPLACE"] = self._workplace
        app.json.sort_keys = False  # type: ignore[attr-defined]
        app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True}
        app.register_blueprint(frame)
        for module in _VIEWS:
            app.register_blueprint(module.view)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.page.close()
        self._workplace.close()
