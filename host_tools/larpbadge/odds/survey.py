"""Everything that `larpbadge odds` finds, as the data that `--json` prints."""

from collections.abc import Sequence
from typing import Any

from larpbadge.game.cast import Character
from larpbadge.games.sword.odds import fencing
from larpbadge.games.sword.odds.turn import aimed_chances
from larpbadge.odds import outliers
from larpbadge.odds.pair import pair_odds
from larpbadge.odds.standings import Standings


def survey(
    cast: Sequence[Character],
    chosen: Sequence[Character],
    settings: dict[str, Any],
    duels: int | None = None,
    seed: int = 1,
) -> dict[str, Any]:
    """The whole cast, one chosen character against each of the others, or two chosen."""
    found: dict[str, Any] = {"rules": settings["rules"], "seed": seed}
    if settings["rules"] != "house":
        found["three_throws"] = aimed_chances()
    if len(chosen) == 2:
        return found | {"pair": pair_odds(chosen[0], chosen[1], settings, duels, seed)}
    standings = Standings(cast, settings, duels, seed)
    error = fencing.error(standings.duels)
    found["contests"] = list(standings.contests)
    if "dice_duel" in standings.contests:
        found["dice_duel"] = {"duels": standings.duels, "error": error}
    if chosen:
        who = chosen[0]
        others = [other for other in cast if other is not who]
        return found | {
            "character": {"name": who["name"], **standings.shares(who)},
            "opponents": [{"name": each["name"], **standings.shares(who, each)} for each in others],
        }
    shares = [standings.shares(who) for who in cast]
    return found | {
        "cast": [{"name": who["name"], **row} for who, row in zip(cast, shares, strict=True)],
        "outliers": [
            outlier
            for contest in standings.contests
            for outlier in outliers.find(cast, shares, contest, error * (contest == "dice_duel"))
        ],
    }
