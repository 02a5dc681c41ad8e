"""One character against another, in full. In each list of two, the first character comes first."""

from badge.games.sword.types import SwordSettings
from larpbadge.games.sword.odds.contests import simulation_note
from larpbadge.games.sword.odds.exact import gold_feints, the_line
from larpbadge.games.sword.odds.fencing import Costs, Fencer, Piste, costs, error, outcome
from larpbadge.games.sword.roster import SwordCharacter
from larpbadge.language import _, pgettext
from larpbadge.odds.part import Match
from larpbadge.odds.tables import Table, number, row

_DUELS = 2500

_Fencers = list[tuple[str, Costs]]  # each one's name, and what the duel costs them


def _wounds_table(fencers: _Fencers) -> Table:
    terms = {"first_blood": _("first blood"), "classic": _("classic")}
    harms = (
        pgettext("odds", "Unhurt"),
        pgettext("odds", "Light wound"),
        pgettext("odds", "Heavy wound"),
    )
    return Table(
        _("The worst wound in a dice duel"),
        _(
            "Simulated. A duel to the death wounds as a classic one does, and the winner may "
            "finish the loser off."
        ),
        ["", *harms],
        [
            row(f"{name}, {said}", cost["wounds"][key].values(), places=0)
            for name, cost in fencers
            for key, said in terms.items()
        ],
        "wounds",
    )


def _limbs_table(fencers: _Fencers) -> Table:
    limbs = (
        pgettext("odds", "Left leg"),
        pgettext("odds", "Right leg"),
        pgettext("odds", "Right arm"),
        pgettext("odds", "Left arm"),
    )
    return Table(
        _("Limb rows lost in a dice duel"),
        _("Simulated, after feints."),
        ["", *limbs, _("Mean total")],
        [
            [*row(name, cost["loses_limb"].values(), places=0), number(cost["points"], 0)]
            for name, cost in fencers
        ],
    )


def _dice_duel(
    one: SwordCharacter, other: SwordCharacter, settings: SwordSettings, duels: int, seed: int
) -> Match:
    us, them = Fencer.of(one, settings), Fencer.of(other, settings)
    fought = list(Piste(settings, seed).fight(us, [them], duels))
    ends, race = outcome(fought, settings), gold_feints(one, other)
    our_costs = costs(fought, settings)
    their_costs = costs([(theirs, ours) for ours, theirs in fought], settings)
    fencers = [(one["name"], our_costs), (other["name"], their_costs)]
    json = {
        **ends._asdict(),
        "duels": duels,
        "error": error(duels),
        "fencers": [our_costs, their_costs],
        "gold_feints": race._asdict(),
    }
    match = Match(
        {"dice_duel": json},
        [_wounds_table(fencers), _limbs_table(fencers)],
        outcomes=[row(_("Dice duel"), ends, places=0)],
        notes=[simulation_note(duels)],
        simulated=True,
    )
    if race.tie < 1:
        match.outcomes.append(row(_("Disarm or stun lands first"), race))
        match.notes.append(
            _("Gold feints have a row of their own: there a tie is that all are parried.")
        )
    return match


def pair(
    one: SwordCharacter,
    other: SwordCharacter,
    settings: SwordSettings,
    duels: int | None,
    seed: int,
) -> Match:
    if one["level"] and other["level"]:
        match = _dice_duel(one, other, settings, duels or _DUELS, seed)
    else:
        match = Match({"dice_duel": None}, notes=[_("A dice duel needs two fencers.")])
    line = the_line(one["line"], other["line"])
    match.json["line"] = line._asdict()
    match.outcomes.append(row(_("The Line"), line))
    match.notes.append(_("A tie on the Line kills both."))
    return match
