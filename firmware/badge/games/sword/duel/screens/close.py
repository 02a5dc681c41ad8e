"""What a duel's wounds do to the body. The verdict borrows it, to save RAM with the radio on."""

from badge.body.events import finish_fight
from badge.games.sword.duel import dice, outcome
from badge.games.sword.duel.screens.common import duel_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from badge.games.sword.duel.types import Wound
    from badge.session import Session


def as_suffered(session: "Session", wounds: "list[Wound]") -> "list[Wound]":
    """A light wound is shown as heavy if it will be a second hit, wherever they place theirs."""
    body = session.body
    may_stay_light = set()
    for chosen in outcome.places(wounds) or ("",):
        taken = outcome.placed(wounds, chosen) if chosen else wounds
        light = [place for severity, place in taken if severity == "light"]
        heavy = session.body_rules.apply(body, session.now, "duel", light).get("heavy", ())
        may_stay_light.update([at for at, (_, place) in enumerate(taken) if place not in heavy])
    return [
        (severity if at in may_stay_light else "heavy", place)
        for at, (severity, place) in enumerate(wounds)
    ]


def close(session: "Session", result: str, wounds: "list[Wound]", typed: bool) -> None:
    """Only an end that rests on a `typed` answer or place can be withdrawn, to correct that."""
    duel = duel_of(session)
    ops = outcome.body_events(wounds) + outcome.events_of_ending(duel)
    sheet, theirs = duel["sheet"], duel.get("theirs")
    facts: "dict[str, Any]" = {"terms": duel["terms"], "result": result, "sheet": sheet}
    facts["total"] = dice.total(sheet)
    facts["wounds"] = [":".join(wound) for wound in wounds]
    if theirs:
        facts["theirs"] = dice.total(theirs)
    if ops and "opponent" in duel:
        facts["by"] = duel["opponent"]
    question = duel.copy()
    question["link"] = None  # all has been exchanged
    finish_fight(session, "duel", ops, question if typed else None, **facts)
