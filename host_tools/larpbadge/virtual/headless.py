"""A virtual badge driven by lines of text, each answered with one line of JSON."""

import json
from collections.abc import Iterable
from typing import TextIO

from larpbadge.errors import Refusal
from larpbadge.language import _
from larpbadge.virtual.device import VirtualBadge

_LINES = "press a|b, hold a|b, choose LABEL, wait SECONDS, power off|on, cut N, screen [FILE.png]"
_LONGEST_WAIT = 366 * 24 * 3600


def serve(badge: VirtualBadge, lines: Iterable[str], answers: TextIO) -> None:
    print(json.dumps({"port": badge.port}), file=answers, flush=True)
    for line in lines:
        problem = {}
        try:
            _obey(badge, line)
        except (Refusal, OSError) as error:
            problem = {"error": str(error)}
        look = badge.look()
        answer = {
            "power": badge.powered,
            "lit": look.lit,
            "screen": look.lines,
            "focus": look.focus,
            "presses": badge.presses,
            "crashes": badge.crashes,
            "faults": badge.faults,
        }
        print(json.dumps(answer | problem), file=answers, flush=True)


def _obey(badge: VirtualBadge, line: str) -> None:
    verb, rest = (*line.strip().split(maxsplit=1), "", "")[:2]
    if verb in ("press", "hold") and rest:
        (badge.press if verb == "press" else badge.hold)(rest.lower())
    elif verb == "choose" and rest:
        badge.choose(rest)
    elif verb == "wait":
        badge.wait(_number(rest, float, _LONGEST_WAIT))
    elif verb == "power" and rest in ("on", "off"):
        badge.power(rest == "on")
    elif verb == "cut":
        badge.cut(int(_number(rest, int, 10**9)))
    elif verb == "screen" and "\0" not in rest:
        badge.wait(0)
        if rest:
            badge.image().save(rest, "PNG")
    else:
        raise Refusal(
            _("{line!r} is not understood. The lines are: {lines}").format(
                line=line.strip(), lines=_LINES
            )
        )


def _number(text: str, kind: type[int] | type[float], most: int) -> float:
    try:
        if 0 <= kind(text) <= most:
            return kind(text)
    except ValueError:
        pass
    raise Refusal(_("{text!r} is not a number from 0 to {most}.").format(text=text, most=most))
