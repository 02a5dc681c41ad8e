"""The rules' own examples and our rulings, as cases: (kind, given, expect, settings)."""


def case(kind, expect, settings=None, **given):
    return {"kind": kind, "given": given, "settings": settings or {}, "expect": expect}


def score(dice, row, expect, first=False, **settings):
    return case("score", expect, settings, dice=[*map(int, dice)], row=row, first_throw=first)


def sheet(**points):
    rows = "pair set two_pairs small_order large_order full quatra pigas"
    return dict.fromkeys(rows.split(), 0) | points


def feint(name, rows, own, other, after=None, **settings):
    expect = {"own": after[0], "other": after[1]} if after else "refused"
    return case("feint", expect, settings, feint=name, rows=rows, own=own, other=other)


def duel(terms, a, b, winner, for_a, for_b, **settings):
    expect = {"winner": winner, "a": for_a.split(), "b": for_b.split()}
    return case("duel", expect, settings, terms=terms, a=a, b=b)


def child(name, cell, targets, shift=0, armed=True, opening=False, adult=False):
    """The name's first letter is the side."""
    return {
        "name": name,
        "side": name[0],
        "adult": adult,
        "armed": armed,
        "cell": cell,
        "shift": shift,
        "opening": opening,
        "targets": targets.split(),
    }


def adult(*args, **more):
    return child(*args, adult=True, **more)


def helper(name, cell, whom, **more):
    return child(name, cell, whom, armed=False, **more)


def brawl(people, suffer, **settings):
    names = [person["name"] for person in people]
    expect = dict(zip(names, suffer, strict=True)) if suffer else "refused"
    return case("brawl", expect, settings, people=people)


def wounds(events, at, state, dies_in, rules="sword", **settings):
    expect = {"state": state, "dies_in": dies_in}
    return case("wounds", expect, settings, rules=rules, events=events, at=at)


def blows(attacker, target, expect, weak=False):
    return case("knockdown", expect, attacker=attacker, target=target, weak=weak)


LIMBS = sheet(pair=12, small_order=14, large_order=0, full=40)
AHEAD, BEHIND = sheet(pair=10, full=40, pigas=25), sheet(pair=12, pigas=20)
ARM, LEG = [0, "light", "left_arm"], [60, "light", "right_leg"]

EXAMPLES = {
    "a first-throw Set is doubled": score("44435", "set", 24, first=True),
    "Two pairs count four dice": score("33661", "two_pairs", 18),
    "first-throw Two pairs are doubled": score("33661", "two_pairs", 36, first=True),
    "the highest Pair counts": score("33661", "pair", 12),
    "four alike are not Two pairs": score("44442", "two_pairs", None),
    "the highest Small order counts": score("23456", "small_order", 18),
    "a gap is no Small order": score("12356", "small_order", None),
    "Pigas is never doubled": score("66654", "pigas", 27, first=True),
    "a bonus is not doubled": score("12345", "large_order", 40, first=True),
    "a game may double it": score("12345", "large_order", 50, first=True, double_bonus=True),
    "a Full": score("22266", "full", 33),
    "five alike are no Full": score("33333", "full", None),
    "a Quatra counts four dice": score("55551", "quatra", 40),
    "five 1s score 35": score("11111", "penta", 35),
    "a dodge raises 18 to 24": feint(
        "dodge", ["set"], sheet(set=18), sheet(set=24), (sheet(set=24), sheet(set=24))
    ),
    "a dodge raises a struck row": feint(
        "dodge", ["full"], sheet(), LIMBS, (sheet(full=40), LIMBS)
    ),
    "no dodge in Quatra": feint("dodge", ["quatra"], sheet(), sheet(quatra=40)),
    "no dodge in Penta": feint("dodge", ["penta"], sheet(penta=0), sheet(penta=50)),
    "no dodge among equals": feint("dodge", ["pair"], LIMBS, LIMBS),
    "Gold swaps Penta with a struck row": feint(
        "false_attack",
        ["penta", "full"],
        sheet(penta=25),
        LIMBS,
        (sheet(penta=0, full=25), LIMBS),
    ),
    "Silver has no Penta to swap": feint("false_attack", ["penta", "full"], LIMBS, LIMBS),
    "a row is not swapped with itself": feint("false_attack", ["full", "full"], LIMBS, LIMBS),
    "the left hand strikes the smallest limb": feint(
        "left_hand", ["pair"], sheet(), LIMBS, (sheet(), LIMBS | {"pair": 0})
    ),
    "the left hand skips a struck limb": feint("left_hand", ["large_order"], sheet(), LIMBS),
    "2+2 may mean Two pairs": feint(
        "left_hand", ["pair"], sheet(), LIMBS, two_plus_two="two_pairs"
    ),
    "first blood with limbs lost": duel(
        "first_blood", AHEAD, BEHIND, "a", "light:chosen", "heavy:torso"
    ),
    "first blood with none lost": duel(
        "first_blood", sheet(pigas=9), sheet(pigas=10), "b", "light:chosen", ""
    ),
    "first blood without the torso": duel(
        "first_blood", AHEAD, BEHIND, "a", "light:chosen", "light:chosen", first_blood_torso=False
    ),
    "a classic duel": duel(
        "classic", AHEAD, BEHIND, "a", "light:chosen light:left_leg", "heavy:chosen light:left_arm"
    ),
    "a drawn first blood": duel("first_blood", sheet(pair=12), sheet(pigas=12), None, "", ""),
    "a drawn duel to the death": duel(
        "death", sheet(pair=12), sheet(pigas=12), None, "", "light:left_leg"
    ),
    "the lower total dies": case("line", "a_dies", dice=[5, 4], modifiers=[0, 2]),
    "equal totals are thrown again": case("line", "again", dice=[2, 1], modifiers=[0, 1]),
    "two 1s kill both": case("line", "both_die", dice=[1, 1], modifiers=[0, 3]),
    "an officer fells a civilian": blows("military", "civilian", 1),
    "a civilian needs three": blows("civilian", "military", 3),
    "equals need two": blows("military", "military", 2),
    "the wounded fall at once": blows("civilian", "military", 1, weak=True),
    "the Fighter's death duel": case(
        "death_duel", [3, 4], rounds=[[[1, 1], [3, 0]], [[2, 1], [1, 0]], [[3, 1], [2, 0]]]
    ),
    "two 4s, two comas": case("death_duel", [4, 4], rounds=[[[4, 0], [4, 0]]]),
    "a lowered 4 ends nothing": case("death_duel", "goes_on", rounds=[[[4, -1], [3, 0]]]),
    "Fighter stops at 4": case("death_duel", "refused", rounds=[[[4, 1], [0, 0]]]),
    "the number is the opponent's": brawl([child("a", 2, "b"), child("b", 0, "a")], [0, 2]),
    "3 becomes 4 in no brawl": brawl([child("a", 3, "b", 1), child("b", 0, "a")], None),
    "Fighter stops at 0": brawl([child("a", 0, "b", -1), child("b", 0, "a")], None),
    "1, 0 and 3 give 3": brawl(
        [child("a1", 1, "b"), child("a2", 0, "b"), child("a3", 3, "b"), child("b", 1, "a1")],
        [1, 0, 0, 3],
    ),
    "an opening": brawl(
        [child("a1", 0, "b"), child("a2", 0, "b", opening=True), child("b", 0, "a1")], [0, 0, 1]
    ),
    "no opening when pointed at": brawl(
        [child("a", 0, "b", opening=True), child("b", 0, "a")], None
    ),
    "no opening with Fighter": brawl(
        [child("a1", 0, "b"), child("a2", 0, "b", 1, opening=True), child("b", 0, "a1")], None
    ),
    "a child points at one": brawl(
        [child("a", 2, "b1 b2"), child("b1", 0, "a"), child("b2", 0, "a")], None
    ),
    "one armed child deals an adult 1": brawl([child("a", 4, "b"), adult("b", 2, "a")], [2, 1]),
    "Fighter passes the cap": brawl([child("a", 2, "b", 1), adult("b", 0, "a")], [0, 2]),
    "or the cap comes last": brawl(
        [child("a", 2, "b", 1), adult("b", 0, "a")], [0, 1], fighter_beats_cap=False
    ),
    "a lone unarmed Fighter is harmless": brawl(
        [child("a", 1, "b", 1, armed=False), adult("b", 1, "a")], [1, 0]
    ),
    "an adult's result falls by 1 a child": brawl(
        [child("a1", 4, "b"), child("a2", 0, "b"), child("a3", 0, "b"), adult("b", 3, "a3 a1 a2")],
        [2, 1, 3, 3],
    ),
    "a defender lowers the cap, and is not shielded by it": brawl(
        [child("a1", 4, "b1"), child("a2", 4, "b2"), adult("b1", 0, "a1"), child("b2", 3, "a2")],
        [0, 3, 1, 4],
    ),
    "helpers add up to 3": brawl(
        [adult("a", 2, "b"), helper("a1", 1, "a"), helper("a2", 1, "a"), adult("b", 1, "a")],
        [1, 0, 0, 3],
    ),
    "an adult's own 4 stands": brawl(
        [adult("a", 4, "b"), helper("a1", 1, "a"), adult("b", 0, "a")], [0, 0, 4]
    ),
    "a helper uses no Fighter": brawl(
        [adult("a", 0, "b"), helper("a1", 0, "a", shift=1), adult("b", 0, "a")], None
    ),
    "adults and children fight apart": brawl(
        [adult("a", 1, "b"), child("a1", 4, "b1"), adult("b", 2, "a"), child("b1", 3, "a1")],
        [2, 3, 1, 4],
    ),
    "and not across": brawl(
        [adult("a", 1, "b1"), child("a1", 4, "b1"), adult("b", 2, "a"), child("b1", 3, "a1")], None
    ),
    "a light wound kills in 75 minutes": wounds([ARM], 0, "light", 4500),
    "a deadline comes before a bandage": wounds([ARM, [900, "bandage"]], 9000, "heavy", None),
    "a second limb is heavy": wounds([ARM, [1, "bandage"], LEG], 60, "heavy", 3600),
    "or only the same limb": wounds([ARM, LEG], 60, "light", 4440, second_limb_hit="same_limb"),
    "a card's 2 is no limb hit": wounds([[0, "light"], LEG], 60, "light", 4440),
    "one duel's wounds land together": wounds(
        [[0, "duel", ["left_arm", "left_leg"]]], 0, "light", 4500
    ),
    "29 scratches are nothing": wounds([[0, "scratch", 29]], 0, "unhurt", None),
    "scratches carry over": wounds(
        [[0, "scratch", 45], [1, "bandage"], [2, "scratch", 15]], 2, "light", 4500
    ),
    "a new wound restarts no clock": wounds([[0, "heavy"], [600, "heavy"]], 600, "heavy", 3000),
    "a bandage does not stop a coma": wounds(
        [[0, "coma"], [1, "bandage"]], 300, "dead", None, "house"
    ),
    "a medic does": wounds([[0, "coma"], [299, "medic"]], 9000, "coma", None, "house"),
    "nobody bleeds in House": wounds([[0, "heavy"]], 9000, "heavy", None, "house"),
    "healing clears all": wounds([ARM, [1, "concussion"], [2, "heal"]], 9000, "unhurt", None),
    "healing does not save the dying": wounds([[0, "finish"], [10, "heal"]], 20, "dying", 100),
    "a pause holds a new wound's clock": wounds(
        [[0, "pause"], [50, "heavy"], [5000, "resume"]], 5010, "heavy", 3590
    ),
}
