"""Everything that `larpbadge odds` finds, gathered from the game's rule sets."""

from collections.abc import Mapping, Sequence

from larpbadge import rulesets
from larpbadge.game.cast import Character
from larpbadge.language import _
from larpbadge.odds import standings
from larpbadge.odds.part import Findings, OddsPart
from larpbadge.odds.tables import Table

_Parts = Sequence[OddsPart[Character, object]]


def _pair(parts: _Parts, one: Character, other: Character) -> Findings:
    matches = [part.match(one, other) for part in parts]
    simulated = any(match.simulated for match in matches)
    notes = [note for match in matches for note in match.notes]
    notes.append(_("The rest is exact.") if simulated else _("Every figure is exact."))
    who_wins = Table(
        _("Who wins"),
        " ".join(notes),
        ["", one["name"], _("Tie"), other["name"]],
        [outcome for match in matches for outcome in match.outcomes],
        "outcome",
    )
    json: dict[str, object] = {"names": [one["name"], other["name"]]}
    tables = [who_wins] if who_wins.rows else []
    for match in matches:
        json |= match.json
        tables += match.tables
    return Findings({"pair": json}, tables)


def _compare(parts: _Parts, cast: Sequence[Character], chosen: Sequence[Character]) -> Findings:
    if len(chosen) == 2:
        return _pair(parts, *chosen)
    contests = [contest for part in parts for contest in part.contests()]
    if chosen:
        found = standings.one_against_each(contests, cast, *chosen)
    else:
        found = standings.whole_cast(contests, cast)
    return found if contests else Findings(found.json)


def survey(
    cast: Sequence[Character],
    chosen: Sequence[Character],
    settings: Mapping[str, object],
    duels: int | None = None,
    seed: int = 1,
) -> Findings:
    """The whole cast, one chosen character against each of the others, or two chosen."""
    rules = str(settings["rules"])
    parts = [part.Odds(cast, settings, duels, seed) for part in rulesets.parts(rules, "odds")]
    compared = _compare(parts, cast, chosen)
    json: dict[str, object] = {"rules": rules, "seed": seed}
    tables = compared.tables
    for part in parts:
        reference = part.reference()
        json |= reference.json
        tables += reference.tables
    if not tables:
        why = _("This game's rules have no contest whose odds can be worked out.")
        tables = [Table(_("No odds"), why)]
    return Findings(json | compared.json, tables)
