"""What is made of a badge's files, whole or not."""

import random

import pytest

from badge.store import records
from larpbadge.games.sword.folder import all_moves
from larpbadge.record import loads, tamper
from larpbadge.record.folder.reads import summarise
from larpbadge.usb import wire
from larpbadge.usb.problems import NewerBadge
from tests.gate.games import (
    checked_in,
    read,
    resealed,
    with_reveals,
    write_roster,
)


@pytest.fixture
def files(game):
    return with_reveals(checked_in(game), 15)


def test_a_whole_game_reads_with_no_damage_and_no_secrets(game, files):
    reading = read(files)
    assert reading.character == game.cast().find("Rook")
    assert reading.left == {"armed": 27, "unarmed": 42}
    assert (reading.damage, reading.flaws, reading.played) == ([], set(), True)
    assert [event["n"] for event in reading.journal] == list(range(1, 17))
    assert reading.load["key"] not in str(reading.journal)
    assert reading.events[3]["unix"] == reading.events[0]["wall"] + 15
    assert reading.events[3]["character"] == "Rook"


def test_counted_moves_come_back_as_the_roster_gave_them(game):
    move = next(move["name"] for move in all_moves(game) if move["level"] == "silver")
    write_roster(game, [{"name": "Rook", "level": "silver", "moves": f"{move}: 2"}])
    character = game.cast().find("Rook")
    assert character["moves"] == {move: 2}
    assert read(checked_in(game)).character == character


def test_a_player_holds_no_key_but_their_own(game):
    held = b"".join(checked_in(game, number=1).values())
    assert loads.badge_key(game, 1).encode() in held
    assert loads.badge_key(game, 2).encode() not in held
    assert game.secret.hex().encode() not in held


def test_no_flipped_or_missing_byte_passes_for_a_different_game(files):
    whole, chance = read(files), random.Random(1)
    for name, data in files.items():
        for at in chance.sample(range(len(data)), 12):
            for spoiled in (data[:at], data[:at] + bytes([data[at] ^ 0x10]) + data[at + 1 :]):
                reading = read({**files, name: spoiled})
                assert name in reading.damage, (name, at)
                assert reading.character is None or reading.left["armed"] >= whole.left["armed"]


@pytest.mark.parametrize("name", ["format", "journal", "snapshot", "mark"])
@pytest.mark.parametrize("value", [7, "text", [1, 2], [{}, 0], {"n": "x", "t": None}, {"a": 1}])
def test_a_record_of_the_wrong_shape_is_a_sign_and_not_a_crash(files, name, value):
    reading = read({**files, name: records.seal(value)})
    assert reading.flaws or reading.damage or reading.left == read(files).left


def test_what_survives_is_read_when_the_character_does_not(files):
    reading = read({"journal": b"x" + files["journal"][1:]})
    assert reading.character is None and reading.played
    assert [event["event"] for event in reading.journal] == ["reveal"] * 15


def test_a_newer_format_is_refused(files):
    with pytest.raises(NewerBadge):
        read({**files, "format": records.seal({"format": 2})})


def test_a_file_name_from_a_badge_cannot_leave_the_folder(files):
    assert read({**files, "../escape": b"x"}).files == files


def test_an_edit_with_a_new_checksum_breaks_the_chain(files):
    edited = resealed(files, "journal", 3, lambda event: event.update(value=4))
    assert read(edited).flaws == {"edited"}


def test_an_edit_of_the_last_event_shows_against_the_last_read(game, files):
    edited = read(resealed(files, "journal", -1, lambda event: event.update(value=0)))
    assert edited.flaws == set()
    label = {"start": edited.start, "at": 0, "cast": []}
    assert tamper.since(edited, summarise(game, read(files), label)) == {"edited"}


def test_events_cut_from_the_end_show_against_the_mark(files):
    kept = b"".join(files["journal"].splitlines(keepends=True)[:-1])
    assert read({**files, "journal": kept}).flaws == {"shorter"}


def test_an_edited_snapshot_is_a_sign_and_is_rebuilt_without_an_event(game, files):
    edited = read(
        resealed(files, "snapshot", 0, lambda saved: saved[0].update(body={"light": [""]}))
    )
    assert (edited.flaws, edited.state) == ({"snapshot"}, "light")
    parcel = loads.parcel(game, 1, [game.cast().find("Rook")])
    mended = read(loads.written("update", edited, parcel, 1))
    assert (mended.flaws, mended.state) == (set(), "unhurt")
    assert mended.files["journal"] == files["journal"]


def test_every_phrase_has_a_token_so_that_line_feeds_are_packed():
    assert wire.PHRASES[-1][0] == b"\n"
