"""The shapes of what paired badges exchange and store."""

from typing import Any

from badge.store.types import Fight

Entry = list[Any]  # its name, then its values as they came off the air


class Paired(Fight, total=False):
    talk: str  # the route of its conversation, if that is not a pair's
    seal: str | None  # the other badge's hash
    sealed: list[Any] | None  # this badge's values and their salt
    opened: list[int] | None  # the other badge's values
