"""A doctor and patients who share the air, and a judge of their journals."""

from tests.firmware.radio.couples import gather

ROSTER = """name,doctor,medic,herbs
Doctor,yes,yes,2
Colleague,yes,yes,2
Anna,,,
Boris,,,
"""
RULES = """
[counter.hits]
start = 3
max = "start"
[counter.herbs]
start = 0
max = 9
[role.medic]
[action.hit]
label = "I am hit"
when = "hits > 0"
do = "hits - 1"
[action.poultice]
label = "A poultice"
when = "hits < max"
by = "medic"
helper_spends = "herbs"
do = "hits + 1"
[action.curse]
label = "A curse"
by = "anyone"
hidden = true
ask = "How strong?"
up_to = 3
do = "hits - amount"
"""
GAME = {"roster_csv": ROSTER, "rules_toml": RULES}


def ward(stage, *names, **options):
    """In a game of wounds and own rules at once."""
    return gather(stage, *names, **GAME | options)


def number(player):
    return player.reading().fold["load"]["number"]


def count(player, counter):
    return player.reading().facts["counters"][counter]


def to_menu(player):
    player.home()
    if player.screen != "home/menu":
        player.choose("Menu")


def hit(player):
    to_menu(player)
    player.choose("Actions", "I am hit")


def call(patient):
    to_menu(patient)
    patient.choose("Aid by radio")


def offer(doctor, patient, *labels):
    """To a patient who is calling."""
    name = patient.reading().fold["load"]["characters"][0]["name"]
    to_menu(doctor)
    doctor.choose("Help someone")
    doctor.wait(2)
    doctor.choose(f"{number(patient)} {name}", *labels)
    doctor.wait(1)
