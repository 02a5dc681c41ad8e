"""From the desk to the field and back."""

import shutil
import time
from types import SimpleNamespace

import pytest

from larpbadge.cli.main import main
from larpbadge.field import cargo
from larpbadge.game.folder import open_game
from larpbadge.record import loads
from tests.firmware.faults.test_damage import fill
from tests.gate.badges import rewrite
from tests.gate.games import with_reveals
from tests.play.camp import OWN_RULES, ROSTER, choose_master, meet, until, visit
from tests.play.player import mount, newest

soak = pytest.mark.soak
NOW = "import sys; result = sys.modules['badge.system.start'].app.session.now"


def settings(player):
    return player.reading().load["settings"]


def play_long(player):
    rewrite(player.badge, lambda files: with_reveals(files, 400))


@pytest.fixture
def later(monkeypatch):
    """Moves the laptop's clock on by a minute: these tests are quicker than its seconds."""
    shift = [0]
    for module in (cargo, loads):
        monkeypatch.setattr(module, "time", SimpleNamespace(time=lambda: time.time() + shift[0]))
    return lambda: shift.append(shift.pop() + 60)


def test_day_two_changes_reach_a_badge_and_its_play_reaches_the_desk(camp, capsys):
    anna = camp.player("Anna")
    anna.choose("Wounds", "Heavy wound", "Torso")
    anna.power_cut(600)
    camp.set("rest", '"3 min"')
    (camp.game.path / "rules.toml").write_text(OWN_RULES)
    master = camp.player(None)
    zero = time.time() - master.badge.now  # of the world's clock
    master.wait(minutes=90)
    anna.power_cut()
    camp.unlock(master)

    visit(master, anna)
    assert master.sees("Anna", "Updated.", "Journal copied.") and "Time" not in master.text
    assert anna.screen == "master/master" and not anna.badge.radio.on
    assert settings(anna)["rest"] == 180 and anna.reading().facts["counters"] == {"hits": 2}
    [update] = anna.events("update")
    annas_time = update["wall"] + anna.badge.evaluate(NOW) - update["t"]
    assert annas_time == pytest.approx(zero + anna.badge.now, abs=5)
    assert "approx" in anna.events("interrupt")[0] and "approx" not in anna.events()[-1]

    # The rules move on again before the master is back.
    (camp.game.path / "rules.toml").write_text(OWN_RULES.replace("15 min", "5 min"))
    port = master.badge.direct_port
    assert main(["checkin", str(camp.game.path), "--master", "--port", port]) == 0
    assert "Journals brought from the field: Anna." in capsys.readouterr().out
    copy = camp.last_read("Anna")
    assert copy.journal == anna.events()[: len(copy.journal)] and update in copy.journal
    assert not (copy.damage or camp.holding("Anna").signs or camp.holding("Anna").back_at)
    assert not camp.pull(anna).signs, "a later read by cable goes on from the copy"
    system = mount(master.badge.snapshot())
    assert not [n for n in system.listdir(newest(system, "game") + "/field") if "copy" in n]


def test_a_lost_badge_is_replaced_from_the_last_of_two_copies(camp):
    boris, master = camp.player("Борис"), camp.master()
    visit(master, boris, "Update and copy")
    assert master.sees("Up to date.") and boris.screen == "door/over" and not boris.events("unlock")
    boris.choose("OK", "Wounds", "Heavy wound", "Torso")
    visit(master, boris, "Update and copy")
    assert camp.pull(master).as_json()["copies"] == [1]
    assert camp.pull(master).as_json()["copies"] == []
    new = camp.blank()
    assert not camp.check_in("Борис", new, "replace").signs
    assert new.sees("Heavy wound")


@pytest.mark.parametrize("wounded", [True, pytest.param(False, marks=soak)])
def test_from_two_dark_panels_to_the_menu_takes_three_presses_on_each(camp, wounded):
    anna, master = camp.player("Anna"), camp.master()
    if wounded:
        anna.choose("Wounds", "Heavy wound", "Torso")
    for each in (anna, master):
        each.pocket()
    before = anna.badge.presses, master.badge.presses
    master.choose("Open a menu")
    anna.wake()
    anna.wait(4.5)
    anna.choose("Master")
    until(master, "satchel/found")
    master.choose("Open the menu")
    until(anna, "master/master")
    assert (anna.badge.presses - before[0], master.badge.presses - before[1]) == (3, 3)
    assert anna.events("unlock")[0]["master"] == 2 and anna.reading().fold["code"] == 1


def test_an_old_parcel_does_not_undo_a_later_check_in(camp, later):
    anna = camp.player("Anna")
    camp.set("rest", '"3 min"')
    master = camp.master()
    later()
    camp.set("rest", '"4 min"')
    camp.check_in("Anna", anna)
    visit(master, anna)
    assert settings(anna)["rest"] == 240 and master.sees("Up to date.")
    assert "wall" not in anna.events("visit")[0], "nor does an older clock set a newer one"


@soak
def test_of_two_masters_the_later_packed_wins_in_either_order(camp, later):
    anna = camp.player("Anna")
    camp.set("rest", '"3 min"')
    early = camp.master()
    later()
    camp.set("rest", '"4 min"')
    late = camp.master()
    for master, rest in ((early, 180), (late, 240), (early, 240)):
        visit(master, anna)
        assert settings(anna)["rest"] == rest
    for master in (early, late):
        camp.pull(master)
    assert not camp.pull(anna).signs


@soak
def test_a_badge_given_to_someone_else_meanwhile_keeps_its_new_character(camp):
    badge, master = camp.player("Anna"), camp.master()
    camp.check_in("Clara", badge, "overwrite")
    badge.choose("Wounds", "Heavy wound", "Torso")
    visit(master, badge)
    assert badge.reading().character["name"] == "Clara" and not badge.events("update")
    camp.pull(master)
    assert camp.last_read("Clara").state == "heavy" and camp.last_read("Anna").state == "unhurt"


@soak
def test_another_spare_needs_the_cable_and_both_say_so(camp):
    anna = camp.player("Anna")
    camp.cast([{"name": "Anna", "spare": "Clara"}, *ROSTER[1:]])
    master = camp.blank()
    assert "These can be updated only by cable: Anna." in camp.check_in(None, master).notes
    camp.unlock(master)
    visit(master, anna)
    assert master.sees("Update at the desk.") and anna.screen == "master/master"


@soak
def test_a_master_that_lost_power_is_locked_and_gives_no_time(camp):
    anna, master = camp.player("Anna"), camp.master()
    master.power_cut(600)
    assert master.options() == ["Unlock"]
    camp.unlock(master)
    assert master.sees("No time")
    anna.power_cut(600)
    visit(master, anna)
    assert master.sees("Time not set.") and "wall" not in anna.events("visit")[0]
    camp.check_in(None, master)
    visit(master, anna)
    assert "wall" in anna.events("visit")[1]


@soak
def test_a_copy_of_another_laptops_badge_waits_for_the_merge(camp, tmp_path):
    master = camp.master()
    first = camp.game
    camp.game = open_game(shutil.copytree(first.path, tmp_path / "second"))
    anna = camp.player("Anna")
    anna.choose("Wounds", "Heavy wound", "Torso")
    visit(master, anna)
    second, camp.game = camp.game, first
    assert camp.pull(master).collected.waiting == [anna.reading().number]
    camp.check_in(None, master)  # which takes the copy off it
    assert main(["merge", str(first.path), str(second.path)]) == 0
    assert list(camp.pull(master).collected.filed.values()) == ["Anna"]
    assert camp.last_read("Anna").state == "heavy"


@soak
def test_a_skipped_copy_is_filed_as_far_as_it_came_and_goes_on_at_the_next_visit(camp):
    anna, master = camp.player("Anna"), camp.master()
    play_long(anna)
    meet(master, anna)
    camp.world.air.delay_ms = 400
    master.choose("Open the menu")
    master.wait(5)
    master.choose("Skip the copy")
    until(anna, "master/master")
    until(master, "satchel/visited")
    assert master.sees("Copy not finished.")
    camp.pull(master)
    assert 1 < len(camp.last_read("Anna").journal) < 400 and not camp.holding("Anna").signs
    visit(master, anna)
    camp.pull(master)
    assert camp.last_read("Anna").journal == anna.events()[:-1]
    assert not camp.holding("Anna").signs


@soak
def test_a_full_flash_on_either_badge_still_opens_the_menu(camp):
    anna = camp.player("Anna")
    camp.set("rest", '"3 min"')
    master = camp.player(None)
    for each in (anna, master):
        fill(each, each.badge.snapshot())
    camp.unlock(master)
    visit(master, anna)
    assert anna.screen == "master/master" and master.sees("No room for a copy.")
    assert not anna.reading().damage


@soak
def test_a_player_who_backs_out_is_left_alone(camp):
    anna, master = camp.player("Anna"), camp.master()
    play_long(anna)
    meet(master, anna)
    camp.world.air.delay_ms = 400
    master.accept()
    until(anna, "door/visited")
    anna.choose("Cancel")
    camp.world.air.delay_ms = 0
    until(master, "satchel/lost")
    assert anna.screen == "codes/code" and not anna.events("unlock")
    master.choose("Try again")
    until(master, "satchel/found")
    master.accept()
    until(anna, "master/master")


@soak
def test_the_master_chooses_among_two_and_wrong_codes_do_not_keep_them_out(camp):
    anna, boris, master = camp.player("Anna"), camp.player("Борис"), camp.master()
    boris.alter(wrong=9, locked=3600)
    choose_master(anna)
    meet(master, boris)
    master.wait(1)
    while "Борис" not in master.text:
        master.press("a")
    master.accept()
    until(boris, "master/master")
    assert not anna.events("unlock", "visit")
