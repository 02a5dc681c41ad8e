"""What `OwnRules` does when something happens. Only what concerns the rules loads the engine."""

import sys

from micropython import const

from badge.body.state import game_time
from badge.games.own.keys import OWN
from badge.modules import call, unload

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from badge.games.own.body import OwnRules
    from badge.games.own.turn import Turn
    from badge.games.own.types import OwnBody

_ENGINE = const(("badge.games.own.turn", "badge.games.own.steps", "badge.body.wounds"))


def drop_engine() -> None:
    """Before a save, which needs the room."""
    unload([name for name in sys.modules if name not in _ENGINE])


def _turn(rules: "OwnRules", body: "OwnBody", now: int) -> "Turn":
    from badge.games.own.turn import Turn

    turn = Turn(rules.book, rules.character, body, game_time(body, now), rules.inner)
    if rules.is_behind(body):
        turn.adopt(rules.version)
    return turn


def _concerns_us(before: "OwnBody", after: "OwnBody") -> bool:
    """Most wounds do not, so a fight need not find room for the engine."""
    return ("dead" in before) != ("dead" in after) or "watches" in before.get("own", ())


def _run_out(rules: "OwnRules", body: "OwnBody", at: int) -> "Any":
    if not rules.is_behind(body) and at not in body["own"].get("due", {}).values():
        after: "Any" = rules.inner.settle(body, at)
        if not _concerns_us(body, after):
            return after
    turn = _turn(rules, body, at)
    turn.pass_time()
    return turn.done()


def settle(rules: "OwnRules", body: "Any", now: int) -> "Any":
    if rules.is_behind(body):
        due = rules.deadline(body)
        body = _run_out(rules, body, min(due[0], now) if due else now)
    until = game_time(body, now)
    while True:
        due = rules.deadline(body)
        if not due or due[0] > until:
            return rules.inner.settle(body, now)
        body = _run_out(rules, body, due[0])


def apply(rules: "OwnRules", body: "Any", now: int, op: str, detail: "Any") -> "Any":
    if "own" in body or op != OWN:  # the first order brings the seed for the first timers
        body = settle(rules, body, now)
    if op not in (OWN, "stop", "revive"):
        after: "Any" = rules.inner.apply(body, now, op, detail)
        if op in ("pause", "resume"):
            return _postponed(after, game_time(after, now) - game_time(body, now))
        if not _concerns_us(body, after):
            return after
    turn = _turn(rules, body, now)
    if op == OWN:
        turn.obey(detail)
    else:
        turn.suffer(op, detail)
    return turn.done()


def _postponed(body: "Any", seconds: int) -> "Any":
    due = body["own"].get("due")
    if due and seconds:
        body["own"] = dict(body["own"], due={key: due[key] + seconds for key in due})
    return body


def facts(rules: "OwnRules", before: "Any", after: "Any") -> "Any":
    due = rules.deadline(before)
    if due and due[1] != OWN and not _concerns_us(before, after):
        return rules.inner.facts(before, after)
    drop_engine()
    told = call("games.own.told.of_deadline", rules, before, after)
    # A fight may be in progress, and its screen would not unload the rest.
    unload([name for name in sys.modules if not name.startswith("badge.games.own.")])
    return told
