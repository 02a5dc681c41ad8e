"""What each part of rules.toml means in play."""

from collections import Counter

import pytest

from tests.own.timelines import TIMELINES, Timeline
from tests.own.trial import holds, play, read, trial

HITS = '[counter.hits]\nstart = 2\nmax = "start"\n'
DOWN = '[condition.down]\nwhile = "hits = 0"\nlasts = "10 min"\nthen = "dead"\n'
HIT = '[action.hit]\ndo = "hits - 1"\n'


def actions(**steps):
    return "".join(f'[action.{name}]\ndo = "{do}"\n' for name, do in steps.items())


@pytest.mark.parametrize("timeline", TIMELINES, ids=lambda timeline: timeline.book)
def test_the_rulebooks(timeline):
    holds(timeline.rules, timeline.text, timeline.roster)
    assert read(timeline.rules).warnings == []


@pytest.mark.parametrize(
    "story, share",
    [
        ("0:00 Wound\n0:00 The master's die", 0.6),
        ("0:00 Wound\n0:00 Bandage\n0:00 The master's die", 0.2),
        ("0:00 Wound\n0:00 The master's die = Gangrene\n5:00 External remedy\n20:00", 0.1),
    ],
)
def test_gangrene_comes_as_often_as_its_die_says(story, share):
    rules = read(Timeline("agra", {}, "").rules)
    ends = [play(rules, story, seed=seed)[-1] for seed in range(300)]
    ill = [end for end in ends if "gangrene" in end["conditions"]]
    assert abs(len(ill) / len(ends) - share) < 0.07
    assert {end["timers"]["gangrene"] for end in ill} == {600 if share == 0.1 else 1800}


@pytest.mark.parametrize(
    "step, a, b",
    [
        ("a - 2", 3, 5),
        ("a -= 9", 0, 5),
        ("a + 99", 8, 5),
        ("a = b * 2 - 4", 6, 5),
        ("a = max", 8, 5),
        ("a = (b + 2) / 2", 3, 5),
        ("b = max of a", 5, 8),
        ("a - 4 + 1", 2, 5),
        ("a - 2 + b", 5, 5),
        ("a then b - 7", 0, 3),
        ("a then b + 5", 8, 7),
        ("a then b - 3 in turn", 3, 4),
        ("a - 4 down to 3", 3, 5),
        ("a + 1 up to 3", 5, 5),
        ("a - 1, b = a", 4, 4),
        ("a / 2, b * 3", 2, 15),
        ("if a = 5: a - 1, b - 1; otherwise: b = 0", 4, 4),
        ("if a > 5: a = 0; otherwise if b >= 5: b = 1; otherwise: b = 2", 5, 1),
        ("if a < 5 or b != 5: a = 0; b + 1", 5, 6),
        ("if not (a = 5 and b = 4): a = 1", 1, 5),
        ("if (a + b) / 2 = 5: a = 1", 1, 5),
        ("if 100%: a = 1", 1, 5),
        ("если a > 0 и не b = 0: a затем b − 6", 0, 4),
    ],
)
def test_steps_on_counters(step, a, b):
    text = "[counter.a]\nstart = 5\nmax = 8\n[counter.b]\nstart = 5\n" + actions(go=step)
    holds(text, f"0:00 Go | a={a} b={b}")


def test_a_timer_is_stopped_resumed_extended_shortened_and_restarted():
    text = '[condition.ill]\nlasts = "10 min"\n' + actions(
        catch="ill",
        rest="stop ill",
        work="resume ill",
        more="extend ill by 1,5 min",
        less="shorten ill by 1 h",
        again="restart ill",
    )
    holds(
        text,
        """0:00 Catch | ill@600
        1:00 Catch | ill@540
        2:00 Rest | ill
        60:00 More | ill
        60:00 Work | ill@570
        61:00 Again | ill@600
        62:00 Less | !ill""",
    )


def test_a_timer_can_follow_a_counter():
    text = '[counter.grit]\n[condition.ill]\nlasts = "grit + 1 min"\n' + actions(catch="ill")
    holds(text, "0:00 Catch | ill@240", {"grit": 3})


def test_a_condition_that_follows_a_test_outlives_its_timer():
    text = HITS + HIT + DOWN.replace('"dead"', '"free"') + "[condition.free]\n"
    holds(text, "0:00 Hit |\n0:00 Hit | down\n10:00 | down free\n30:00 | down")


def test_starts_when_acts_only_as_its_test_turns_true():
    text = HITS + '[condition.shock]\nstarts_when = "hits < 2"\n'
    text += actions(hit="hits - 1", calm="end shock", heal="hits = max")
    holds(
        text,
        "0:00 Hit | shock\n0:00 Calm | !shock\n0:00 Hit | !shock\n0:00 Heal |\n0:00 Hit | shock",
    )


def test_on_start_and_on_end_give_and_take_a_bonus():
    text = (
        HITS.replace('"start"', '"start + bonus"') + "[counter.bonus]\n" + actions(drink="mighty")
    )
    text += '[condition.mighty]\nlasts = "5 min"\non_start = "bonus + 2, hits + 2"\n'
    holds(text + 'on_end = "bonus - 2"', "0:00 Drink | hits=4\n5:00 | hits=2 bonus=0")


def test_the_dead_lose_their_conditions_and_are_offered_only_what_names_death():
    text = HITS + DOWN + HIT + "[condition.ill]\n" + actions(catch="ill")
    text += '[action.raise]\nwhen = "dead"\ndo = "end dead, hits = 1"\n'
    holds(
        text,
        """0:00 Raise | refused
        0:00 Catch |
        0:00 Hit |
        0:00 Hit | down ill
        10:00 Catch | dead refused !down !ill
        11:00 Raise | hits=1 !down""",
    )


def test_a_respawn_renews_all_but_what_is_kept():
    text = HITS + HIT + "[counter.lives]\nstart = 3\nkeep = true\n"
    text += '[action.luck]\nonce = "life"\n[action.wish]\nonce = true\n'
    text += actions(again="lives - 1, respawn")
    holds(
        text,
        """0:00 Hit |
        0:00 Luck |
        0:00 Wish |
        0:00 Luck | refused
        0:00 Again | hits=2 lives=2
        0:00 Luck |
        0:00 Wish | refused""",
    )


def test_only_monsters_come_back():
    text = HITS + HIT + '[condition.dead]\nwhile = "hits = 0"\n[monsters]\nback_after = "3 min"'
    story = "0:00 Hit |\n0:00 Hit | dead\n2:59 | dead\n3:00 | "
    holds(text, story + "hits=2", {"monster": "yes"})
    holds(text, story + "dead")


def test_a_pause_holds_every_timer():
    story = "0:00 Hit |\n0:00 Hit |\n1:00 Pause |\n600:00 Resume | down@540\n609:00 | dead"
    holds(HITS + DOWN + HIT, story)


def test_a_card_gives_each_cell_once_and_is_then_replaced():
    text = '[card.fate]\nresults = [{label = "A", count = 5}, {label = "B", count = 2}]\n'
    entries = play(read(text + actions(hit="open fate")), "0:00 Hit\n" * 14)
    drawn = [entry["drawn"][0] for entry in entries]
    assert Counter(drawn[:7]) == Counter(drawn[7:]) == {"A": 5, "B": 2}


def test_dice_in_a_sum_give_every_total():
    rules = read("[counter.n]\n" + actions(roll="n = 2d3"))
    assert {e["counters"]["n"] for e in play(rules, "0:00 Roll\n" * 80)} == {2, 3, 4, 5, 6}


def test_wounds_and_own_rules_work_on_one_body():
    text = '[condition.venom]\nlasts = "5 min"\nthen = "heavy wound"\n'
    text += '[condition.slow]\nwhile = "wounded"\n' + actions(bite="venom", potion="heal wounds")
    story = "0:00 Bite | !slow\n5:00 | slow\n"
    holds(text, story + "64:59 | slow\n65:00 | dead !slow", beside="both")
    holds(text, story + "20:00 Potion | !slow\n99:00 |", beside="both")


def test_conditions_that_chase_each_other_still_come_to_rest():
    text = '[condition.a]\nwhile = "not b"\n[condition.b]\nwhile = "a"\n' + HITS + HIT
    holds(text, "0:00 Hit | hits=1\n99:00 |")


def test_new_rules_keep_what_was_played_and_drop_what_is_gone():
    ill = '[condition.ill]\nlasts = "5 min"\nthen = "dead"\n'
    old = trial(read(HITS + DOWN + ill + actions(hit="hits - 2, ill")))
    key = next(iter(read(actions(hit="")).actions))
    body = old.rules.apply(old.body, 0, "own", {"action": key})
    new = trial(read(HITS.replace("2", "5") + DOWN.replace("10 min", "1 h") + HIT))
    new.rules.version = "changed"
    body = new.rules.settle(body, 60)
    seen = new.rules.look(body)
    assert [each["name"] for each in seen.conditions()] == ["down"]
    assert list(seen.counts.values()) == [0] and new.rules.deadline(body) == (600, "own")


@pytest.mark.parametrize(
    "book, helps",
    [
        ("inner_darkness", {"injured": ["First aid"]}),
        ("arsenic", {"arsenic": ["Emetic"], "weakness": ["Emetic"], "pain": []}),
        ("armour_first", {"heavy": ["Hospital", "Restoration potion", "Health potion"]}),
        ("bandage_buys_time", {"light": ["Bandage"], "heavy": ["Bandage"]}),
        ("five_locations", {"unconscious": ["Stabilise", "Begin first aid", "Magical healing"]}),
    ],
)
def test_harmful_timers_and_their_help_are_found(book, helps):
    rules = read(Timeline(book, {}, "").rules)
    assert helps == {
        each["name"]: [rules.actions[key]["label"] for key in each["help"]]
        for each in rules.conditions.values()
        if each.get("warn")
    }


def test_a_list_is_ended_together_and_a_plain_die_is_shown():
    text = "[condition.cold]\n[condition.fever]\n[counter.luck]\nhidden = true\n"
    text += actions(catch="cold, fever", cure="end cold and fever", roll="roll d1, luck = d9")
    entries = holds(text, "0:00 Catch | cold fever\n0:00 Cure | !cold !fever\n0:00 Roll |")
    assert entries[-1]["drawn"] == ["1"] and entries[-1]["counters"]["luck"]


def test_either_of_two_roles_may_help():
    text = HITS + '[role.medic]\n[role.priest]\n[action.cure]\nby = "medic or priest"\n'
    holds(text, "0:00 Gave Cure |", {"priest": "yes"})
    holds(text, "0:00 Gave Cure | refused")


def test_what_one_timer_does_is_seen_before_the_next_of_that_second():
    text = HITS + '[condition.aid]\nlasts = "10 min"\nthen = "hits = 1"\n' + DOWN
    holds(text + actions(hit="hits = 0, aid"), "0:00 Hit | down\n10:00 | hits=1 !down")


def test_a_timer_that_dice_set_at_the_start_differs_between_badges():
    rules = read('[counter.n]\n[condition.ill]\nstarts_when = "n = 0"\nlasts = "d20 min"')
    assert len({play(rules, "0:00", seed=seed)[0]["timers"]["ill"] for seed in range(9)}) > 3
