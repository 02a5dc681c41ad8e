"""Own rules by the badge's buttons."""

from tests.firmware.faults.hands import due_code

# One file with some of everything, so that tests share a check-in. Its first action is the hit.
EVERYTHING = """
[counter.hits]
start = 3
max = "start"
[counter.bandages]
start = 9
private = true
[role.medic]
[condition.down]
text = "Lie down and call for a medic."
while = "hits = 0"
lasts = "80 s"
then = "dead"
[condition.poisoned]
hidden = true
lasts = "5 min"
then = "sick"
[condition.sick]
text = "Your stomach burns."
lasts = "2 min"
repeats = true
then = "hits - 1"
[condition.dead]
lasts = "10 min"
then = "respawn"
[bag.beads]
results = [{ label = "White", do = "hits + 1" }]
[card.fate]
results = [{ label = "Nothing", count = 4 }, { label = "Still nothing", count = 2 }]
[action.hit]
label = "I am hit"
when = "hits > 0"
do = "hits - 1"
[action.helped]
label = "A medic helped"
when = "hits < max"
by = "medic"
helper_spends = "bandages"
do = "hits = max, end sick"
[action.called_damage]
when = "hits > 0"
ask = "How much?"
up_to = 3
do = "hits - amount"
[action.operation]
do = "draw beads"
[action.fate]
do = "open fate"
[action.poison]
by = "master"
do = "poisoned"
"""


def anna(stage, text, cells=None, rules="own", **options):
    """A player of a game with this rules.toml. `cells` are her row's."""
    cells = {"name": "Anna"} | (cells or {})
    spare = "\nUnderstudy" if "spare" in cells else ""
    roster = ",".join(cells) + "\n" + ",".join(map(str, cells.values())) + spare
    return stage.player("Anna", rules=rules, rules_toml=text, roster_csv=roster, **options)


def to_menu(player):
    player.home()
    if player.screen != "home/menu":
        player.choose("Menu")


def as_master(player, *labels):
    to_menu(player)
    player.choose("More", "Master", *due_code(player), *labels)


def take(player, rules, line):
    """One action of a timeline, through the menus. Says whether it was offered."""
    action = (rules.gifts if line.kind == "gift" else rules.actions)[line.keys[0]]
    way = ["Actions", "I helped someone" if line.kind == "gift" else action.get("group")]
    if action.get("master"):
        as_master(player)
        way = ["Master's actions"]
    else:
        to_menu(player)
    for label in filter(None, [*way, action["label"], line.amount]):
        if str(label) not in player.place.labels:
            return False
        player.choose(str(label))
    return True


def status(player):
    """As `status --json` has it."""
    reading = player.reading()
    facts = {key: reading.facts[key] for key in ("counters", "conditions")}
    return facts | {"dead": reading.state == "dead"}
