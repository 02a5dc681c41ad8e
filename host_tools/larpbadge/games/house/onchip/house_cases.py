"""Plays House cases through the fight's state machine, as each player's badge would."""

from badge.games.house import answers, lineup, rules, state

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from badge.games.house.types import Fight, Person, Settings, Side

    class Player(TypedDict):
        name: str
        side: str
        adult: bool
        armed: bool
        cell: int
        shift: int
        opening: bool
        targets: list[str]

    class Brawl(TypedDict):
        people: list[Player]

    class DeathDuel(TypedDict):
        rounds: list[list[tuple[int, int]]]


def _play_cell(own: "Fight", side: "Side", cell: int, shift: int, opening: bool = False) -> "Fight":
    """Whoever shifts in a case is a Fighter."""
    own = state.after(own, state.reveal(own, side, cell))
    if shift:
        own = state.after(own, state.adjust(own, {"shift": shift}, True))
    if opening:
        own = state.after(own, state.adjust(own, {"opening": True}, False))
    return own


def _death_duel(given: "DeathDuel", settings: "Settings") -> "list[int] | str":
    one = other = state.death_duel()
    for cells in given["rounds"]:
        one, other = _play_cell(one, "armed", *cells[0]), _play_cell(other, "armed", *cells[1])
        to_one, to_other = state.dealt(other, settings), state.dealt(one, settings)
        next_one = answers.after_told(one, to_one, settings)
        next_other = answers.after_told(other, to_other, settings)
        if not (next_one and next_other):
            return [answers.suffered(one, to_one), answers.suffered(other, to_other)]
        one, other = state.after(one, next_one), state.after(other, next_other)
    return "goes_on"


def blows(given: "Brawl", settings: "Settings") -> "list[dict[int, int]]":
    """For each seat, what it gets from each seat that points at it, helping children included."""
    players = given["people"]
    names = [player["name"] for player in players]
    people: "list[Person]" = [
        {"side": "ab".index(player["side"]), "adult": player["adult"]} for player in players
    ]
    targets = [[names.index(name) for name in player["targets"]] for player in players]
    fights = []
    for seat, player in enumerate(players):
        own = lineup.fight_of(people, seat, targets[seat])
        own["pointed_at"] = bool(lineup.attackers(people, targets, seat))
        # An armed player opens the armed side wherever the badge offers it.
        side = state.sides(own)[0] if player["armed"] else "unarmed"
        fights.append(_play_cell(own, side, player["cell"], player["shift"], player["opening"]))
    for seat, own in enumerate(fights):
        if state.stage(own) == state.COUNT_HELPERS:
            children = lineup.helpers(people, targets, seat)
            ones = sum(state.dealt(fights[child], settings) for child in children)
            own.update(state.add_helpers(own, ones))
    return [
        {
            other: lineup.blow(state.dealt(fights[other], settings), aim, seat)
            for other, aim in enumerate(targets)
            if seat in aim
        }
        for seat in range(len(players))
    ]


def _brawl(given: "Brawl", settings: "Settings") -> "dict[str, int]":
    players, suffered = given["people"], {}
    for player, got in zip(players, blows(given, settings)):
        harm = [got[other] for other in got if players[other]["side"] != player["side"]]
        suffered[player["name"]] = rules.worst(harm)
    return suffered


ANSWERS = {"death_duel": _death_duel, "brawl": _brawl}
