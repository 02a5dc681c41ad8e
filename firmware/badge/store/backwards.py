"""Every readable event from the last backwards, in little memory."""

from badge.store import records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator

    from badge.store.journal import Journal
    from badge.store.types import Event


def newest_first(journal: "Journal") -> "Iterator[Event]":
    with open(journal.folder + "journal", "rb") as file:
        position, rest = journal.size, b""
        while position:
            step = min(position, 512)
            position -= step
            file.seek(position)
            lines = (file.read(step) + rest).split(b"\n")
            rest = lines.pop(0)[-records.LONGEST :] if position else b""
            while lines:
                event = records.unseal(lines.pop() + b"\n")
                if event:
                    yield event
