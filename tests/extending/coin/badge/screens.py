from badge.body.events import change_body
from badge.screen.view import View, hold
from badge.screen.words import count

WORDS = "games/coin", "coin"


def toss(session):
    lines = [count("tosses", session.state.get("tosses", 0))]
    return View("toss", [hold("toss", _toss)], lines=lines)


def _toss(session):
    heads = session.below(session.settings["coin_sides"]) == 0
    changes = {"tosses": session.state.get("tosses", 0) + 1}
    if heads and not session.character["lucky"]:
        change_body(session, "toss", [["light", None]], changes, heads=heads)
    else:
        session.record("toss", changes, heads=heads)
