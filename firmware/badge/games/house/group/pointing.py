"""Pointing at opponents, by name and badge number."""

from micropython import const

from badge.games.house import lineup, stored
from badge.games.house.group.screens import STAYS_LIT, badge_of, badges_of, name_of, play
from badge.screen.view import View, hold, tap
from badge.screen.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Sequence

    from badge.session import Session

WORDS = "games/house", "house"
KEEP = stored.KEEP

_POINT = const("games.house.group.pointing.point")
_LISTED_WHOLE = const(4)  # a longer list of targets is cut into pages
_AFTER_BADGES = const(100_000)  # sorts players on paper last


def _pages(seats: "list[int]") -> "list[list[int]]":
    """Three names fit on the panel. Of six, cut as 3, 2 and 1, none takes over four presses."""
    if len(seats) <= _LISTED_WHOLE:
        return [[seat] for seat in seats]
    if len(seats) <= 6:
        return [page for page in (seats[:3], seats[3:5], seats[5:]) if page]
    return [seats[start : start + 3] for start in range(0, len(seats), 3)]


def point(
    session: "Session", chosen: "Sequence[int]" = (), page: "list[int] | None" = None
) -> View:
    """An adult against children points at them one after another."""
    fight = stored.group(session)
    people, me = fight["people"], fight["seat"]
    seats = [seat for seat in lineup.choices(people, me) if seat not in chosen]
    seats.sort(key=lambda seat: (badge_of(fight, seat) or _AFTER_BADGES, seat))
    pages, options = _pages(page or seats), []
    for names in pages:
        label, targets = ("text", name_of(fight, names[0])), list(chosen) + names
        if len(names) > 1:
            options.append(tap("among", _POINT, chosen, names))
        elif len(targets) < lineup.most_targets(people, me):
            options.append(tap(label, _POINT, targets))
        else:
            options.append(hold(label, _point, targets))
    if chosen and not page:
        options.append(hold("no_more", _point, list(chosen)))
    question = "point_next" if chosen else "point_help" if lineup.helps(people, me) else "point"
    view = View("point", options, lines=[say(question)], follows=True, slow=STAYS_LIT)
    shown = pages[session.focus] if session.focus < len(pages) else []
    if len(shown) > 1:
        view.lines = [name_of(fight, seat) for seat in shown]
    elif shown:
        view.lines.append(say("is_adult" if people[shown[0]]["adult"] else "is_child"))
    return view


def _point(session: "Session", targets: "list[int]") -> None:
    from badge.games.house.group import moves

    fight = stored.group(session)
    play(session, "point", moves.point(fight, targets), targets=badges_of(fight, targets))
