"""Timelines of eight public rulebooks and three invented ones. Their outcomes are model-labelled.

A line is what `larpbadge try` takes, then after | what must be so: `hits=2` for a counter, a
condition's name with its timer after @, `!name` for one that must not hold, `dead` and `refused`.
A character is alive and an action is offered unless the line says otherwise.
"""

from pathlib import Path
from typing import NamedTuple


class Timeline(NamedTuple):
    book: str
    roster: dict
    text: str

    @property
    def rules(self):
        return (Path(__file__).with_name("rulebooks") / f"{self.book}.toml").read_text("utf-8")

    @property
    def lines(self):
        return [
            [part.strip() for part in line.split("|")] for line in self.text.strip().split("\n")
        ]


def check(expected, entry):
    wanted = expected.split()
    counters = {name.replace(" ", "_"): count for name, count in entry["counters"].items()}
    conditions = [name.replace(" ", "_") for name in entry["conditions"]]
    assert (entry["dead"], entry["refused"]) == ("dead" in wanted, "refused" in wanted), entry
    for word in set(wanted) - {"dead", "refused"}:
        name, _, value = word.replace("@", "=").partition("=")
        if "=" in word:
            assert counters[name] == int(value), (word, entry)
        elif word.startswith("!"):
            assert word[1:] not in conditions, (word, entry)
        else:
            assert name in conditions, (word, entry)
            if value and "timers" in entry:
                assert entry["timers"][name] == int(value), (word, entry)


_ALL_DOWN_2 = """0:00 Torso 2 |
    0:00 First leg 2 |
    0:00 Second leg 2 |
    0:00 Weapon arm 2 |
    0:00 Other arm 2 | torso=1 other_arm=1"""

TIMELINES = [
    Timeline("inner_darkness", {}, """
        0:00 I am hit | hp=1
        0:10 I am hit | hp=0 injured@900
        15:09 | injured
        15:10 | dead !injured"""),
    Timeline("inner_darkness", {}, """
        0:00 I am hit | hp=1
        29:59 | hp=1
        30:00 | hp=2"""),
    Timeline("inner_darkness", {}, """
        0:00 Called damage 5 | hp=0 injured
        1:00 Finishing hit | dead"""),
    Timeline("dark_tempus", {}, """
        0:00 I am hit | hits=1
        0:10 I am hit | hits=0 down !unconscious
        5:10 | hits=-1 unconscious
        10:10 | hits=-2
        15:09 | hits=-2
        15:10 | dead"""),
    Timeline("dark_tempus", {"hits": 3}, """
        0:00 I am hit |
        0:00 I am hit |
        0:00 I am hit | hits=0
        1:00 I am hit | hits=0
        15:00 | hits=-3
        19:59 | hits=-3
        20:00 | dead"""),
    Timeline("dark_tempus", {}, """
        0:00 I am hit | hits=1
        1:00 A medic begins | treatment
        5:00 Draw the bead | refused
        6:00 Draw the bead = White | hits=2 white=7 red=3"""),
    Timeline("dark_tempus", {}, """
        0:00 I am hit | hits=1
        1:00 A medic begins | treatment
        6:00 Draw the bead = Red | hits=0 white=7 red=3"""),
    Timeline("airsoft_pacific", {}, """
        0:00 I am hit | down
        4:59 | !free
        5:00 | free"""),
    Timeline("airsoft_pacific", {}, """
        0:00 I am hit | down
        2:00 Bandage | !down
        10:00 I am hit | dead
        11:00 Bandage | dead refused
        14:59 | dead !free
        15:00 | dead free
        16:00 Respawn | !free !bandaged"""),
    Timeline("airsoft_pacific", {"medic": "yes", "bandages": 1}, """
        1:00 Gave Bandage | bandages=0
        2:00 Gave Bandage | refused"""),
    Timeline("airsoft_pacific", {}, """
        2:00 I am hit | down
        7:00 | free"""),
    Timeline("five_locations", {}, """
        0:00 Torso 3 | unconscious
        4:59 | unconscious
        5:00 | dead"""),
    Timeline("five_locations", {}, """
        0:00 Torso 3 | unconscious
        1:00 Begin first aid | first_aid
        1:30 Helper damaged | !first_aid
        5:00 | unconscious torso=0
        30:00 | unconscious"""),
    Timeline("five_locations", {}, """
        0:00 Torso 3 | unconscious
        1:00 Begin first aid | first_aid
        2:00 | !unconscious torso=1"""),
    Timeline("five_locations", {}, _ALL_DOWN_2 + """
        0:00 Magical healing 7 | torso=3 first_leg=3 second_leg=2 weapon_arm=2 other_arm=2"""),
    Timeline("bandage_buys_time", {}, """
        0:00 Hit in a limb | light
        10:00 | heavy !light
        19:59 | heavy
        20:00 | dead"""),
    Timeline("bandage_buys_time", {}, """
        0:00 Hit in the torso | heavy
        4:00 Bandage | heavy@960
        10:00 | heavy
        20:00 | dead"""),
    Timeline("bandage_buys_time", {"helmet": "yes"}, """
        0:00 Hit in a limb | light
        0:30 Hit in a limb | light !heavy
        1:00 Hit in a limb | heavy
        10:59 | heavy
        11:00 | dead"""),
    Timeline("arsenic", {}, """
        0:00 Arsenic | arsenic
        4:59 | !weakness
        5:00 | weakness
        10:00 | pain
        11:00 | dead"""),
    Timeline("arsenic", {}, """
        0:00 Arsenic | arsenic
        8:00 Emetic | !weakness
        12:00 | !pain"""),
    Timeline("arsenic", {}, """
        0:00 Arsenic | arsenic
        10:30 Emetic | pain
        11:00 | dead"""),
    Timeline("agra", {}, """
        0:00 Wound | wounded
        0:00 The master's die = Gangrene | gangrene@1800
        5:00 Swallowed remedy | remedy
        5:00 External remedy | remedy@900
        19:59 | gangrene
        20:00 | !gangrene
        31:00 | !untreated"""),
    Timeline("armour_first", {}, """
        0:00 I am hit | heavy
        29:59 | heavy
        30:00 | dead"""),
    Timeline("armour_first", {"armour": 1, "hits": 2}, """
        0:00 I am hit | armour=0 hits=2 !wounded
        0:10 I am hit | wounded
        0:20 I am hit | heavy !wounded"""),
    Timeline("armour_first", {}, """
        0:00 I am hit | heavy
        20:00 Restoration potion | !heavy
        31:00 | hits=1"""),
    Timeline("wasteland", {}, """
        0:00 Enter the zone | in_the_zone watered
        5:59 | rads=2 health=4
        6:00 | rads=3 health=2 radiation_sick
        7:00 Leave the zone | !in_the_zone
        8:00 Purge | rads=1 health=2 !radiation_sick
        9:00 Stim | high
        19:00 | crash
        19:30 Shoot | refused ammo=6
        21:00 Shoot | ammo=5"""),
    Timeline("wasteland", {}, """
        239:59 | !thirsty
        240:00 | thirsty
        300:00 | health=3
        310:00 Drink | water=1 !thirsty watered@14400"""),
    Timeline("wasteland", {"ghoul": "yes", "health": 6}, """
        0:00 Enter the zone | !watered
        30:00 | rads=0 health=6"""),
    Timeline("boffer", {}, """
        0:00 Cast a shield | mana=2
        0:20 Damage 9 | armor=3 !shielded
        0:40 Damage 5 | armor=0 body=3
        1:00 Rest | mending@240
        2:00 Damage 4 | !mending bleeding_out
        3:00 | dying mana=4
        7:59 | dying
        8:00 | dead deaths=1
        17:59 | dead
        18:00 | body=5 deaths=1"""),
    Timeline("plague", {"оборотень": "yes"}, """
        0:00 Меня ранили | ранен ранения=1
        10:00 | !ранен ранения=0"""),
    Timeline("plague", {}, """
        0:00 Заразить | чума_1
        31:00 Отвар | !чума_2 иммунитет Целебные_травы=1
        32:00 Отвар | refused
        33:00 Заразить | !чума_1
        34:00 Меня ранили | ранен
        44:00 | dead"""),
]  # fmt: skip
