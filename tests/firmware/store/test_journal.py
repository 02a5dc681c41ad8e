"""The store's own code on a plain folder, where every byte of every file can be tried."""

import pytest

from badge.store import records
from badge.store.backwards import newest_first
from badge.store.journal import SNAPSHOT_EVERY
from badge.store.opening import NewerFormat, open_journal, repair

FILES = ("format", "journal", "snapshot", "mark")


def reveal(journal, cell, **more):
    side = "1" * (cell + 1) + "." * (41 - cell)
    journal.append({"event": "reveal", "t": cell, "act": 1, "set": {"armed": side}, **more})


@pytest.fixture
def folder(tmp_path):
    journal = open_journal(str(tmp_path))
    journal.append({"event": "checkin", "t": 0, "set": {"load": {"title": "Ёж"}}})
    repair(journal)
    for cell in range(SNAPSHOT_EVERY + 3):
        reveal(journal, cell)
    return tmp_path


def variants(data, bits):
    """With no bits, a sample: one bit of every fifth byte."""
    for at in range(0, len(data), 1 if bits else 5):
        yield data[:at]
        for bit in bits or [at % 8]:
            yield data[:at] + bytes([data[at] ^ 1 << bit]) + data[at + 1 :]


@pytest.mark.parametrize("bits", [None, pytest.param(range(8), marks=pytest.mark.soak)])
@pytest.mark.parametrize("name", FILES)
def test_no_flip_or_truncation_changes_the_state_in_silence(folder, name, bits):
    whole, data = open_journal(str(folder)), (folder / name).read_bytes()
    assert not whole.damage
    for harmed in variants(data, bits):
        (folder / name).write_bytes(harmed)
        found = open_journal(str(folder))
        assert found.damage in ([], [name]) and found.state["n"] == whole.state["n"]
        assert found.state["load"] == whole.state["load"]
        if name == "journal":
            assert found.state == whole.state or found.damage, harmed
        else:
            assert found.state == whole.state and found.damage, harmed


@pytest.mark.parametrize("snapshot", [False, True])
@pytest.mark.parametrize("cut", [1, 2, 40])
def test_an_event_after_a_ragged_end_is_a_line_of_its_own(folder, cut, snapshot):
    if snapshot:
        open_journal(str(folder)).save_snapshot()
    data = (folder / "journal").read_bytes()
    (folder / "journal").write_bytes(data[:-cut] + b"?" * cut * snapshot)
    journal = open_journal(str(folder))
    assert bool(journal.damage) == (cut > 1 and not snapshot)
    reveal(journal, 30)
    last = (folder / "journal").read_bytes().splitlines(keepends=True)[-1]
    assert records.unseal(last)["t"] == 30


def test_numbers_of_lost_events_are_not_given_out_again(folder):
    lines = (folder / "journal").read_bytes().splitlines(keepends=True)
    (folder / "journal").write_bytes(b"".join(lines[:-2]))
    journal = open_journal(str(folder))
    reveal(journal, 30)
    assert journal.damage == ["journal"] and next(newest_first(journal))["n"] == len(lines) + 1


def test_joined_events_are_saved_together_or_not_at_all(folder):
    journal, data = open_journal(str(folder)), (folder / "journal").read_bytes()
    before = dict(journal.state)
    journal.mark["full"] = 1
    reveal(journal, 30, joined=True)
    with pytest.raises(OSError):
        reveal(journal, 31)
    assert journal.state == before and (folder / "journal").read_bytes() == data
    del journal.mark["full"]
    reveal(journal, 30, joined=True)
    assert (folder / "journal").read_bytes() == data
    reveal(journal, 31)
    again = open_journal(str(folder))
    assert again.state == journal.state and not again.damage
    assert [event["t"] for event in newest_first(again)][:3] == [31, 30, SNAPSHOT_EVERY + 2]


def test_a_newer_format_is_refused(folder):
    records.write(str(folder / "format"), {"format": records.FORMAT + 1})
    with pytest.raises(NewerFormat):
        open_journal(str(folder))


def test_the_largest_mark_stays_inline():
    """littlefs erases a block for every rewrite of a file over 128 bytes."""
    mark = {"n": 99_999, "t": 9_999_999, "boot": 9999, "prefs": 7, "chip": -3_000_000_000}
    assert len(records.seal(mark | {"lost": 1, "full": 1})) <= 128


def test_a_snapshot_that_finds_no_room_waits_for_the_next_event(folder, monkeypatch):
    def no_room():
        raise MemoryError

    journal = open_journal(str(folder))
    last = journal.state["n"] + SNAPSHOT_EVERY
    monkeypatch.setattr(journal, "save_snapshot", no_room)
    while journal.state["n"] < last:
        journal.append({"event": "line", "t": 40})
    journal.tidy()
    assert open_journal(str(folder)).state["n"] == last
