import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from badge.radio import frames
from tests.firmware.radio.couples import gather
from tests.firmware.radio.nonsense import KEY, headers, noise, tagged

FRAME = 3, 2**28 + 1, 2**28 + 2, -1, 4, 5, ["row", 2, 18]
RAW = frames.encode(KEY, FRAME)


def test_version_one_keeps_its_bytes():
    assert RAW[:-8] == b'LB\1\3\x10\0\0\1\x10\0\0\2\xff\0\4\0\5["row", 2, 18]'
    assert RAW[-8:].hex() == "a30cf14b2e8516be"


@given(headers, st.none() | st.lists(st.integers(-999, 999), min_size=1, max_size=9))
def test_a_frame_comes_back_whole(header, entry):
    assert frames.decode(KEY, frames.encode(KEY, (*header, entry))) == (*header, entry)


@settings(max_examples=400, deadline=None)
@given(noise)
def test_the_decoder_never_raises(raw):
    frame = frames.decode(KEY, raw)
    assert frame is None or (len(raw) <= 250 and (frame[6] is None or len(frame[6]) > 0))


def test_nor_on_micropython(stage):
    sample = [RAW]

    @settings(max_examples=150, deadline=None, database=None, derandomize=True)
    @given(noise)
    def collect(raw):
        sample.append(raw)

    collect()
    (anna,) = gather(stage, "Anna")
    decoded = [
        anna.badge.evaluate(
            "import json\nfrom badge.radio.frames import decode\n"
            f"frame = decode({KEY!r}, {raw!r})\nresult = json.dumps(frame and list(frame))"
        )
        for raw in sample
    ]
    assert json.loads(decoded[0]) == list(FRAME)
    assert "null" in decoded


def test_any_damage_is_refused():
    for at in range(len(RAW)):
        assert frames.decode(KEY, RAW[:at]) is None
        for bit in range(8):
            assert (
                frames.decode(KEY, RAW[:at] + bytes([RAW[at] ^ 1 << bit]) + RAW[at + 1 :]) is None
            )
    assert frames.decode(KEY, RAW + b"\0") is None


def test_another_games_frame_and_a_newer_one_are_refused():
    assert frames.decode(KEY, tagged(RAW[:-8])) == FRAME
    assert frames.decode(KEY, tagged(RAW[:-8], b"another game")) is None
    assert frames.decode(KEY, tagged(b"LB\3" + RAW[3:-8])) is None


def test_nothing_over_250_bytes_is_sent():
    assert len(frames.encode(KEY, (*FRAME[:6], ["x" * 221]))) == 250
    with pytest.raises(ValueError, match="too long"):
        frames.encode(KEY, (*FRAME[:6], ["x" * 222]))


def test_bytes_travel_as_version_two_which_the_first_release_drops():
    frame = (*FRAME[:6], "Ёжик".encode() + bytes(217))
    raw = frames.encode(KEY, frame)
    assert (raw[:3], len(raw), frames.decode(KEY, raw)) == (b"LB\2", 250, frame)
