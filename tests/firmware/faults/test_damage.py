"""Damaged and full flash, on the virtual badge. tests/store tries every byte of a game's files."""

import json
from random import Random

import pytest
from littlefs import LittleFSError

from badge.store import records
from larpbadge.cli.main import main
from larpbadge.gate import readback
from larpbadge.gate.checkin import check_in
from larpbadge.usb import install
from larpbadge.usb.problems import NewerBadge
from tests.firmware.faults.full_game import cells
from tests.firmware.faults.hands import as_master, names, read, state, to_menu, written
from tests.play.player import BLOCK, game_files, mount
from tests.play.stage import PANELS

_PLAYED = {}


def played(stage):
    """Gold, with events on both sides of the snapshot, and the state that they make."""
    player = stage.player("Gold")
    if not _PLAYED:
        cells(player, 14)
        to_menu(player)
        player.choose("The Line", "Throw")
        _PLAYED.update(image=player.badge.snapshot(), state=state(player))
    return player, _PLAYED["image"], _PLAYED["state"]


def flipped(data, at, bit=0):
    return data[:at] + bytes([data[at] ^ 1 << bit]) + data[at:][1:]


def harms(data, chance, count):
    for _ in range(count):
        yield flipped(data, chance.randrange(len(data)), chance.randrange(8))
        yield data[: chance.randrange(len(data))]
    yield None


def essence(fold):
    return {key: fold[key] for key in ("armed", "unarmed", "body", "act", "load", "code")}


def harm_a_game_file(stage, name, count):
    player, image, before = played(stage)
    data = read(image, "game/" + name)
    lines = data.splitlines(keepends=True)
    whole_lines = [b"".join(lines[:-1]), lines[0]] if name == "journal" else []
    for harmed in [*harms(data, Random(name), count), *whole_lines]:
        player.badge.restore(written(image, {"game/" + name: harmed}))
        after = state(player)
        if name != "journal":
            assert essence(after) == essence(before) and player.sees("Memory repaired")
            assert player.events("damage")[0]["files"] == [name]
        elif essence(after) != essence(before):
            assert player.sees("Memory damaged", "tell a master")
        assert after["armed"].count(".") <= 42 - 11, "the snapshot's cells came back"
        found = readback.look(player.badge.direct_port).reading
        assert found.character["name"] == "Gold"
        assert found.left["armed"] == after["armed"].count(".")
        assert name != "journal" or harmed == data[:-1] or "journal" in found.damage
        if after["notice"]:
            player.choose("OK")
        to_menu(player)
        player.choose("Pause", "Pause")
        player.power_cut()
        assert "paused" in state(player)["body"] and state(player)["n"] > before["n"]


GAME_FILES = ("format", "journal", "snapshot", "mark")


@pytest.mark.parametrize("name", GAME_FILES)
def test_a_damaged_game_file_ends_in_recovery_or_a_message(stage, name):
    harm_a_game_file(stage, name, 1)


@pytest.mark.soak
@pytest.mark.parametrize("name", GAME_FILES)
def test_much_damage_to_a_game_file(stage, name):
    harm_a_game_file(stage, name, 60)


def test_a_character_that_cannot_be_read_is_no_fresh_card(stage, capsys):
    player, image, _ = played(stage)
    files = {name: flipped(read(image, name), 99) for name in ("game/journal", "game/snapshot")}
    image = written(image, files)
    player.badge.restore(image)
    assert player.sees("cannot be read", "Nothing was erased")
    assert main(["status", "--port", player.badge.direct_port, "--json"]) == 0
    status = json.loads(capsys.readouterr().out)
    assert status["character"] is None and len(status["journal"]) == 15 and status["damage"]
    assert game_files(player.badge.snapshot()) == game_files(image)


def test_damaged_moves_say_so(stage):
    player, image, before = played(stage)
    name = before["load"]["moves"][0]
    data = read(image, "game/" + name)
    for harmed in (flipped(data, 9), flipped(data, 30), data[: data.index(b"\n") + 1], None):
        player.badge.restore(written(image, {"game/" + name: harmed}))
        to_menu(player)
        player.choose("Fencing", "My moves")
        assert player.sees("The moves cannot be read")
    assert readback.look(player.badge.direct_port).reading.damage == [name]


@pytest.mark.parametrize("board", ["t-display", "m5stickc-plus2"])
def test_a_damaged_profile_is_restored(stage, board):
    player = stage.player("Anna", board)
    image = player.badge.snapshot()
    profile = read(image, "board.json")
    wrong_pin = flipped(profile, profile.index(b'"sck":') + 6)
    for harmed in (wrong_pin, *harms(profile, Random(1), 1)):
        player.badge.restore(written(image, {"board.json": harmed}))
        assert player.sees("Memory repaired")
        assert player.events("damage")[0]["files"] == ["board.json"]
        assert json.loads(read(player.badge.snapshot(), "board.json")) == json.loads(profile)
    copy = read(image, "spare/board")
    player.badge.restore(written(image, {"spare/board": flipped(copy, len(copy) - 5)}))
    assert read(player.badge.snapshot(), "spare/board") == copy
    player.pocket()  # a Plus2 is still on only if it holds its power


def test_a_profile_that_the_desk_changes_is_not_damage(stage):
    player = stage.player("Anna", "devkit-oled")
    install.prepare(player.badge.direct_port, board="devkit-oled", oled="sh1106")
    assert b"sh1106" in read(player.badge.snapshot(), "board.json")
    assert names(player) == ["checkin"]


def harm_the_firmware(stage, panel, names, count):
    player = stage.player("Anna", panel)
    image = player.badge.snapshot()
    for name in names:
        for harmed in harms(read(image, name), Random(name + panel), count):
            player.badge.restore(written(image, {name: harmed}))
            works = name == "fw/build" and "Anna" in player.text  # the digest is only part of it
            assert works or player.sees("Badge fault.", "Идите к мастеру.")
            assert works or game_files(player.badge.snapshot()) == game_files(image)
    return player


@pytest.mark.parametrize("panel", ["t-display", "c3-supermini"])
def test_damaged_firmware_ends_in_the_safe_screen_until_the_desk_mends_it(stage, panel):
    player = harm_the_firmware(stage, panel, ("fw/build", "fw/badge.mpy", "fw/pack"), 1)
    found = readback.look(player.badge.direct_port)
    assert (found.firmware, found.reading.character["name"]) == ("changed", "Anna")
    install.prepare(player.badge.direct_port)
    assert player.sees("Anna")


@pytest.mark.soak
@pytest.mark.parametrize("panel", PANELS)
def test_much_damage_to_the_firmware(stage, panel):
    harm_the_firmware(stage, panel, ("fw/build", "fw/badge.mpy", "fw/pack"), 35)


@pytest.mark.parametrize("name", ["fw/badge.mpy", "fw/pack"])
def test_firmware_that_breaks_in_a_sleep_is_checked_after_the_fault(stage, name):
    player = stage.player("Anna")
    player.pocket()
    image = player.badge.snapshot()
    player.badge.flash.memory[:] = written(image, {name: b""})
    player.badge.press("a")
    player.crashes_expected = 1
    assert player.sees("Badge fault.")


@pytest.mark.parametrize("name", ["boot.py", "main.py"])
def test_a_damaged_loader_can_still_be_read_and_mended(stage, name):
    player, image, before = played(stage)
    player.badge.restore(written(image, {name: read(image, name)[:50]}))
    assert readback.look(player.badge.direct_port).firmware == "changed"
    install.prepare(player.badge.direct_port)
    assert essence(state(player)) == essence(before)


def fill(player, image):
    system, number = mount(image), 0
    for size in (400_000, 40_000, 4000):
        try:
            while True:
                number += 1
                with system.open(f"/junk{number}", "wb", buffering=0) as file:
                    file.write(bytes(size))
        except LittleFSError:
            pass
    player.badge.restore(bytes(system.context.buffer))


def test_a_full_flash_shows_no_result_and_still_takes_a_bandage(stage):
    player = stage.player("Anna")
    player.choose("Wounds", "Heavy wound", "Torso")
    empty = player.badge.snapshot()
    fill(player, empty)
    routes = (("Fight", "Armed"), ("The Line", "Throw"), ("Dice duel", "Classic", "I start"))
    for fight, *route in routes:
        before = state(player)
        to_menu(player)
        player.choose(fight, "Fight anyway", *route)
        assert player.sees("Not saved") and not player.dice and state(player) == before
    player.home()
    player.choose("Bandage")
    player.power_cut()
    assert player.sees("Bandaged")
    as_master(player, "Heal")
    assert readback.look(player.badge.direct_port).reading.state == "unhurt"

    files = {"game/" + name: data for name, data in game_files(player.badge.snapshot()).items()}
    player.badge.restore(written(empty, files | {"spare/reserve": None}))  # there is room again
    player.choose("Fight", "Armed")
    assert names(player)[-1] == "reveal"


def test_with_no_reserve_left_nothing_counts_and_nothing_is_lost(stage):
    player, image, before = played(stage)
    fill(player, written(image, {"spare/reserve": None}))
    to_menu(player)
    player.choose("Wounds", "Heavy wound", "Torso")
    assert player.sees("Not saved")
    player.power_cut()
    assert state(player) == before and not player.reading().damage


def test_a_newer_format_is_refused_untouched(stage):
    player, image, _ = played(stage)
    image = written(image, {"game/format": records.seal({"format": records.FORMAT + 1})})
    player.badge.restore(image)
    assert player.sees("newer than the firmware")
    player.pocket()
    player.wake()
    for command in (readback.look, install.prepare):
        with pytest.raises(NewerBadge):
            command(player.badge.direct_port)
    assert player.badge.snapshot() == image


@pytest.mark.parametrize("asleep", [False, True])
def test_a_folder_that_littlefs_takes_back_is_noticed(stage, asleep):
    """One wrong bit in a folder's log makes littlefs drop that commit and all later ones."""
    player = stage.player("Anna")
    for _ in range(3):
        cells(player, 1)
        player.wait(31)  # the panel goes dark, and the mark is written
    player.pocket()
    image = player.badge.snapshot()
    at = image.index(read(image, "game/mark"))
    start = at - at % BLOCK
    older = image.index(b'"n":2', start, at)
    image = flipped(image, older)
    assert read(image, "game/journal").count(b"\n") < 4 and b'"n":4' not in read(image, "game/mark")
    if asleep:
        player.badge.flash.memory[:] = image
        player.wake()
    else:
        player.badge.restore(image)
    assert player.sees("Memory damaged") and player.events("damage")[0]["n"] == 5


def test_a_new_game_in_the_same_folder_is_not_held_to_the_last_ones_length(stage):
    player, game = stage.player("Anna"), stage.game(title='"Next"')
    cells(player, 3)
    readback.wipe(game, player.badge.direct_port)
    check_in(game, "Boris", player.badge.direct_port)
    player.power_cut()
    assert player.sees("Boris") and names(player) == ["checkin"]
