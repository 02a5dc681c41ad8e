"""The kinds of setting: how a value is read from TOML, written back, and shown in a form."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from larpbadge.language import _
from larpbadge.tables.mistakes import Mistake
from larpbadge.tables.text import clean, fold, quote
from larpbadge.tables.values import Words, whole_number, yes_or_no
from larpbadge.tables.words import Term

Value = str | int | bool

LONGEST_TIME = 72 * 3600
_SECONDS_IN = {"hour": 3600, "minute": 60, "second": 1}
_UNITS = {
    "hour": Term("a unit of time", "h|hr|hour|hours"),
    "minute": Term("a unit of time", "min|m|mins|minute|minutes"),
    "second": Term("a unit of time", "s|sec|secs|second|seconds"),
}
_ON_OFF = {"yes": Term("a switch", "on"), "no": Term("a switch", "off")}
_AUTO = Term("a time left to the rules", "auto")
_NUMBER_AND_UNIT = r"([0-9]{1,7}(?:[.,][0-9]{1,2})?) ?([^\W\d]+)\.? ?"


def as_toml(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)


def misfit(value: object, wanted: str) -> Mistake:
    shown = quote(value if isinstance(value, str) else as_toml(value))
    return Mistake(_("{value} does not fit. Write {wanted}.").format(value=shown, wanted=wanted))


def _on_or_off(text: str) -> str | None:
    return yes_or_no(text) or Words(_ON_OFF, {}).get(text)


def seconds_in(unit: str) -> int:
    """0 for a word that is no unit of time."""
    return _SECONDS_IN.get(Words(_UNITS, {}).get(unit) or "", 0)


def duration_text(seconds: int) -> str:
    if not seconds:
        return _("off")
    if seconds % 60:
        return _("{seconds} s").format(seconds=seconds)
    return _("{minutes} min").format(minutes=seconds // 60)


class Kind:
    form = "text"  # its field in a form: text, switch, choice, number or duration

    def read(self, value: object) -> Value | None:
        """The value of what TOML holds; None leaves the default. Raises Mistake."""
        raise NotImplementedError

    def show(self, value: Value) -> Value:
        """What to write in TOML for a value."""
        return value

    def show_default(self, default: Value) -> Value:
        return self.show(default)


class Text(Kind):
    def read(self, value: object) -> str:
        if not isinstance(value, str):
            raise misfit(value, _('text in "quotes"'))
        return value.strip()


class Line(Text):
    """Text that is shown to people."""

    def read(self, value: object) -> str:
        return clean(super().read(value))


class CodePage(Text):
    def read(self, value: object) -> str:
        name = super().read(value)
        try:
            if name and len(b"\xe0\xe1".decode(name, "replace")) != 2:
                raise LookupError(name)
        except (LookupError, ValueError):
            raise misfit(value, _('"", or a code page such as "cp1251"')) from None
        return name


class Switch(Kind):
    form = "switch"

    def read(self, value: object) -> bool:
        if meaning := _on_or_off(str(value)):
            return meaning == "yes"
        raise misfit(value, _("true or false"))

    def show_default(self, default: Value) -> bool:
        return bool(default)  # one that stays on the laptop has none


@dataclass(frozen=True)
class Choice(Kind):
    find_choices: Callable[[], Sequence[str]]
    label: Callable[[str], str] = str  # of a choice, in a form
    form = "choice"

    @property
    def choices(self) -> Sequence[str]:
        return self.find_choices()

    def read(self, value: object) -> str:
        choices = self.choices
        for choice in choices:
            if fold(str(value)) == fold(choice):
                return choice
        raise misfit(value, _("one of: {listed}").format(listed=", ".join(map(as_toml, choices))))


def one_of(*choices: str) -> Choice:
    return Choice(lambda: choices)


def labelled(messages: Mapping[str, str]) -> Choice:
    """A choice of the keys, each shown as its message."""
    return Choice(lambda: list(messages), lambda choice: _(messages[choice]))


@dataclass(frozen=True)
class Number(Kind):
    low: int
    high: int
    form = "number"

    def read(self, value: object) -> int:
        return whole_number(str(value), self.low, self.high)


def duration(value: object) -> int:
    """Seconds. A bare number other than 0 is refused: it could as well be minutes."""
    written = fold(str(value))
    if _on_or_off(written) == "no":
        return 0
    whole = re.fullmatch(f"(?:{_NUMBER_AND_UNIT})+", written)
    parts = re.findall(_NUMBER_AND_UNIT, written) if whole else []
    if not parts or not all(seconds_in(unit) for count, unit in parts):
        raise misfit(
            value, _('a time with its unit, in quotes: "15 min", "30 s", "1 h 30 min" or "off"')
        )
    seconds = round(sum(float(count.replace(",", ".")) * seconds_in(unit) for count, unit in parts))
    if seconds > LONGEST_TIME:
        raise misfit(value, _('"72 h" at most, or "off"'))
    return seconds


@dataclass(frozen=True)
class Duration(Kind):
    may_be_off: bool = True
    form = "duration"

    def read(self, value: object) -> int | None:
        seconds = duration(value)
        if not (seconds or self.may_be_off):
            raise misfit(value, _('"1 s" at least'))
        return seconds

    def show(self, value: Value) -> str:
        return duration_text(int(value))


class DurationOrAuto(Duration):
    """A time whose default follows the game's rule sets, even when they change."""

    def read(self, value: object) -> int | None:
        return None if fold(str(value)) in map(fold, _AUTO.spellings()) else duration(value)

    def show_default(self, default: Value) -> str:
        return _AUTO.label()


@dataclass(frozen=True)
class Setting:
    """A top-level key of game.toml. `title` and `about` are messages, to be translated."""

    key: str
    kind: Kind
    title: str
    about: str
    ruling: bool = False  # the rules are silent or unclear, and the default is our choice


@dataclass(frozen=True)
class Section:
    title: str
    settings: tuple[Setting, ...]
