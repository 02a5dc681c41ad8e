"""Checks of a JSON value's form. Each raises a Refusal that says where it is and what to write."""

import json
from collections.abc import Callable, Sequence
from typing import Any

from larpbadge.errors import Refusal
from larpbadge.language import _

Check = Callable[[Any, str], None]  # the value as parsed, and its path in the case

MOST = 1_000_000_000


def need(holds: object, where: str, advice: str) -> None:
    if not holds:
        raise Refusal(f"{where}: {advice}")


def number(low: int = 0, high: int = MOST) -> Check:
    def check(value: object, where: str) -> None:
        advice = _("write a whole number from {low} to {high}").format(low=low, high=high)
        need(type(value) is int and low <= value <= high, where, advice)

    return check


def one_of(*options: object) -> Check:
    def check(value: object, where: str) -> None:
        # In Python 1 equals True, so the types must match too.
        known = any(type(value) is type(option) and value == option for option in options)
        listed = ", ".join(map(json.dumps, options))
        need(known, where, _("write one of {listed}").format(listed=listed))

    return check


def text(value: object, where: str) -> None:
    need(isinstance(value, str) and value.isprintable(), where, _("write a name"))


def anything(value: object, where: str) -> None:
    """An answer of the wrong form is a mismatch like any other."""


def list_of(item: Check, fewest: int = 0, most: int = 10_000) -> Check:
    def check(value: list[object], where: str) -> None:
        size = str(most) if fewest == most else f"{fewest}-{most}"
        fits = isinstance(value, list) and fewest <= len(value) <= most
        need(fits, where, _("write a list of {size}").format(size=size))
        for place, each in enumerate(value):
            item(each, f"{where}[{place}]")

    return check


def tuple_of(*items: Check) -> Check:
    def check(value: list[object], where: str) -> None:
        list_of(anything, len(items), len(items))(value, where)
        for place, item in enumerate(items):
            item(value[place], f"{where}[{place}]")

    return check


def object_of(fields: dict[str, Check], optional: Sequence[str] = ()) -> Check:
    def check(value: dict[str, object], where: str) -> None:
        need(isinstance(value, dict), where, _("write an object, {...}"))
        only = _("write only {known}").format(known=", ".join(fields))
        for key in value:
            need(key in fields, f"{where}.{key}", only)
        for key, field in fields.items():
            if key in value:
                field(value[key], f"{where}.{key}")
            else:
                need(key in optional, where, _('write the key "{key}"').format(key=key))

    return check


FLAG = one_of(True, False)
