"""A game's own rules: the first screen, actions, chance, the pocket and the master's part."""

import re

from badge.store import codes
from scripts.screens.tour import Tour

# Where a label has two forms, the first is English. The longest that `check` allows are among them.
_RULES = """
[counter.hits]
label = "<Hits|Хиты>"
start = 2
max = "start"
[counter.armour]
label = "<Armour|Доспех>"
start = 1
[counter.bandages]
label = "<Sterile bandage roll|Стерильные бинты, шт>"
start = 120
private = true
[role.medic]
label = "<Medic|Медик>"
[condition.down]
label = "<Down|Тяжело ранен>"
text = "<Lie down and call for a medic.|Лежите и зовите медика.>"
while = "hits = 0"
lasts = "2 min"
then = "dead"
[condition.fever]
label = "<Burning marsh fevers|Болотная лихорадочка>"
text = "<LONG_TEXT>"
lasts = "48 h"
[condition.dead]
lasts = "20 min"
[card.fate]
label = "<Fate|Судьба>"
results = [{ label = "<A deep and dirty cut|Глубокий грязный шов>", count = 30, do = "fever" }]
[action.hit]
label = "<I am hit|В меня попали>"
when = "hits > 0"
ask = "<How much damage?|Сколько урона?>"
up_to = 3
do = "armour then hits - amount"
[action.bitten]
label = "<Bitten by a creature|Укусила тварь болота>"
text = "<Wash the wound.|Промойте рану.>"
do = "open fate"
[action.bandaged]
label = "<Bandaged|Меня перевязали>"
when = "hits < max"
by = "medic"
helper_label = "<A bandage|Перевязка>"
helper_spends = "bandages"
do = "hits = max"
[action.curse]
label = "<Curse|Проклятие>"
by = "master"
do = "hits - 1"
"""
_LONG_TEXT = (
    "You shiver, see things that are not there and cannot run at all.",
    "Вас знобит, вам мерещатся чудовища, и вы совсем не можете бегать.",
)


def _start(tour: Tour, rules: str = "own") -> None:
    form = int(tour.language == "ru")
    text = _RULES.replace("<LONG_TEXT>", _LONG_TEXT[form])
    text = re.sub(r'"<(.*?)\|(.*?)>"', lambda found: f'"{found[1 + form]}"', text)
    tour.start("Anna", rules=rules, rules_toml=text, roster_csv="name,medic\nAnna,yes")


def _own(tour: Tour, place: int, shot: str = "") -> None:
    """An action of the first screen. After a hold, Menu stands before them all."""
    labels = tour.player.place.labels
    tour.go(place + (labels[0] == tour.word("common", ">menu")), shot=shot)


def play(tour: Tour) -> None:
    _start(tour)
    tour.go(1, "ok", shot="longest")
    tour.go("menu", "state")
    tour.go("next", shot="counters")
    tour.go("ok", "actions", "gifts")
    tour.home()
    _own(tour, 0)
    tour.go(2, shot="down")
    tour.go("menu", "pause", "pause", shot="paused")
    tour.go("resume")
    tour.wait(200)
    tour.go("answer", "no_help", shot="dead")
    tour.go("menu", "history", "older", "older", "older", "older", shot="own")
    tour.player.damage("rules-")
    tour.player.power_cut()
    tour.shot()


def master(tour: Tour) -> None:
    _start(tour, "both")
    tour.shot("mixed")
    tour.go("actions", 1, "ok", "menu", "more", "master")
    state = tour.player.reading().fold
    tour.go(*(int(digit) - 1 for digit in codes.code(state["load"]["key"], state["code"])))
    tour.go("masters")
    tour.back()
    tour.go("counters", 2)
    tour.back(2)
    tour.go("conditions", 0, "time", 0, shot="own")


SCENES = (play, master)
