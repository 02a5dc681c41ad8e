"""The power fails inside a write or an erase of a check-in or an update, and again in recovery."""

import dataclasses
import random
import shutil

import pytest

from larpbadge.build import firmware
from larpbadge.games.sword.folder import all_moves
from larpbadge.record import register
from larpbadge.usb import device, install
from larpbadge.usb.problems import Trouble
from tests.gate.badges import check_in, look, play, root
from tests.gate.games import ROSTER, write_roster
from tests.gate.test_install import as_version


def first_check_in(game, make_badge, monkeypatch):
    return make_badge("t-display"), "Rook", ()


def roster_change(game, make_badge, monkeypatch):
    badge = make_badge()
    check_in(game, "Rook", badge)
    play(badge)
    move = next(move["name"] for move in all_moves(game) if move["level"] == "silver")
    write_roster(game, [{**ROSTER[0], "level": "silver", "moves": f"{move}: 2"}, ROSTER[1]])
    return badge, "Rook", ()


def overwrite(game, make_badge, monkeypatch):
    return roster_change(game, make_badge, monkeypatch)[0], "Грач", ("overwrite",)


def firmware_update(game, make_badge, monkeypatch):
    badge = make_badge()
    check_in(game, "Rook", badge)
    play(badge)
    as_version(monkeypatch, "99.0.0")
    return badge, "Rook", ()


SCENARIOS = [first_check_in, roster_change, overwrite, firmware_update]


def essence(found):
    reading = found.reading
    assert (reading.damage, found.signs) == ([], [])
    return reading.character, reading.left, [event["event"] for event in reading.journal]


def sweep(game, make_badge, monkeypatch, scenario, choose):
    badge, name, allow = scenario(game, make_badge, monkeypatch)
    chance, book, kept = random.Random(1), register.folder(game), game.path / "kept"
    book.mkdir(exist_ok=True)
    shutil.copytree(book, kept)
    old, flash = look(badge), badge.snapshot()
    # The power takes the port with it, and nobody plugs the badge in again for the retries.
    monkeypatch.setattr(device, "ATTEMPTS", 1)

    def rewind():
        shutil.rmtree(book)
        shutil.copytree(kept, book)
        badge.restore(flash)

    def cut_at(operation):
        badge.cut(operation)
        try:
            check_in(game, name, badge, *allow)
        except Trouble as trouble:
            assert trouble.kind == "lost" and not badge.powered
        fell = not badge.powered
        badge.cut(0)
        badge.power(True)
        found = look(badge)
        assert essence(found) in (essence(old), new), operation
        assert found.firmware in (old.firmware, "current") or not found.reading.files, operation
        return fell

    rewind()
    began = badge.flash.operations
    check_in(game, name, badge, *allow)
    total = badge.flash.operations - began
    new = essence(look(badge))
    cuts = 0
    for operation in choose(chance, total):
        rewind()
        cuts += cut_at(operation)
        cut_at(chance.randint(1, max(total - operation, 8)))
        assert check_in(game, name, badge, *allow).verified
        found = look(badge, game)
        assert (essence(found), found.firmware) == (new, "current"), operation
        assert [entry.rstrip("0123456789") for entry in root(badge)] == [
            *("board.json", "boot.py", "fw", "game", "main.py")
        ]
        assert [each.name for each in register.holdings(game) if each.live] == [name]
    assert cuts and badge.crashes == 0
    print(f"{scenario.__name__}: {total} writes and erases, {cuts} first cuts")


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_sample_of_cuts(game, make_badge, monkeypatch, scenario):
    def sample(chance, total):
        # The renames that commit the work are among the last operations.
        late = chance.randint(max(1, total - 40), total)
        return [late] if scenario is first_check_in else [chance.randint(1, total), late]

    sweep(game, make_badge, monkeypatch, scenario, sample)


def test_what_a_cut_inside_each_rename_leaves_is_cleared(make_badge, monkeypatch):
    small = dataclasses.replace(firmware.build(), files={"empty": b""})
    monkeypatch.setattr(firmware, "build", lambda: small)
    monkeypatch.setattr(device, "ATTEMPTS", 1)
    badge = make_badge("t-display")
    blank, began = badge.snapshot(), badge.flash.operations
    install.prepare(badge.direct_port)
    total = badge.flash.operations - began
    for operation in range(total - 10, total + 1):
        badge.restore(blank)
        badge.cut(operation)
        with pytest.raises(Trouble):
            install.prepare(badge.direct_port)
        badge.power(True)
        install.prepare(badge.direct_port)
        assert root(badge) == ["board.json", "boot.py", "fw1", "main.py"]


@pytest.mark.soak
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_cut_at_each_step(game, make_badge, monkeypatch, scenario):
    def steps(_, total):
        # Between these, thousands of like writes fill the firmware's one large file.
        return [at for at in range(1, total + 1) if at <= 100 or at > total - 200 or at % 25 == 0]

    sweep(game, make_badge, monkeypatch, scenario, steps)
