"""The body's terms, times and durations, as the sheets and the report write them."""

import functools
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date, datetime

from badge.screen.terms import replaced, spellings
from larpbadge.game.options import duration_text
from larpbadge.language import NP_, _

Terms = Mapping[str, str]  # each key's name, marked for translation

_renames: ContextVar[list[tuple[str, str]] | None] = ContextVar("renames", default=None)

PLACES = {
    "left_leg": NP_("where a wound is", "left leg"),
    "right_leg": NP_("where a wound is", "right leg"),
    "right_arm": NP_("where a wound is", "right arm"),
    "left_arm": NP_("where a wound is", "left arm"),
    "torso": NP_("where a wound is", "torso"),
    "chosen": NP_("where a wound is", "where the opponent says"),
}
STATES = {
    "unhurt": NP_("a state in the report", "unhurt"),
    "concussed": NP_("a state in the report", "concussed"),
    "light": NP_("a state in the report", "lightly wounded"),
    "heavy": NP_("a state in the report", "heavily wounded"),
    "coma": NP_("a state in the report", "in a coma"),
    "dying": NP_("a state in the report", "dying"),
    "dead": NP_("a state in the report", "dead"),
}
CAUSES = {
    "bleed": NP_("a cause of death", "bled to death"),
    "fade": NP_("a cause of death", "coma, with no help"),
    "finished": NP_("a cause of death", "finished off"),
    "None": NP_("a cause of death", "cause not recorded"),
}
OPS = {
    "scratch": NP_("a wound or help", "scratches"),
    "light": NP_("a wound or help", "light wound"),
    "duel": NP_("a wound or help", "light wounds"),
    "heavy": NP_("a wound or help", "heavy wound"),
    "concussion": NP_("a wound or help", "concussion"),
    "coma": NP_("a wound or help", "coma"),
    "finish": NP_("a wound or help", "finished off"),
    "stun": NP_("a wound or help", "stunned"),
    "come_to": NP_("a wound or help", "came to"),
    "bind": NP_("a wound or help", "bound"),
    "untie": NP_("a wound or help", "untied"),
    "bandage": NP_("a wound or help", "bandage"),
    "medic": NP_("a wound or help", "professional help"),
    "heal": NP_("a wound or help", "healing"),
    "rest": NP_("a wound or help", "rest"),
    "pause": NP_("a wound or help", "pause"),
    "resume": NP_("a wound or help", "end of the pause"),
    "revive": NP_("a wound or help", "revived"),
    "stop": NP_("a wound or help", "clocks stopped"),
    "clock": NP_("a wound or help", "clock set"),
}


@contextmanager
def renaming(pairs: Sequence[Sequence[str]]) -> Iterator[None]:
    """Inside the block, `renamed` and `term` give the game's own words, as the badge does."""
    token = _renames.set(spellings(pairs))
    try:
        yield
    finally:
        _renames.reset(token)


def renamed(text: str) -> str:
    return replaced(text, _renames.get() or [])


def term(terms: Terms, key: object) -> str:
    """A key's name. A key that a later firmware brings stands for itself."""
    return renamed(_(terms[str(key)])) if str(key) in terms else str(key)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−") if number else "0"


def duration(seconds: int) -> str:
    return (duration_text(seconds) if seconds else _("0 s")).replace(" ", "\u00a0")


def local(unix: float | None) -> datetime | None:
    """This computer's local time, or None for what cannot be a time."""
    try:
        return None if unix is None else datetime.fromtimestamp(unix)
    except (ValueError, OverflowError, OSError):
        return None


_written = functools.cache(date.strftime)  # a chronicle has many times, and few days


def day(unix: float | None) -> str:
    time = local(unix)
    return _written(time.date(), _("%Y-%m-%d")) if time else "?"


def clock(unix: float | None) -> str:
    time = local(unix)
    return time.time().isoformat("seconds") if time else "?"


def stamp(unix: float | None) -> str:
    return f"{day(unix)} {clock(unix)[:5]}" if local(unix) else "?"
