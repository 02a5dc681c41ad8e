"""Own rules by the badge's buttons."""

import re

from larpbadge.games.own.folder import Folder
from larpbadge.games.own.timeline import read_timeline
from tests.firmware.faults.hands import due_code

COMMONEST = """
[counter.hits]
start = 2
max = "start"
[role.medic]
[condition.down]
text = "Lie down and call for a medic."
while = "hits = 0"
lasts = "15 min"
then = "dead"
[action.hit]
label = "I am hit"
when = "hits > 0"
do = "hits - 1"
[action.helped]
label = "A medic helped"
when = "hits < max"
by = "medic"
do = "hits = max"
"""


def anna(stage, text=COMMONEST, cells=None, rules="own", **options):
    """A player of a game with this rules.toml. `cells` are her row's."""
    cells = {"name": "Anna"} | (cells or {})
    spare = "\nUnderstudy" if "spare" in cells else ""
    roster = ",".join(cells) + "\n" + ",".join(map(str, cells.values())) + spare
    return stage.player("Anna", rules=rules, rules_toml=text, roster_csv=roster, **options)


def rules_of(stage, text, cells=None, rules="own"):
    return stage.game(rules=rules, rules_toml=text, roster_csv="name\nAnna").part(Folder).rules


def to_menu(player):
    player.home()
    if player.screen != "home/menu":
        player.choose("Menu")


def as_master(player, *labels):
    to_menu(player)
    player.choose("More", "Master", *due_code(player), *labels)


def take(player, rules, text):
    """One action, written as for `try`, through the menus. Says whether it was offered."""
    [line] = read_timeline("0:00 " + re.sub(" =.*", "", text), rules, False)
    action = (rules.gifts if line.kind == "gift" else rules.actions)[line.keys[0]]
    way = ["I helped someone"] if line.kind == "gift" else [action.get("group")]
    to_menu(player)
    for label in filter(None, ["Actions", *way, action["label"], line.amount]):
        if str(label) not in player.place.labels:
            return False
        player.choose(str(label))
    return True


def status(player):
    """As `status --json` has it, with the clock that the panel's going dark wrote down."""
    player.pocket()
    reading = player.reading()
    return {key: reading.facts[key] for key in ("counters", "conditions")} | {
        "dead": reading.facts["state"] == "dead"
    }
