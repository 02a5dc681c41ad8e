"""Badges that share the air, and a judge of what their journals say about a fight."""

from badge.games.sword.duel import dice, opening, outcome, state
from badge.radio import frames
from larpbadge.virtual.world import World
from tests.play.paired import pair

MIRROR = {"won": "lost", "lost": "won"}


def gather(stage, *names, seed=1, **options):
    world = World(seed)
    return [
        stage.player(name, seed=100 * seed + number, world=world, **options)
        for number, name in enumerate(names)
    ]


def air(player):
    return player.badge.world.air


def key_of(player):
    return player.reading().fold["load"]["radio"].encode()


def act_of(player):
    """The fight in progress, as it is on flash."""
    return player.reading().fold["act"]


def listen(player):
    """From now on, every frame on this player's air."""
    heard = []
    air(player).tap = heard.append
    return heard


def forge(player, entry, **changed):
    """The frame that this player's opponent would send next, but for what is changed."""
    reading = player.reading().fold
    me, other, code, _ = reading["act"]["link"]
    fields = {"code": code, "sender": other, "to": me, "wish": 0, "held": reading["act"]["base"]}
    fields |= {"number": reading["act"]["got"], "entry": entry} | changed
    return frames.encode(reading["load"]["radio"].encode(), tuple(fields.values()))


class Side:
    """One badge's account of its last paired fight."""

    def __init__(self, player):
        reading = player.reading()
        self.act, self.settings = reading.fold["act"], reading.fold["load"]["settings"]
        self.start = [event for event in reading.journal if event["event"] == "pair"][-1]
        self.all = [event for event in reading.journal if event.get("act") == self.start["act"]]
        self.by_hand = bool(self.events("unpair"))
        self.end = None if self.act else self.events("fight", "duel", "line_end")[-1]
        assert bool(self.end) != self.by_hand

    def events(self, *names):
        return [event for event in self.all if event["event"] in names]

    def values(self, key, *names):
        return [event[key] for event in self.events(*names)]


def _house(me, them):
    sent, got = them.values("dealt", "told"), me.values("told", "round")
    assert len(me.events("told")) <= len(me.events("reveal")) <= len(got) + 1, "a second cell"
    assert got == sent[: len(got)]
    if me.end:
        assert me.end["told"] == max(sent[: len(got) + 1])
        assert me.end["dealt"] == me.values("dealt", "told")[-1]
        assert len(sent) == len(got) + 1
        assert them.end or them.act["opened"] == [me.end["dealt"]]
    elif me.act.get("opened"):
        assert me.act["opened"] == [sent[len(got)]]


def _line(me, them):
    sent, got = them.values("total", "line"), me.values("theirs", "line_end")
    ties = me.values("result", "line_end").count("again")
    assert len(me.events("line")) <= ties + 1, "a second die"
    assert got == sent[: len(got)]
    if me.end and them.end:
        assert me.end["result"] == MIRROR.get(them.end["result"], them.end["result"])
    elif me.end:
        assert them.act["opened"][0] == me.end["total"]
    elif me.act.get("opened"):
        assert me.act["opened"][0] == sent[len(got)]


def _duel(me, them):
    assert me.start["first"] != them.start["first"]
    throws = {False: 0, True: 0}
    for event in me.events("throw", "row", "parry"):
        if event["event"] == "throw":
            throws[event.get("parry", False)] += 1
            assert max(throws.values()) <= dice.THROWS, "a fourth throw"
        else:
            throws[event["event"] == "parry"] = 0
    rows = me.values("row", "row")
    assert len(set(rows)) == len(rows)
    if not me.end:
        return
    if me.end["result"] == "ended":
        assert them.end["result"] == "ended" if them.end else them.act["ended"]
        failed = [e for e in me.events("parry") if e["feint"] == "stun" and not e["held"]]
        assert me.end.get("ops", []) == [["stun", None]] * len(failed)
        assert not (failed and them.end and them.end.get("ops"))
        return
    sheet = (them.end or them.act)["sheet"]
    assert them.end or them.act["theirs"] == me.end["sheet"]
    duel = opening.new_duel("steel", {}, me.end["terms"], me.start["first"])
    duel |= {"sheet": me.end["sheet"], "theirs": sheet, "their": state.STOPPED}
    result, lost = outcome.compare(duel, me.settings)
    assert (me.end["result"], me.end["theirs"]) == (result, sum(sheet))
    due = outcome.wounds(me.end["terms"], result, lost, me.settings)
    for (kind, place), taken in zip(due, me.end["wounds"], strict=True):
        assert taken.startswith(kind + ":" + ("" if place == "chosen" else place))


def judge(one, other):
    """Fails on a disagreement or a second roll. Returns how many of the two went on by hand."""
    sides = Side(one), Side(other)
    assert sides[0].start["pair"] == sides[1].start["pair"]
    for me, them in (sides, sides[::-1]):
        {"house": _house, "line": _line, "duel": _duel}[me.start["kind"]](me, them)
    return sum(side.by_hand for side in sides)


def couple(stage, activity, one="Fighter", other="Fighter", **options):
    """Two players whose fight has begun. In a duel the first of them starts."""
    players = gather(stage, one, other, **options)
    pair(*players, activity, ("I start", "They start"))
    return players


def open_value(player, value):
    """On a fixed grid, open an armed cell that holds this value."""
    side = player.reading().fold["armed"]
    cell = next(at for at in range(value, len(side), 5) if side[at] == ".")
    player.choose("Pick a cell", "Armed", f"Row {cell // 7 + 1}", f"Open cell {cell % 7 + 1}")


def with_sheets(players, *sheets):
    """Skip the throwing: both sheets are full, and known to both."""
    acts = [act_of(player) for player in players]
    for player, own, theirs, act in zip(players, sheets, sheets[::-1], acts[::-1], strict=True):
        player.alter(act={"sheet": own, "theirs": theirs, "their": act["mine"]})
        player.power_cut()


def deafen(player):
    """This badge hears nothing more, and is still heard. Returns the cure."""
    player.badge.radio.expect = lambda frame: None
    return lambda: delattr(player.badge.radio, "expect")
