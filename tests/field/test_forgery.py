"""Neither a player's badge nor a recording of the air can act as a master's. Nor can a thief."""

from random import Random

import pytest

from badge.field import cipher
from badge.field.cipher import CALL, HELLO, ORDER, PAUSE, PIECE, RESUME, VISIT
from badge.field.master import lock
from badge.field.master.errand import request
from badge.radio import frames
from badge.radio.frames import ANYONE, Frame
from badge.store import codes
from tests.play.camp import choose_master, forged, record_air, until, visit

THIEF = 1 << 28 | 7


def hellos(load, heard):
    decoded = (frames.decode(load["radio"].encode(), frame.data) for frame in heard)
    return [frame for frame in decoded if frame and frame.code == HELLO]


def play_to(player, datas):
    for data in datas:
        player.badge.inject(data)
        player.badge.wait(0.02, settle=False)
    player.wait(0.1)


def test_a_player_who_has_read_their_own_badge_can_order_no_other(camp):
    anna, boris = camp.player("Anna"), camp.player("Борис")
    load, before, heard = boris.reading().load, anna.events(), record_air(anna)
    guesses = [load["key"], load["radio"], codes.badge_key(load["key"], 1), ""]
    call = forged(load, Frame(CALL, THIEF, ANYONE, PAUSE, 0, 0, b"\0"))

    def attack(keys):
        heard.clear()
        for _ in range(40):
            if not hellos(load, heard):
                play_to(anna, [call])
        to = hellos(load, heard)[-1].sender
        tries = [Frame(ORDER, THIEF, to, wish, 0, 9, b"") for wish in (VISIT, PAUSE)]
        tries.append(Frame(PIECE, THIEF, to, 1, 0, 0, request("end", 9, True)))
        for frame in tries:
            play_to(anna, [forged(load, frame, key.encode() or b"\0") for key in keys])
            play_to(anna, [frames.encode(load["radio"].encode(), frame._replace(entry=b"\0" * 8))])

    anna.home()
    attack(guesses)
    assert "Master" not in anna.place.labels
    choose_master(anna)
    attack(guesses)
    assert anna.screen == "codes/code" and anna.events() == before
    attack([anna.reading().load["key"]])
    assert anna.events("pause"), "the same frames work with the right key"


def test_a_recording_changes_nothing_and_gives_nothing_away(camp):
    anna = camp.player("Anna")
    camp.set("rest", '"3 min"')
    master, heard = camp.master(), record_air(anna)
    visit(master, anna)
    for order in ("Pause everyone", "Resume everyone"):
        master.home()
        master.choose(order)
        anna.home()
        anna.wait(5)
    assert [each["event"] for each in anna.events()[1:]] == ["update", "unlock", "pause", "resume"]
    tape = list(heard)
    bodies = b"".join(frame.data for frame in tape)
    for secret in (anna.reading().load["key"], camp.game.secret.hex(), "Anna", "checkin", "rest"):
        assert secret.encode() not in bodies
    assert camp.game.secret.hex().encode() not in anna.badge.snapshot()

    master.home()
    before, of_the_master = anna.events(), master.events()
    datas = [frame.data for frame in tape if frame.sender == master.badge.radio.mac]
    choose_master(anna)
    play_to(anna, datas)
    assert anna.screen == "codes/code" and anna.events() == before

    anna.home()
    anna.badge.power(False)
    for order, stays in (("Open a menu", "Searching"), ("Pause everyone", "Answered: 0")):
        master.home()
        master.choose(order)
        play_to(master, [frame.data for frame in tape if frame.sender == anna.badge.radio.mac])
        assert master.sees(stays)
    assert master.events("visited") == [e for e in of_the_master if e["event"] == "visited"]


@pytest.mark.soak
def test_an_order_cannot_be_played_again_on_the_screen_that_obeyed_it(camp):
    anna, master = camp.player("Anna"), camp.master()
    choose_master(anna)
    heard = record_air(anna)
    master.choose("Pause everyone")
    master.wait(1)
    tape = [frame.data for frame in heard]
    master.choose("Done", "Resume everyone")
    master.wait(1)
    master.choose("Done")
    play_to(anna, tape)
    assert [each["event"] for each in anna.events()[1:]] == ["pause", "resume"]


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(12))
def test_nonsense_from_a_changed_badge_does_not_crash_the_master(camp, seed):
    luck, anna, master = Random(seed), camp.player("Anna"), camp.master()
    load, heard = anna.reading().load, record_air(master)
    master.choose("Open a menu")
    master.wait(0.3)
    to = frames.decode(load["radio"].encode(), heard[-1].data).sender
    names = (b"\xff\xfe", b"%s {}")
    play_to(master, [forged(load, Frame(HELLO, THIEF, to, 0, 1, 0, name)) for name in names])
    until(master, "satchel/found")
    master.badge.press("b")
    first = luck.choice([b"../../ab\0\0\0\0", b"short", *[b"0123abcd\0\0\0\0"] * 6])
    answers = [first, *(luck.randbytes(luck.choice((1, 20, 60, 200))) for _ in range(8))]
    for turn, answer in enumerate(answers):
        master.badge.inject(forged(load, Frame(PIECE, THIEF, to, 1, 0, 2 * turn + 1, answer)))
        master.badge.wait(0.5)
    master.badge.wait(8)
    assert master.screen in ("satchel/lost", "satchel/visited") and not master.badge.crashes
    camp.pull(master)
    assert len(camp.last_read("Anna").journal) == 1 and not camp.holding("Anna").signs


def test_no_part_of_a_sealed_frame_can_be_changed():
    frame = Frame(ORDER, 1, 2, PAUSE, 3, 4, bytes(40))
    sealed = cipher.seal(b"key", frame)
    assert cipher.unseal(b"key", sealed) == bytes(40) and bytes(8) not in sealed.entry
    body = sealed.entry
    changed = [sealed._replace(**{name: RESUME + 5}) for name in Frame._fields[:-1]]
    changed += [sealed._replace(entry=body[:size]) for size in range(len(body))]
    changed += [
        sealed._replace(entry=body[:at] + bytes([body[at] ^ 1]) + body[at + 1 :])
        for at in range(len(body))
    ]
    assert {cipher.unseal(b"key", each) for each in changed} == {None}
    assert cipher.unseal(b"kez", sealed) is None


def test_the_lock_shuts_by_hand_and_after_an_hour_and_slows_guessing(camp):
    master = camp.blank()
    note = " ".join(camp.check_in(None, master).notes)
    code = codes.code(master.reading().load["key"], lock.CODE)
    assert f"{code[:3]} {code[3:]}" in note and master.options() == ["Unlock"]
    master.choose("Unlock", *code[:-1], "1" if code[-1] != "1" else "2")
    assert master.sees("Wrong code")
    master.wait(6)
    master.choose(*code, "Lock")
    assert master.options() == ["Unlock"]

    camp.unlock(master)
    master.wait(minutes=50)
    master.choose("Pause everyone")
    master.wait(minutes=50)
    master.choose("Show a code", "0")
    master.wait(minutes=11)
    assert master.options() == ["Unlock"], "no inner screen is left open behind the lock"
