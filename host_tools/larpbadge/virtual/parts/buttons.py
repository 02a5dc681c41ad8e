"""The buttons' contacts: what their pins read now, and what they will read."""

from collections.abc import Callable

from larpbadge.boards import Board
from larpbadge.errors import Refusal
from larpbadge.language import _
from larpbadge.virtual.parts.units import MS, NEVER


class Buttons:
    """Levels are bit masks by pin number. A pressed button reads 0."""

    def __init__(self, board: Board) -> None:
        self.pins: dict[str, int] = {n: board["buttons"][n] for n in "abc" if n in board["buttons"]}
        self.bounce_ms = 13  # long enough for a 10 ms poll to catch a contact open again
        self.moved_at = 0
        self._levels = sum(1 << pin for pin in self.pins.values())
        self._moves: list[tuple[int, int, bool]] = []

    def move(self, name: str, down: bool, time: int) -> None:
        if name not in self.pins:
            known = ", ".join(self.pins)
            raise Refusal(
                _("This board has no button {name!r}. Its buttons are {known}.").format(
                    name=name, known=known
                )
            )
        pin, bounce = self.pins[name], self.bounce_ms * MS
        self._moves = [move for move in self._moves if move[1] != pin or move[0] < time]
        self._moves.append((time, pin, down))
        if bounce:
            self._moves += [(time + bounce // 2, pin, not down), (time + bounce, pin, down)]
        self._moves.sort()
        self.moved_at = self._moves[-1][0]

    def levels(self, now: int) -> int:
        while self._moves and self._moves[0][0] <= now:
            self._levels = _moved(self._levels, *self._moves.pop(0)[1:])
        return self._levels

    def edges(self, now: int, until: int = NEVER) -> list[tuple[int, int]]:
        levels, edges = self.levels(now), []
        for time, pin, down in self._moves:
            if time > until:
                break
            levels = _moved(levels, pin, down)
            edges.append((time, levels))
        return edges

    def first(self, now: int, test: Callable[[int], object]) -> int:
        """The first time from now at which the levels pass the test."""
        moments = [(now, self.levels(now)), *self.edges(now)]
        return next((time for time, levels in moments if test(levels)), NEVER)


def _moved(levels: int, pin: int, down: bool) -> int:
    return levels & ~(1 << pin) if down else levels | 1 << pin
