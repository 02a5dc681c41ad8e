"""A badge whose journal has filled its flash is replaced."""

import pytest

from larpbadge.record import loads, past, register
from tests.firmware.faults.hands import to_menu
from tests.gate.badges import check_in, look, rewrite
from tests.gate.games import checked_in, read, with_change, with_events, with_reveals
from tests.play.player import Player, game_files, mount, newest


def with_journal_of(badge, size):
    """Put play on the flash until the journal has about this size."""
    files = with_change(game_files(badge.snapshot()), body={"heavy": [""]})
    padded = [{"event": "seen", "pad": "." * 1000}] * (size // 1075)
    files = with_events(with_reveals(files, 3), lambda _: padded)
    system = mount(badge.snapshot())
    folder = newest(system, "game")
    for name, data in files.items():
        with system.open(f"{folder}/{name}", "wb") as file:
            file.write(data)
    assert len(files["journal"]) > 0.97 * size
    badge.restore(bytes(system.context.buffer))


def replaced(game, make_badge, old):
    before = look(old, game).reading
    new = make_badge()
    done = check_in(game, "Rook", new, "replace")
    after = look(new, game)
    assert done.verified and not after.signs and not after.reading.damage
    assert after.reading.journal[: len(before.journal)] == before.journal
    assert (after.reading.state, after.reading.left) == ("heavy", before.left)
    assert len(after.reading.files["journal"]) < 4096
    return new


def test_a_long_journal_goes_on_to_the_next_badge_compressed(game, badge, make_badge, monkeypatch):
    monkeypatch.setattr(past, "LONG", 1000)
    check_in(game, "Rook", badge)
    with_journal_of(badge, 4300)
    second = replaced(game, make_badge, badge)
    rewrite(second, lambda files: with_reveals(files, 2))
    third = replaced(game, make_badge, second)
    assert len([name for name in game_files(third.snapshot()) if "past" in name]) == 1

    player = Player(third)
    left = player.reading().left
    player.damage("snapshot")
    player.power_cut()
    assert (player.reading().state, player.reading().left) == ("heavy", left)


@pytest.mark.soak
def test_a_badge_whose_journal_fills_the_flash_is_replaced_and_fights_on(game, badge, make_badge):
    check_in(game, "Rook", badge)
    free = 4096 * (512 - mount(badge.snapshot()).used_block_count)
    with_journal_of(badge, free - 16_000)
    player = Player(replaced(game, make_badge, badge))
    to_menu(player)
    player.choose("The Line", "Fight anyway", "Throw")
    assert player.events()[-1]["event"] == "line"
    assert [each.status for each in register.read(game).holdings] == ["replaced", "held"]


def test_a_damaged_past_shows_as_damage_and_the_game_goes_on(game, monkeypatch):
    monkeypatch.setattr(past, "LONG", 1000)
    cast = game.cast()
    source = read(with_reveals(checked_in(game), 20))
    files = loads.written("replace", source, loads.parcel(game, 2, [cast.find("Rook")]), 1)
    [name] = [name for name in files if "past" in name]
    assert not read(files).flaws
    hurt = read({**files, name: files[name][:-9]})
    assert hurt.damage == ["journal"] and hurt.left == source.left
