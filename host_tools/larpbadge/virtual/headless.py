"""Virtual badges driven by lines of text, each answered with one line of JSON."""

import json
from collections.abc import Iterable, Sequence
from typing import TextIO

from larpbadge.errors import Refusal
from larpbadge.language import _
from larpbadge.virtual.device import VirtualBadge

_LINES = "press a|b, hold a|b, choose LABEL, wait SECONDS, power off|on, cut N, screen [FILE.png]"
_LONGEST_WAIT = 366 * 24 * 3600


def serve(badge: VirtualBadge, lines: Iterable[str], answers: TextIO) -> None:
    print(json.dumps({"port": badge.port}), file=answers, flush=True)
    for line in lines:
        print(json.dumps(_answer(badge, line)), file=answers, flush=True)


def serve_crowd(badges: Sequence[VirtualBadge], lines: Iterable[str], answers: TextIO) -> None:
    """Each line starts with a badge's number, and that badge answers it."""
    print(json.dumps({"ports": [badge.port for badge in badges]}), file=answers, flush=True)
    numbered = {str(number): badge for number, badge in enumerate(badges, 1)}
    for line in lines:
        number, rest = _first_word(line)
        if number in numbered:
            answer = {"badge": int(number), **_answer(numbered[number], rest)}
        else:
            fix = _("Start the line with a badge's number from 1 to {count}, as in: 1 press a")
            answer = {"error": fix.format(count=len(badges))}
        print(json.dumps(answer), file=answers, flush=True)


def _first_word(line: str) -> tuple[str, str]:
    word, *rest = line.strip().split(maxsplit=1) or [""]
    return word, "".join(rest)


def _answer(badge: VirtualBadge, line: str) -> dict[str, object]:
    problem: dict[str, object] = {}
    try:
        _obey(badge, line)
    except (Refusal, OSError) as error:
        problem = {"error": str(error)}
    look = badge.look()
    return {
        "power": badge.powered,
        "lit": look.lit,
        "screen": look.lines,
        "focus": look.focus,
        "presses": badge.presses,
        "crashes": badge.crashes,
        "faults": badge.faults,
        **problem,
    }


def _obey(badge: VirtualBadge, line: str) -> None:
    verb, rest = _first_word(line)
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
