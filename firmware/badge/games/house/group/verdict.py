"""What this player suffers, and taking it."""

from badge.games.house import stored
from badge.games.house.group import moves, table
from badge.games.house.group.screens import STAYS_LIT, badge_of, badges_of, name_of, play
from badge.games.house.screens.number import show_result
from badge.screen.view import View, hold, tap
from badge.screen.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.session import Session

WORDS = "games/house", "house"
KEEP = stored.KEEP


def take(session: "Session") -> View:
    fight = stored.group(session)
    suffered, by = table.outcome(fight)
    view = View("exchanged", [hold("take", _finish)], stamp=fight["stamp"], slow=STAYS_LIT)
    show_result(view, suffered)
    if by is None:
        view.lines = [say("exchanged", table.number(fight, fight["seat"]))]
    else:
        view.lines = [say("from", name_of(fight, by))]
    if moves.has_typed(fight):
        view.options.append(tap("correct", _ask_again))
    return view


def _ask_again(session: "Session") -> None:
    play(session, "answer", moves.ask_again(stored.group(session)))


def _part(session: "Session") -> None:
    from badge.games.house.group.parting import Parting

    link = session.link
    if link and hasattr(link.talk, "frame"):
        link.talk = Parting(session, link, link.talk.frame)


def _finish(session: "Session") -> None:
    _part(session)
    from badge.body.events import finish_fight
    from badge.games.house.screens import ending

    fight = stored.group(session)
    suffered, by = table.outcome(fight)
    facts: "dict[str, object]" = {"dealt": table.number(fight, fight["seat"]), "told": suffered}
    people, me = fight["people"], fight["seat"]
    foes = [seat for seat, person in enumerate(people) if person["side"] != people[me]["side"]]
    facts["opponent"], facts["targets"] = (
        badges_of(fight, foes),
        badges_of(fight, fight["aims"][me]),
    )
    if by is not None:
        facts["by"] = badge_of(fight, by)
    # A number that was typed can be taken back, and one that came by radio cannot.
    reopen = table.after(fight, moves.ask_again(fight)) if moves.has_typed(fight) else None
    wounds = ending.wounds(suffered)
    finish_fight(session, "fight", wounds, reopen, None, mode=fight["mode"], **facts)
    ending.show_outcome(session, suffered)
