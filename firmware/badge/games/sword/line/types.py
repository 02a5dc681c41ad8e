"""What a badge stores of the Line."""

from badge.radio.types import Paired


class Line(Paired, total=False):
    """A whole fight, or the keys of it that a move changes."""

    die: int  # 0 or absent until it is thrown
    total: int
    told: tuple[int | None, bool] | None  # their total, and whether their die is a natural 1
    # The radio brings the same as "opened", in the form of `rules.values`.
