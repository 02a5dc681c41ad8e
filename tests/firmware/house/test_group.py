"""Group fights by radio, by the buttons."""

from random import Random

import pytest

from badge.radio import frames
from badge.store import records
from larpbadge.virtual.chip import states
from tests.cases.examples import EXAMPLES, adult, child
from tests.play.bare import KEY, Air, Bare
from tests.play.group import PATH, Brawl, bare_hands, by_radio, glance, now, virtual_hands
from tests.play.player import Player

BRAWLS = {name: case for name, case in EXAMPLES.items() if case["kind"] == "brawl"}
THREE = [child("a1", 1, "b"), child("a2", 3, "b"), child("b", 2, "a2")]


def begun(people, badges=None):
    brawl = Brawl(people, bare_hands(Air(), people[:badges]))
    brawl.gather()
    brawl.hands[0].wait(1)
    return brawl


def each(hands, *labels):
    for hand, label in zip(hands, labels, strict=True):
        hand.choose(label)
    hands[0].wait(1)


@pytest.mark.parametrize("name", BRAWLS)
def test_the_rules_examples_over_the_air(name):
    case = BRAWLS[name]
    people, settings = case["given"]["people"], case["settings"]
    assert by_radio(people, bare_hands(Air(), people, **settings), **settings) == case["expect"]


@pytest.mark.soak
@pytest.mark.parametrize("name", BRAWLS)
def test_the_same_on_virtual_badges(stage, name):
    case = BRAWLS[name]
    people, settings = case["given"]["people"], case["settings"]
    hands = virtual_hands(stage, people, **{key: str(on).lower() for key, on in settings.items()})
    assert by_radio(people, hands, **settings) == case["expect"]


def test_virtual_badges_and_a_player_on_paper_get_through_a_power_cut(stage):
    people = [adult("a", 3, "b2 b1", shift=-1), child("b1", 4, "a"), child("b2", 1, "a")]
    brawl = Brawl(people, virtual_hands(stage, people[:2], panel="c3-supermini"))
    brawl.gather()
    cuts = iter(brawl.hands * 2)
    suffered = brawl.play(between=lambda: (hand := next(cuts, None)) and hand.power_cut())
    assert suffered == {"a": 2, "b1": 1}


def test_no_cell_opens_before_all_have_pointed():
    a1, a2, b = hands = begun(THREE).hands
    each(hands[:2], "#3 b", "#3 b")
    assert "Waiting for #3 b" in a1.text and a1.glance().options == ["Go on by hand"]
    each([b], "#2 a2")
    assert all("Armed" in hand.glance().options for hand in hands)


def test_no_number_is_on_the_air_before_every_one_is_fixed():
    a1, a2, b = hands = begun(THREE).hands

    def numbers():
        bodies = [frames.decode(KEY.encode(), raw).entry for raw in a1.air.sent[-6:]]
        return {body.split(b"\t")[-3].split(b" ")[1] for body in bodies}

    each(hands, "#3 b", "#3 b", "#2 a2")
    each([a1, a2], "Armed", "Armed")
    assert numbers() == {b"??."}
    each([b], "Armed")
    assert numbers() == {b"132"}


def test_a_wound_takes_a_hold_and_the_journals_say_who_dealt_it():
    a1, a2, b = hands = begun(THREE).hands
    each(hands, "#3 b", "#3 b", "#2 a2")
    each(hands, "Armed", "Armed", "Armed")
    assert b.number == 3 and "from #2 a2" in b.text
    assert b.view.options[0].hold and not b.session.body
    b.back()
    b.choose("Menu", "Fight")
    assert b.glance().options == ["Continue"]  # it cannot be abandoned now
    each(hands, "Take it", "Take it", "Continue")
    b.choose("Take it")
    ends = [hand.events("fight")[0] for hand in hands]
    assert [(end["opponent"], end["targets"], end.get("by")) for end in ends] == [
        ([3], [3], None),
        ([3], [3], 3),
        ([1, 2], [2], 2),
    ]
    assert len({end["pair"] for end in ends}) == 1
    assert b.session.state["undo"] is None


def test_a_badge_that_drops_out_goes_on_by_hand_with_the_same_cell():
    a1, a2, b = hands = begun(THREE).hands
    each(hands, "#3 b", "#3 b", "#2 a2")
    a2.in_range = False
    each(hands, "Armed", "Armed", "Armed")
    a1.wait(5)
    assert "No answer from #2 a2" in b.text
    for hand in hands:
        hand.choose("Go on by hand", "Go on by hand")
    a1.wait(1)
    assert (a2.number, b.number) == (3, 2) and "Say it to #2 a2" in b.text
    each([a2, b], "I have told them", "I have told them")
    each([a2, b], "2", "4")
    b.choose("Correct their number", "3")
    assert [hand.number for hand in hands] == [0, 2, 3]
    assert [len(hand.events("reveal")) for hand in hands] == [1, 1, 1]


def test_a_wrong_answer_about_a_player_on_paper_can_be_corrected_even_once_taken():
    a, b1 = hands = begun([child("a", 0, "b1"), child("b1", 0, "a"), child("b2", 3, "a")], 2).hands
    each(hands, "#2 b1", "#1 a")
    a.choose("No")
    each(hands, "Armed", "Armed")
    assert b1.glance().options == ["Take it"]  # nothing of it was typed
    a.choose("Correct their number", "1", "Take it", "Entered by mistake", "3", "Take it")
    assert [event["told"] for event in a.events("fight")] == [1, 3]
    assert a.events("fight")[-1]["by"] is None and len(a.events("reveal")) == 1


def test_joining_gives_away_a_name_and_an_age_and_nothing_more():
    def overheard(**character):
        air = Air()
        leader, other = Bare(air, name="Olga", adult=True, **character), Bare(air, **character)
        for hand in (leader, other):
            hand.choose(*PATH)
        air.wait(1)
        each([leader], "I lead")
        seen = other.text
        each([other], "Against Olga")
        each([leader], "Begin")
        return seen, air.sent

    assert "#1 Olga (an adult)" in overheard()[0]
    assert overheard() == overheard(fighter=True, armed=[0, 0, 0, 0, 42], player="Maria")


def gathering(count, **settings):
    air = Air()
    hands = [Bare(air, settings if seat else {}, name=f"p{seat}") for seat in range(count)]
    for hand in hands:
        hand.choose(*PATH)
    air.wait(1)
    each(hands[:1], "I lead")
    return hands


def test_a_thirteenth_badge_is_told_that_the_fight_is_full_and_then_that_it_began():
    leader, *others, last = gathering(13)
    each(others, *["Against p0"] * 11)
    each([last], "Against p0")
    assert "This fight is full" in last.text
    each([leader], "Begin")
    assert "began without you" in last.text and not last.session.act
    assert all(hand.session.act for hand in others)


def test_a_fight_needs_two_sides_and_the_leader_can_leave_a_stranger_out():
    leader, friend, stranger = gathering(3)
    each([friend], "With p0")
    each([leader], "Begin")
    assert not leader.session.act
    each([stranger], "Against p0")
    while "#3 p2" not in leader.text:
        leader.press("a")
    leader.accept()
    leader.wait(1)
    assert leader.glance().head == "2 against 0"


def test_of_two_leaders_one_is_shown_how_to_join_the_other():
    one, other = gathering(2)
    each([other], "I lead")
    assert "p0 leads too" in other.text
    other.choose("Cancel", "Against p0")
    one.wait(1)
    each([one], "Begin")
    assert one.session.act["pair"] == other.session.act["pair"]


def test_a_badge_with_other_settings_cannot_join():
    _, other = gathering(2, fighter_beats_cap=False)
    assert "has other settings" in other.text
    assert other.glance().options == ["Go on by hand", "I lead"]


def test_two_fights_in_one_place_never_cross():
    air = Air(loss=0.2)
    casts = THREE, [child("c", 4, "d"), child("d", 1, "c")]
    brawls = [Brawl(people, bare_hands(air, people)) for people in casts]
    for brawl in brawls:
        brawl.gather()
    air.wait(2)
    while any([brawl.step(seat) for brawl in brawls for seat in range(len(brawl.hands))]):
        air.wait(0.25)
        assert air.now < 60_000
    assert [hand.events("fight")[0]["told"] for hand in air.badges] == [0, 2, 3, 1, 4]


def test_the_largest_fight_fits_in_its_frames_and_its_events():
    """Eight adults point at eight children each, and every name is as long as can be."""
    adults, children = ([f"{side}{n}" + "😀" * 10 for n in range(8)] for side in "ab")
    people = [adult(name, 4, " ".join(children)) for name in adults]
    people += [child(name, 1, adults[0]) for name in children]
    hands = bare_hands(Air(), people[:12])
    assert len(by_radio(people, hands)) == 12
    events = [event for hand in hands for event in hand.events()]
    assert max(len(records.seal(event)) for event in events) < records.LONGEST


def test_damaged_bodies_with_a_good_tag_raise_nothing_and_wound_nobody():
    brawl, luck, key = begun(THREE), Random(1), KEY.encode()
    air = brawl.hands[0].air
    onlooker = Bare(air)
    onlooker.choose(*PATH)
    real = [frames.decode(key, raw) for raw in air.sent]
    for _ in range(600):
        frame = luck.choice(real)
        body = bytearray(frame.entry)
        at = luck.randrange(len(body))
        body[at : at + luck.choice((0, 1, 1, 9))] = luck.choice(
            (b"", *map(str.encode, "\t ,.?-04fAЁ"))
        )
        air.send(None, frames.encode(key, frame._replace(entry=bytes(body) or b"\xff")))
        air.wait(0.05)
    assert not any(hand.session.body or hand.events("reveal") for hand in air.badges)
    assert not onlooker.session.act


# Between them they point at every place in the list of opponents.
TWELVE = [
    child(f"{side}{place}", place % 5, f"{other}{(place + 2) % 6}")
    for side, other in ("ab", "ba")
    for place in range(6)
]


def six_against_six(hands):
    """The seconds from the start of the last cell's hold until the last badge shows its verdict."""
    brawl = Brawl(TWELVE, hands)
    brawl.gather()
    hands[0].wait(1)
    for _choice in ("a target", "a cell"):
        for seat in range(len(hands)):
            last_press = now(hands[0])
            brawl.step(seat)
        hands[0].wait(0.05)
        while any(glance(hand).screen == "house/group_wait" for hand in hands):
            hands[0].wait(0.05)
    seconds = now(hands[0]) - last_press
    assert [glance(hand).options for hand in hands] == [["Take it"]] * len(hands)
    assert sorted(brawl.play().values()) == sorted(person["cell"] for person in TWELVE)
    return seconds


@pytest.mark.parametrize("loss", [0, 0.3])
def test_six_against_six_takes_14_presses_and_settles_in_3_seconds(loss):
    hands = bare_hands(Air(loss=loss), TWELVE)
    assert six_against_six(hands) <= 3
    assert max(hand.presses for hand in hands) + 1 <= 14  # with the press that wakes


@pytest.mark.soak
def test_the_same_on_twelve_virtual_badges(stage):
    badges = [hand.badge for hand in virtual_hands(stage, TWELVE, track_heap=True)]
    seconds = six_against_six(list(map(Player, badges)))
    presses = max(badge.presses for badge in badges)
    heap = max(badge.peak_heap for badge in badges) / 1024
    print(f"{presses} presses, {seconds:.2f} s, {heap:.1f} KiB")
    assert presses <= 14 and seconds <= 3 and heap <= 135  # over the target; see docs/benchmark.md
    assert [badge.resets.count(states.HARD) for badge in badges] == [1] * 12  # to start the radio


@pytest.mark.soak
def test_a_group_fight_of_a_minute_takes_under_3_mah(stage):
    """From a sleeping badge until it sleeps again. The players take 12 s over each choice."""
    brawl = Brawl(THREE, virtual_hands(stage, THREE))
    leader = brawl.hands[0]
    leader.pocket()
    leader.badge.charge.clear()
    brawl.gather()
    leader.wait(12)
    brawl.play(between=lambda: leader.wait(12))
    leader.pocket()
    print(f"{leader.badge.charge.mah():.2f} mAh", leader.badge.charge.seconds())
    assert leader.badge.charge.mah() < 3
