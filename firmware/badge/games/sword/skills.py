"""The sword level and the feints, as a master changes them."""

from micropython import const

from badge.games.sword.levels import LEVELS, feints_for
from badge.screen.view import View, hold, tap
from badge.screen.words import say
from badge.shell.master import grant, guarded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.screen.view import Option
    from badge.session import Session
    from badge.store.types import Character

    class Fencer(Character):
        level: str | None
        feints: dict[str, int]


WORDS = "games/sword", "master"

_MOST_FEINTS = const(9)


def _fencer(session: "Session") -> "Fencer":
    return session.character  # type: ignore[return-value]


def grants(session: "Session") -> "list[Option]":
    fencer = _fencer(session)
    options = [tap("level", "games.sword.skills.level")]
    for feint in feints_for(fencer["level"]):
        label = "count", say("feint_" + feint), fencer["feints"].get(feint, 0)
        options.append(tap(label, "games.sword.skills.feints", feint))
    return options


def level(session: "Session") -> View:
    options = [
        hold(("text", say("level_" + (level or "none"))), _set_level, level)
        for level in (None,) + LEVELS
    ]
    return guarded("level", options)


def _set_level(session: "Session", level: "str | None") -> None:
    """A level that has no such feints takes them away."""
    owned = _fencer(session)["feints"]
    kept = {feint: owned[feint] for feint in feints_for(level) if owned.get(feint)}
    grant(session, "level", level, {"level": level, "feints": kept})


def feints(session: "Session", feint: str) -> View:
    numbers = range(_MOST_FEINTS + 1)
    view = guarded("feints", [hold(("text", str(n)), _set_feint, feint, n) for n in numbers])
    view.head, view.lines = say("feint_" + feint), [say("feints")]
    return view


def _set_feint(session: "Session", feint: str, number: int) -> None:
    owned = _fencer(session)["feints"].copy()
    owned[feint] = number
    grant(session, feint, number, {"feints": {name: owned[name] for name in owned if owned[name]}})
