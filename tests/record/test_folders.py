"""The game folder with files deleted or damaged, on two laptops, and from version 1.0."""

import json
import shutil

import pytest

from larpbadge.errors import Refusal
from larpbadge.game.folder import create_game, open_game
from larpbadge.gate import entries
from larpbadge.gate.merge import merge
from larpbadge.printing.documents import make
from larpbadge.record import codes, intake, register
from larpbadge.record.reading import Reading
from tests.gate.games import ROSTER, write_roster
from tests.paper.games import run
from tests.record.bench import check_in, pull, wipe
from tests.record.desk import (
    asked,
    deaths,
    index,
    reads,
    rename_rook,
    report,
    second_laptop,
    standings,
    statuses,
)

LOSSES = {
    "deleted": lambda game: index(game).unlink(),
    "cut short": lambda game: index(game).write_bytes(index(game).read_bytes()[:200]),
    "edited": lambda game: index(game).write_bytes(index(game).read_bytes().replace(b"dead", b"x")),
    "deleted with the notes": lambda game: (
        index(game).unlink(),
        shutil.rmtree(game.path / "badges" / "notes"),
    ),
}


@pytest.mark.parametrize("how", LOSSES)
def test_the_register_is_rebuilt_from_the_reads(game, bench, dead_rook, how):
    rename_rook(game, "Raven")
    check_in(game, "Raven", dead_rook, "rename")
    LOSSES[how](game)
    assert check_in(game, "Грач", bench.blank()).number == 2
    assert deaths(game) == ["Raven"] and not pull(game, dead_rook).signs


def test_two_laptops_reads_of_one_moment_are_both_kept(game, bench, monkeypatch):
    rook = bench.issue(game, "Rook")
    copy = second_laptop(game)
    monkeypatch.setattr("time.time", lambda: 2_000_000_000)
    pull(copy, rook)
    rook.die()
    pull(game, rook)
    merge(game, copy.path)
    assert deaths(game) == ["Rook"]


@pytest.mark.parametrize("without_register", [False, True])
@pytest.mark.parametrize("spoil", [lambda path: path.unlink(), lambda path: path.write_text("x")])
def test_a_lost_read_gives_no_fresh_card(game, bench, dead_rook, spoil, without_register):
    spoil(*reads(game))
    if without_register:
        index(game).unlink()
    assert asked(game, "Rook", bench.blank(), "replace") == ["fresh"]
    assert report(game)["lost_reads"] == ["Rook (1)"]
    assert without_register or deaths(game) == ["Rook"]
    assert not pull(game, dead_rook).signs and report(game)["lost_reads"] == []


def test_an_earlier_read_serves_only_on_request(game, bench, dead_rook):
    bench.issue(game, "Rook", "replace")
    reads(game)[-1].unlink()
    blank = bench.blank()
    assert asked(game, "Rook", blank, "replace") == ["earlier", "fresh"]
    check_in(game, "Rook", blank, "replace", "earlier")
    assert blank.reading.state == "dead"


def test_a_damaged_read_is_not_passed_over_for_an_older_one_of_that_badge(game, bench):
    chip = bench.issue(game, "Rook")
    copy = second_laptop(game)
    chip.die()
    pull(game, chip)
    reads(game)[0].write_text("x")
    shutil.copy(*reads(copy), game.path / "badges" / "reads")
    index(game).unlink()
    assert asked(game, "Rook", bench.blank(), "replace") == ["earlier", "fresh"]


def test_one_corrupt_read_stops_nobody_elses_report_or_card(game, bench, dead_rook):
    bench.issue(game, "Грач")
    reads(game)[1].write_bytes(b"PK junk")
    assert standings(game) == {"Rook": ("dead", 1)}
    assert make(game, ["Rook"], ["cards"]).warnings == []
    (warning,) = make(game, ["Грач"], ["cards"]).warnings
    assert "badge 2 is damaged" in warning


def test_names_that_differ_in_punctuation_print_to_different_files(game):
    write_roster(game, [{"name": name} for name in ("Rook!", "Rook?", "Owl")])
    names = [make(game, [name], ["cards"]).files[0].name for name in ("Rook!", "Rook?", "Owl")]
    assert len(set(names)) == 3 and names[2] == "cards-Owl.pdf"


def test_two_laptops_give_different_numbers_and_merge_either_way(game, bench):
    copy = second_laptop(game)
    rook, other = bench.issue(game, "Rook"), bench.issue(copy, "Грач")
    assert rook.reading.number == 1 and 100 < other.reading.number < 1000
    assert codes.sheets(game)[0].codes != codes.sheets(copy)[0].codes
    rook.die(), other.fight()
    pull(game, rook), pull(copy, other)
    assert "Check-ins added: 1" in merge(game, copy.path)[0]
    merge(copy, game.path)
    assert standings(game) == standings(copy) == {"Rook": ("dead", 0), "Грач": ("unhurt", 1)}
    assert merge(game, copy.path) == ["Merged. Check-ins added: 0. Reads added: 0."]
    assert bench.issue(game, "Miller").reading.number == 2


def test_copying_one_folder_over_the_other_merges_them_too(game, bench, dead_rook):
    copy = second_laptop(game)
    bench.issue(copy, "Грач").fight()
    dead_rook.add("master", "revive", action="revive")
    pull(game, dead_rook)
    shutil.copytree(copy.path, game.path, dirs_exist_ok=True)
    assert standings(game) == {"Rook": ("unhurt", 1)} and len(statuses(game)) == 2
    assert report(game)["tampering"] == report(game)["lost_reads"] == []


def test_a_moved_folder_is_no_copy(game, bench):
    moved = open_game(game.path.rename(game.path.with_name("moved")))
    assert bench.issue(moved, "Rook").reading.number == 1


def test_the_other_laptops_work_is_no_tampering(game, bench):
    updated, wiped, reissued = (bench.issue(game, name) for name in ("Rook", "Грач", "Miller"))
    copy = second_laptop(game)
    write_roster(copy, [{**ROSTER[0], "line": 1}, {"name": "Owl"}])
    check_in(copy, "Rook", updated), wipe(copy, wiped), check_in(copy, "Owl", reissued)
    pull(game, updated, wiped, reissued)
    assert [status for *_, status in statuses(game)] == ["held", "wiped", "reissued", "held"]
    assert report(game)["tampering"] == []


def test_a_receipt_from_another_badge_does_not_excuse_an_erased_game(game, bench, dead_rook):
    other = bench.issue(game, "Грач")
    wipe(game, other)
    shutil.rmtree(dead_rook.folder / "game1")
    shutil.copy(other.folder / "wiped", dead_rook.folder)
    assert [sign.kind for sign in pull(game, dead_rook).signs] == ["shorter"]


def test_another_badges_game_copied_over_is_a_sign_and_changes_nobody(game, bench, dead_rook):
    other = bench.issue(game, "Грач")
    shutil.copytree(other.folder, dead_rook.folder, dirs_exist_ok=True)
    assert [sign.kind for sign in pull(game, dead_rook).signs] == ["character"]
    assert statuses(game) == [(1, "Rook", "held"), (2, "Грач", "held")] and deaths(game) == ["Rook"]


def test_a_number_that_was_given_twice_is_mended_by_a_check_in(game, bench):
    copy = second_laptop(game)
    entries.number_from(copy, 1)
    rook, other = bench.issue(game, "Rook"), bench.issue(copy, "Грач")
    other.wound()
    assert "share each of these numbers, and so their codes: 1." in merge(game, copy.path)[1]
    assert check_in(game, "Грач", other).number == 2 and other.reading.state == "light"
    assert other.reading.load["key"] != rook.reading.load["key"]
    assert check_in(game, "Rook", rook).outcome == "same"


def test_a_character_checked_in_at_both_desks_is_one_and_the_played_card_counts(game, bench):
    copy = second_laptop(game)
    played = bench.issue(game, "Rook")
    bench.issue(copy, "Rook")
    played.wound()
    pull(game, played)
    assert "The one on badge 1 counts" in merge(game, copy.path)[1]
    assert standings(game) == {"Rook": ("light", 0)}


def test_another_game_is_not_merged(game, tmp_path):
    with pytest.raises(Refusal, match="another game"):
        merge(game, create_game(tmp_path / "other").path)


def test_a_copy_from_the_field_counts_as_a_read_but_never_takes_play_away(game, bench):
    chip = bench.issue(game, "Rook")
    chip.fight()
    early = chip.reading
    chip.wound()
    intake.copied(game, Reading(chip.reading.files, 5), by=9)
    intake.copied(game, early, by=9)
    assert standings(game) == {"Rook": ("light", 1)} and report(game)["characters"][0]["out"]
    assert not pull(game, chip).signs


def test_the_commands(game, bench, dead_rook, capsys):
    def said(*arguments):
        assert run(*arguments, "--language", "en") == 0
        return capsys.readouterr().out

    rename_rook(game, "Raven")
    copy = second_laptop(game)
    assert "number 101" in said("laptop", copy.path, "--first", 101)
    assert "Rook is now Raven" in said("rename", copy.path, "rook", "raven")
    assert "dead: fell" in said(
        "note", copy.path, "Грач", "fell", "--state", "dead", "--at", "0:00"
    )
    said("merge", game.path, copy.path)
    told = json.loads(said("report", game.path, "--json"))
    found = [(each["name"], each["state"], each["fights"]) for each in told["characters"]]
    assert found == [("Raven", "dead", 1), ("Грач", "dead", 0)] and told["tampering"] == []
    assert sorted(each["name"] for each in told["deaths"]) == ["Raven", "Грач"]
    assert "Nothing is written down" in said("note", game.path, "Грач", "--strike", 1)
    assert deaths(game) == ["Raven"] and (game.path / "report" / "report.html").is_file()
    assert run("note", game.path, "Грач", "x", "--at", "late") == 1


def test_an_unchanged_folder_is_not_read_again(game, dead_rook):
    assert register.read(game) is register.read(game)
