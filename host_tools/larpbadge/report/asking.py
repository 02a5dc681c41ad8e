"""What a master would want to ask a player about. None of it is proof of anything."""

from collections.abc import Iterator

from larpbadge.game.folder import Game
from larpbadge.gate.console import in_minutes
from larpbadge.language import _
from larpbadge.report.entries import Entry, entry
from larpbadge.report.fights import Fight
from larpbadge.report.moments import Moment

LONG_PAUSE = 600  # seconds
_CLOCK_SLACK = 300  # seconds by which a player may correct the time of day unremarked
_DAY = 24 * 3600
_THROWS = ("reveal", "throw", "line")
_LOSSES = ("lost", "both")
_SKILLED_AID = ("medic", "heal", "recover")

Doubt = tuple[Moment, str]


def _in_fights(fights: list[Fight]) -> Iterator[Doubt]:
    for side in (side for fight in fights for side in fight.sides):
        thrown, result = False, None
        for moment in side.moments:
            event = moment.event
            thrown = thrown or moment.kind in _THROWS or bool(event.get("thrown"))
            if moment.kind == "abandon" and thrown:
                yield moment, _("abandoned after the throw")
            if event.get("corrected") and result in _LOSSES and event.get("result") not in _LOSSES:
                yield moment, _("a lost fight was corrected")
            result = event.get("result", result)


def _pauses(moments: list[Moment]) -> Iterator[Doubt]:
    def doubt(pause: Moment, seconds: int) -> Iterator[Doubt]:
        if seconds >= LONG_PAUSE:
            note = _("paused for {time} with {left} to live")
            time, left = (in_minutes(each) for each in (seconds, pause.event["to_live"]))
            yield pause, note.format(time=time, left=left)

    paused: dict[object, Moment] = {}
    for moment in moments:
        event, key = moment.event, (moment.story, moment.who)
        if moment.kind == "pause" and event.get("to_live") and not event.get("quiet"):
            if "master" not in event and event.get("state") in ("heavy", "coma", "dying"):
                paused[key] = moment
        elif key in paused and (moment.kind == "resume" or "resume" in moment.ops):
            pause = paused.pop(key)
            yield from doubt(pause, event["t"] - pause.event["t"])
    for pause in paused.values():
        read_at = pause.record.holding.read_at
        yield from doubt(pause, read_at - pause.unix if read_at and pause.unix else 0)


def _aid(game: Game, moment: Moment, accepted: set[str]) -> str:
    event = moment.event
    if moment.kind == "treat" and event.get("unpaid"):
        return _("treated with an item that was already spent")
    if moment.kind == "treat" and not event.get("accepted") and str(event.get("pair")) in accepted:
        return _("the helper says it was refused, and the patient's badge took it")
    if moment.kind not in ("help", "action") or "pair" in event:
        return ""
    skilled = bool(event.get("role")) or any(op in _SKILLED_AID for op in moment.ops)
    if skilled and game.flag_aid_without_radio:
        return _("aid without radio")
    return _("healed on their own word") if moment.kind == "help" and "heal" in moment.ops else ""


def _moved_clock(moment: Moment, state: object) -> bool:
    value, shown = moment.event.get("value"), moment.event.get("shown")
    if moment.kind != "time" or not (isinstance(value, int) and isinstance(shown, int)):
        return False
    moved = min((value - shown) % _DAY, (shown - value) % _DAY)
    return moved > _CLOCK_SLACK and state not in (None, "unhurt", "dead")


def _single(game: Game, moments: list[Moment]) -> Iterator[Doubt]:
    accepted = {str(each.event.get("pair")) for each in moments if each.kind in ("help", "action")}
    states: dict[str, object] = {}
    for moment in moments:
        if moment.kind == "withdraw":
            yield moment, _("a wound was withdrawn")
        elif _moved_clock(moment, states.get(moment.who)):
            yield moment, _("the time of day was moved while wounded")
        elif note := _aid(game, moment, accepted):
            yield moment, note
        states[moment.who] = moment.event.get("state", states.get(moment.who))


def to_ask(
    game: Game, moments: list[Moment], fights: list[Fight], monsters: set[str]
) -> list[Entry]:
    found = []
    for moment, note in (*_in_fights(fights), *_pauses(moments), *_single(game, moments)):
        if moment.who not in monsters:
            found.append(entry(moment))
            found[-1].notes.insert(0, note)
    return found
