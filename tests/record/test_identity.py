"""Play stays with its character through renames, spares, replacements and wipes."""

import pytest

from larpbadge.errors import Refusal
from larpbadge.game.folder import open_game
from larpbadge.gate import checkin, entries
from larpbadge.gate.questions import Question
from larpbadge.record import casting, register
from larpbadge.report import making
from larpbadge.usb.problems import Trouble
from tests.gate.games import ROSTER, write_roster
from tests.record.bench import check_in, pull, wipe
from tests.record.desk import asked, deaths, rename_rook, report, standings, statuses


def doubts(game):
    found = casting.doubts(register.read(game), game.cast())
    return {name: person.name for name, person in found.items()}


def prepare(game, chip):
    return checkin.check_in_next(game, chip.port, cast=game.cast())


def test_the_dead_are_renamed_once_and_a_newcomer_inherits_nothing(game, bench, dead_rook):
    rename_rook(game, "Raven", {"name": "Rook", "player": "Eve"})
    assert doubts(game) == {"Raven": "Rook"}
    check_in(game, "Raven", dead_rook, "rename")
    newcomer = bench.issue(game, "Rook")
    newcomer.wound()
    pull(game, newcomer)
    assert standings(game) == {"Raven": ("dead", 1), "Rook": ("light", 0)}
    assert deaths(game) == ["Raven"] and not report(game)["tampering"]


def test_a_rename_reaches_the_badges_that_the_character_had_before(game, bench, dead_rook):
    second = bench.issue(game, "Rook", "replace")
    rename_rook(game, "Raven")
    check_in(game, "Raven", second, "rename")
    pull(game, dead_rook)
    assert standings(game) == {"Raven": ("dead", 1)} and deaths(game) == ["Raven"]


@pytest.mark.parametrize(
    ("name", "player", "suspected"),
    [("Rouk", "", True), ("Sir Rook", "", True), ("Owl", "Ann", True), ("Owl", "Eve", False)],
)
def test_a_like_name_or_the_same_player_is_a_question(game, dead_rook, name, player, suspected):
    write_roster(game, [{"name": name, "player": player}, *ROSTER[1:]])
    assert doubts(game) == ({name: "Rook"} if suspected else {})


def test_a_typo_mended_gives_no_blank_a_fresh_card(game, bench, dead_rook):
    rename_rook(game, "Rouk")
    blank = bench.blank()
    assert asked(game, "Rouk", blank) == ["rename", "unrelated"]
    assert prepare(game, blank).name == "Грач"
    with pytest.raises(Question, match="on record as Rook"):
        prepare(game, dead_rook)


def test_the_last_read_of_a_lost_badge_is_offered_under_the_new_name(game, bench, dead_rook):
    rename_rook(game, "Rouk")
    blank = bench.blank()
    assert asked(game, "Rouk", blank, "rename") == ["replace"]
    assert check_in(game, "Rouk", blank, "rename", "replace").outcome == "replaced"
    assert (blank.reading.character["name"], blank.reading.state) == ("Rouk", "dead")


def test_a_no_is_remembered(game, bench, dead_rook):
    rename_rook(game, "Rouk")
    entries.set_apart(game, "Rook", game.cast().find("Rouk"))
    assert check_in(game, "Rouk", bench.blank()).outcome == "new"
    assert casting.twins(register.read(game), game.cast()) == {}


def test_the_report_does_not_follow_a_wrong_badge_that_was_wiped(game, bench, dead_rook):
    wrong = bench.issue(game, "Rook", "replace", "fresh")
    wipe(game, wrong)
    assert standings(game) == {"Rook": ("dead", 1)}
    assert statuses(game) == [(1, "Rook", "held"), (2, "Rook", "wiped")]


def test_two_records_become_one_only_when_the_master_says_so(game, bench, dead_rook):
    rename_rook(game, "Rouk")
    second = bench.issue(game, "Rouk", "fresh")
    second.fight()
    pull(game, second)
    row = game.cast().find("Rouk")
    with pytest.raises(Refusal, match="--join"):
        entries.rename(game, "Rook", row)
    entries.rename(game, "Rook", row, join=True)
    assert standings(game) == {"Rouk": ("unhurt", 2)}


@pytest.mark.parametrize("cut", [1, 2, 3])
def test_a_reissue_that_was_cut_off_leaves_the_badge_its_own(game, bench, cut):
    chip = bench.issue(game, "Rook")
    chip.fight()
    chip.cut = cut
    with pytest.raises(Trouble):
        check_in(game, "Грач", chip, "overwrite")
    bench.issue(game, "Грач", "replace")
    chip.wound()
    found = pull(game, chip)
    assert found.intact and not found.signs and not list(game.path.glob("badges/other/*"))
    assert statuses(game) == [(1, "Rook", "held"), (2, "Грач", "held")]
    assert check_in(game, "Rook", chip).outcome == "same" and chip.reading.state == "light"


def test_a_wiped_character_is_restored_or_starts_anew_as_the_master_says(game, bench, dead_rook):
    wipe(game, dead_rook)
    assert asked(game, "Rook", dead_rook) == ["replace", "fresh"]
    check_in(game, "Rook", dead_rook, "replace")
    assert dead_rook.reading.state == "dead" and deaths(game) == ["Rook"]


def test_a_found_badge_tells_of_its_play_and_can_go_on(game, bench):
    lost = bench.issue(game, "Rook")
    lost.wound()
    replacement = bench.issue(game, "Rook", "replace")
    replacement.fight()
    assert pull(game, replacement, lost).holding.stranded == 1
    assert asked(game, "Rook", lost) == ["keep", "overwrite"]
    check_in(game, "Rook", lost, "keep")
    assert standings(game) == {"Rook": ("light", 1)}
    assert [status for *_, status in statuses(game)] == ["reissued", "replaced", "held"]
    assert not pull(game, replacement).signs


def test_a_death_whose_clock_ran_on_two_badges_counts_once(game, bench):
    lost = bench.issue(game, "Rook")
    lost.add("wound", "coma")
    pull(game, lost)
    replacement = bench.issue(game, "Rook", "replace")
    lost.die(), replacement.die()
    pull(game, lost, replacement)
    assert deaths(game) == ["Rook"]


@pytest.fixture
def ghost_in_play(game, bench):
    chip = bench.issue(game, "Miller")
    chip.die()
    chip.switch()
    chip.fight(("light", "left_arm"))
    pull(game, chip)
    return chip


def test_a_spares_name_brings_its_play_to_a_blank(game, bench, ghost_in_play):
    blank = bench.blank()
    assert asked(game, "Ghost", blank, "twice") == ["replace"]
    check_in(game, "Ghost", blank, "replace")
    assert (blank.reading.character["name"], blank.reading.state) == ("Ghost", "light")
    assert standings(game) == {"Ghost": ("light", 1), "Miller": ("dead", 0)}


def test_a_spare_in_play_is_renamed_with_its_wounds(game, ghost_in_play):
    write_roster(game, [{**ROSTER[2], "spare": "Ghoul"}, {**ROSTER[3], "name": "Ghoul"}])
    assert asked(game, "Miller", ghost_in_play) == ["rename", "unrelated"]
    check_in(game, "Miller", ghost_in_play, "rename")
    assert ghost_in_play.reading.character["name"] == "Ghoul"
    assert standings(game) == {"Ghoul": ("light", 1), "Miller": ("dead", 0)}


def test_saying_that_a_spare_is_someone_else_leaves_the_owners_card(game, ghost_in_play):
    write_roster(game, [{**ROSTER[2], "spare": "Ghoul"}, {**ROSTER[3], "name": "Ghoul"}])
    check_in(game, "Miller", ghost_in_play, "unrelated")
    assert check_in(game, "Miller", ghost_in_play).outcome == "same"
    assert standings(game) == {"Ghost": ("light", 1), "Miller": ("dead", 0)}


def test_a_row_of_monsters_gives_the_next_one_without_a_badge(game, bench):
    (game.path / "rules.toml").write_text("[counter.hits]\nstart = 2", encoding="utf-8")
    write_roster(game, [{"name": "Wolf", "monsters": 2}])
    game, first = open_game(game.path), bench.blank()
    names = [check_in(game, "wolf", chip).name for chip in (first, bench.blank(), first)]
    assert names == ["Wolf 1", "Wolf 2", "Wolf 1"]
    with pytest.raises(Refusal, match="Every Wolf has a badge"):
        check_in(game, "Wolf", bench.blank())


def test_another_spare_does_not_inherit_the_last_ones_wounds(game, ghost_in_play):
    ghost_in_play.switch()
    write_roster(game, [{**ROSTER[2], "line": 1}, ROSTER[3]])
    check_in(game, "Miller", ghost_in_play)
    assert "light" in ghost_in_play.reading.fold["bench"]["body"]
    write_roster(game, [ROSTER[0], {**ROSTER[2], "spare": "Rook"}, ROSTER[3]])
    check_in(game, "Miller", ghost_in_play)
    assert ghost_in_play.reading.fold["bench"] is None
    assert standings(game)["Ghost"] == ("light", 1)
    write_roster(game, ROSTER)
    assert asked(game, "Miller", ghost_in_play) == ["twice"]


def test_a_spares_spare_is_mentioned(game, bench):
    write_roster(game, [ROSTER[0], ROSTER[2], {**ROSTER[3], "spare": "Rook"}])
    (note,) = check_in(game, "Miller", bench.blank()).notes
    assert "Rook, the spare of Ghost, is not on it" in note


def test_blanks_go_to_those_who_wait_and_not_to_the_dead_or_the_departed(game, bench, dead_rook):
    departed = bench.issue(game, "Грач")
    departed.fight()
    wipe(game, dead_rook), wipe(game, departed)
    assert [prepare(game, chip).name for chip in (dead_rook, departed)] == ["Miller", None]


def test_a_badge_that_was_just_updated_has_been_read_back(game, bench, dead_rook):
    bench.issue(game, "Грач")
    write_roster(game, [{**ROSTER[0], "line": 1}, *ROSTER[1:]])
    assert check_in(game, "Rook", dead_rook).outcome == "updated"
    assert making.tell(game).stale == ["Грач"]


def test_a_badge_that_was_handed_back_is_out_again_once_it_is_played(game, bench):
    chip = bench.issue(game, "Rook")
    chip.fight()
    entries.hand_back(game, pull(game, chip).holding)
    assert pull(game, chip).holding.back_at and not report(game)["characters"][0]["out"]
    chip.fight()
    assert not pull(game, chip).holding.back_at and report(game)["characters"][0]["out"]


def test_a_changed_timer_names_the_wounds_that_keep_their_times(game, bench):
    wounded, unhurt = bench.issue(game, "Rook"), bench.issue(game, "Грач")
    wounded.wound()
    config = game.path / "game.toml"
    config.write_text('heavy_to_death = "10 min"', encoding="utf-8")
    game = open_game(game.path)
    (note,) = check_in(game, "Rook", wounded).notes
    assert "old times still apply to the light wound. Death comes in 75 min" in note
    assert check_in(game, "Грач", unhurt).notes == []
