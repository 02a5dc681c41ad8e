"""Who did what to whom, what to ask about, and those who play on paper."""

import pytest

from larpbadge.errors import Refusal
from larpbadge.game.folder import open_game
from larpbadge.gate import entries
from larpbadge.report import making
from tests.record.bench import check_in, pull
from tests.record.desk import asked, deaths, report, standings


@pytest.fixture
def three(game, bench):
    """Badges 1, 2 and 3."""
    return [bench.issue(game, name) for name in ("Rook", "Грач", "Miller")]


def section(game, key):
    return making.tell(game).sections[key].entries


def test_a_radio_fight_names_both_sides_and_who_dealt_the_death(game, three):
    rook, *_ = three
    rook.fight("coma", pair="p", opponent=2, by=2)
    rook.die()
    pull(game, rook)  # the other badge is still in the forest
    (fight,) = making.tell(game).fight_entries
    assert fight.names == ["Rook", "Грач"] and "Rook against Грач" in fight.text
    (death,) = report(game)["deaths"]
    assert (death["name"], death["other"], death["notes"]) == ("Rook", "Грач", ["dealt by Грач"])


def test_a_death_is_laid_to_the_wound_that_was_never_tended(game, three):
    rook, *_ = three
    rook.fight(("heavy", "torso"), opponent=2)
    rook.add("help", "bandage")
    rook.fight(("heavy", "left_arm"), opponent=3)
    rook.fight(("light", "left_leg"), opponent=2)
    rook.die()
    pull(game, rook)
    assert report(game)["deaths"][0]["other"] == "Miller"


def test_a_group_fight_is_one_entry_with_its_sides(game, three):
    rook, second, miller = three
    rook.fight(mode="group", pair="g", opponent=[3, None])
    second.fight(("light", "torso"), mode="group", pair="g", opponent=[3, None], by=None)
    miller.fight("concussion", mode="group", pair="g", opponent=[1, 2], by=2)
    pull(game, *three)
    (fight,) = making.tell(game).fight_entries
    assert "Rook, Грач against Miller, someone on paper" in fight.text
    assert "(dealt by someone on paper)" in fight.text and "(dealt by Грач)" in fight.text
    assert [fights for _, fights in standings(game).values()] == [1, 1, 1]


def test_a_badges_number_means_whoever_had_it_then(game, three):
    rook, second, _ = three
    second.fight(pair="p", opponent=1)
    rook.fight("coma", pair="p", opponent=2, by=2)
    rook.die()
    pull(game, rook, second)
    check_in(game, "Ghost", second, "overwrite", "twice")
    assert report(game)["deaths"][0]["other"] == "Грач"


def test_a_treatment_names_the_helper_and_the_patient(game, three):
    doctor, patient, _ = three
    doctor.add("treat", pair="t", opponent=2, by=1, label="Medic", accepted=True)
    patient.add("help", "medic", pair="t", opponent=1, by=1)
    pull(game, doctor, patient)
    assert sorted(each.names for each in section(game, "wounds")) == [
        ["Rook", "Грач"],
        ["Грач", "Rook"],
    ]
    assert section(game, "ask") == []


def test_each_death_by_own_rules_counts_once(game, bench):
    chip = bench.issue(game, "Rook")
    for _life in range(2):
        chip.add("action", label="Hit", state="dead")
        chip.add("deadline", timer="Poison", state="dead", at=0)
        chip.add("deadline", timer="Coming back", state="unhurt", at=0)
    pull(game, chip)
    assert deaths(game) == ["Rook", "Rook"]


def abandons(chip, thrown=True):
    act = chip.add("line", die=1, total=1) if thrown else chip.add("duel_start", terms="classic")
    chip.add("abandon", act=act, kind="line")


def pauses(chip, seconds, *wounds, **keys):
    chip.add("wound", *wounds)
    chip.add("pause", "pause", **keys)
    chip.add("resume", "resume", after=seconds, **keys)


def corrects(chip, first, second):
    act = chip.add("line", die=1, total=1)
    chip.add("line_told", act=act, result=first, total=1, theirs=2)
    chip.add("line_told", act=act, result=second, total=1, theirs=0, corrected=True)


DOUBTS = [
    (abandons, "abandoned after the throw"),
    (lambda chip: abandons(chip, thrown=False), None),
    (lambda chip: chip.add("withdraw", of=chip.wound()), "a wound was withdrawn"),
    (lambda chip: chip.add("help", "heal"), "healed on their own word"),
    (lambda chip: chip.add("help", "medic"), None),
    (lambda chip: pauses(chip, 3600, "coma"), "paused for 60 min with 5 min to live"),
    (lambda chip: pauses(chip, 60, "coma"), None),
    (lambda chip: pauses(chip, 3600, "concussion"), None),
    (lambda chip: pauses(chip, 3600, "coma", quiet=True), None),
    (lambda chip: corrects(chip, "lost", "won"), "a lost fight was corrected"),
    (lambda chip: corrects(chip, "won", "lost"), None),
    (
        lambda chip: (chip.wound(), chip.add("time", value=60, shown=80_000)),
        "the time of day was moved while wounded",
    ),
    (lambda chip: (chip.wound(), chip.add("time", value=60, shown=86_390)), None),
]


@pytest.mark.parametrize(("play", "note"), DOUBTS)
def test_what_a_master_would_ask_about(game, bench, play, note):
    chip = bench.issue(game, "Rook")
    play(chip)
    pull(game, chip)
    found = [each["notes"][0].replace("\u00a0", " ") for each in report(game)["ask"]]
    assert found == [note] * bool(note)


def test_a_game_may_have_aid_without_radio_flagged(game, bench):
    chip = bench.issue(game, "Rook")
    chip.add("help", "bandage"), chip.add("help", "medic"), chip.add("help", "medic", pair="t")
    pull(game, chip)
    (game.path / "game.toml").write_text("flag_aid_without_radio = true", encoding="utf-8")
    assert [each["notes"] for each in report(open_game(game.path))["ask"]] == [
        ["aid without radio"]
    ]


def write_down(game, name, state, text=""):
    return entries.write_down(game, game.cast(), name, state, text)


def test_a_player_on_paper_is_in_the_report(game, bench):
    write_down(game, "Rook", "heavy", "=at the bridge")
    write_down(game, "Rook", None, "<b>lost the card")
    assert standings(game) == {"Rook": ("heavy", 0)}
    assert [each.text for each in section(game, "timeline")] == [
        "Heavily wounded: =at the bridge",
        "<b>lost the card",
    ]
    assert b"<b>lost" not in making.make(game).files[0].data
    write_down(game, "Rook", "dead")
    assert deaths(game) == ["Rook"] and asked(game, "Rook", bench.blank()) == ["fresh"]
    write_down(game, "Rook", "unhurt")
    assert deaths(game) == [] and standings(game) == {"Rook": ("unhurt", 0)}


def test_a_death_on_paper_outlasts_a_later_read_of_the_flat_badge(game, bench):
    chip = bench.issue(game, "Rook")
    chip.wound()
    write_down(game, "Rook", "dead")
    pull(game, chip)
    assert standings(game) == {"Rook": ("dead", 0)}
    chip.die()
    pull(game, chip)
    assert deaths(game) == ["Rook"]


def test_a_replacement_tells_of_what_was_written_down_since(game, bench):
    bench.issue(game, "Rook")
    write_down(game, "Rook", "light", "left arm")
    assert "lightly wounded: left arm" in check_in(game, "Rook", bench.blank(), "replace").notes[-1]


@pytest.mark.parametrize(
    ("name", "state", "text"),
    [("Nobody", "dead", ""), ("Rook", None, " "), ("Rook", None, "x" * 501)],
)
def test_a_bad_entry_is_refused(game, name, state, text):
    with pytest.raises(Refusal):
        write_down(game, name, state, text)
    assert not making.has_record(game)
