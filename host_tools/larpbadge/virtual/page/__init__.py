"""The web page on which virtual badges are played. While it is served, their time is real."""

import base64
import io
import signal
import threading
import webbrowser
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from larpbadge import language
from larpbadge.errors import Refusal
from larpbadge.language import _
from larpbadge.loopback import LocalPage
from larpbadge.virtual.device import TAP, VirtualBadge
from larpbadge.virtual.page.words import words

_LONGEST_SKIP = 24 * 3600
_RELEASE = 0.06


class BadgePage(LocalPage):
    """The badges must share one world."""

    def __init__(self, badges: Mapping[str, VirtualBadge], port: int = 0) -> None:
        self._names, self._badges = list(badges), list(badges.values())
        self._world = self._badges[0].world
        self._down: dict[tuple[int, str], float] = {}
        self._pictures: dict[int, tuple[object, str]] = {}
        with self._world.turn():
            self._world.live = True
        calls = {
            "about": self._about,
            "state": self._state,
            "button": self._button,
            "power": self._power,
            "skip": self._skip,
            "part": self._part,
        }
        super().__init__(Path(__file__).parent, calls, port)

    def close(self) -> None:
        super().close()
        with self._world.turn():
            self._world.live = False

    def _about(self, _: dict[str, Any]) -> object:
        badges = [
            {
                "name": name,
                "board": badge.board["name"],
                "port": badge.port,
                "width": badge.panel.width,
                "height": badge.panel.height,
                "buttons": list(badge.core.buttons.pins),
            }
            for name, badge in zip(self._names, self._badges, strict=True)
        ]
        return {"language": language.current(), "words": words(), "badges": badges}

    def _state(self, _: dict[str, Any]) -> object:
        with self._world.turn(timed=True):
            return {
                "seconds": int(self._badges[0].now),
                "parted": self._world.air.parted,
                "badges": [self._describe(number) for number in range(len(self._badges))],
            }

    def _describe(self, number: int) -> object:
        badge = self._badges[number]
        key = badge.panel.version, badge.lit
        if self._pictures.get(number, (None,))[0] != key:
            png = io.BytesIO()
            badge.image().save(png, "PNG", compress_level=1)
            self._pictures[number] = key, base64.b64encode(png.getvalue()).decode()
        return {
            "picture": "data:image/png;base64," + self._pictures[number][1],
            "brightness": badge.panel.brightness,
            "texts": badge.core.runner.look(judge=False).lines,
            "state": badge.activity,
            "led": bool(badge.blinks and badge.blinks[-1][1]),
            "crash": badge.tracebacks[-1] if badge.tracebacks else "",
        }

    def _badge(self, asked: dict[str, Any]) -> VirtualBadge:
        return self._badges[_whole(asked, "badge", len(self._badges) - 1)]

    def _button(self, asked: dict[str, Any]) -> None:
        """A mouse can click faster than any finger, so a press is drawn out to a tap's length."""
        badge, button = self._badge(asked), str(asked.get("button"))
        key = asked["badge"], button
        with self._world.turn():
            if asked.get("down") and key not in self._down:
                badge.down(button)
                self._down[key] = badge.now
            elif not asked.get("down") and key in self._down:
                badge.wait(max(0, self._down.pop(key) + TAP - badge.now), settle=False)
                badge.up(button, settle=False)
                badge.wait(_RELEASE, settle=False)

    def _power(self, asked: dict[str, Any]) -> None:
        self._badge(asked).power(bool(asked.get("on")), settle=False)

    def _skip(self, asked: dict[str, Any]) -> None:
        self._badges[0].wait(_whole(asked, "seconds", _LONGEST_SKIP))

    def _part(self, asked: dict[str, Any]) -> None:
        with self._world.turn():
            self._world.air.parted = bool(asked.get("parted"))


def _whole(asked: dict[str, Any], key: str, most: int) -> int:
    value = asked.get(key)
    if type(value) is not int or not 0 <= value <= most:
        raise Refusal(_("{key} must be from 0 to {most}.").format(key=key, most=most))
    return value


def show(badges: Mapping[str, VirtualBadge], browser: bool) -> None:
    """Serve the page until Ctrl-C."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that folders are tidied
    with BadgePage(badges) as page:
        for name, badge in badges.items():
            print(f"{name}: --port {badge.port}")
        print(
            _("Play at {url} (Ctrl-C stops it)").format(url=page.url),
            flush=True,
        )
        if browser:
            threading.Thread(target=webbrowser.open, args=(page.url,), daemon=True).start()
        try:
            while not threading.Event().wait(1):
                with next(iter(badges.values())).world.turn(timed=True):
                    pass  # time goes on with no tab open
        except KeyboardInterrupt:
            print()
