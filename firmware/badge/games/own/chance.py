"""Dice, bags and cards. Their chance follows from a seed, so that a change can be played again."""

from hashlib import sha256

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

    from badge.games.own.look import Look
    from badge.games.own.types import Chance


def seed(below: "Callable[[int], int]") -> int:
    return 1 + (below(256) << 16 | below(256) << 8 | below(256))


def nth(seed: int, number: int, limit: int) -> int:
    """That draw from a seed: from 0 to `limit` - 1."""
    digest = sha256(("%d/%d" % (seed, number)).encode()).digest()
    return int.from_bytes(digest[:4], "big") % limit


def stock(seen: "Look", chance: "Chance") -> "tuple[list[int], list[int]]":
    """How many of each result are left, and how many are gone. A used-up card is replaced."""
    counts = [max(0, seen.value(result["count"])) for result in chance["results"]]
    fresh = [0] * len(counts)
    opened = seen.own.get("opened", {}).get(chance["key"], fresh)
    left = [max(0, count - gone) for count, gone in zip(counts, opened)]
    return (left, list(opened)) if sum(left) else (counts, fresh)


def result_at(place: int, counts: "list[int]") -> int:
    index = 0
    while place >= counts[index]:
        place -= counts[index]
        index += 1
    return index
