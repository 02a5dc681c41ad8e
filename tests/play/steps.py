"""Steps that several stories share."""

from badge.games.sword.duel.dice import ROWS


def open_value(player, value, side="Armed", row=1):
    """Open that value on the cast's fixed grid: armed counts 0 to 4 over and over, unarmed 0, 1."""
    cell = (value - 7 * (row - 1)) % (5 if side == "Armed" else 2)
    player.choose("Pick a cell", side, f"Row {row}", f"Open cell {cell + 1}")


def holds(event, **expected):
    assert {key: event.get(key) for key in expected} == expected
    return True


def last(player, name, /, **expected):
    return holds(player.events(name)[-1], **expected)


def names(player):
    """The events since check-in."""
    return [event["event"] for event in player.events() if "wall" not in event]


def after_throwing(player, terms="Classic", who="I start", **rows):
    """A duel whose turns are over, with these points and 10 in every other row."""
    player.choose("Dice duel", terms, who)
    sheet = [rows.get(row, 0 if row == "penta" else 10) for row in ROWS]
    player.alter(act={"sheet": sheet})
    player.home()
    player.choose("Dice duel", "Continue")


def wound(player, *labels):
    player.home()
    player.choose("Wounds" if player.screen == "home/menu" else "Another wound", *labels)


def seconds_left(player):
    reading = player.reading()
    body = reading.fold["body"]
    due = (
        body["worsen"][0]
        if "worsen" in body
        else min(body[clock] for clock in ("bleed", "fade", "dying") if clock in body)
    )
    return due - reading.journal[-1]["t"]
