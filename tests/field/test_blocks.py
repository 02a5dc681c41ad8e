"""Blocks of a journal, on the air and in a copy."""

from binascii import crc32

import pytest

from badge.field import blocks
from badge.store import records
from larpbadge.field import copies


@pytest.mark.parametrize(
    "data", [b"", b'{"event":"reveal","n":1}\n', bytes(range(256)), 'Ёж ":"......."\n'.encode()]
)
def test_a_block_comes_back_as_it_was_even_if_damaged(data):
    assert blocks.unpack(blocks.pack(data)) == data


def test_the_stored_form_does_not_change():
    assert blocks.pack(b'{"event":"throw","n":2,"t":null}\n') == b's{\x01\x14",\x1a2,\x1b\x15}\n'


def test_damage_on_the_masters_flash_cuts_a_copy_short_and_a_wrong_start_joins_nothing():
    def block(offset, data, before):
        packed = blocks.pack(data)
        header = {"offset": offset, "after": crc32(before), "size": len(packed)}
        return records.seal({**header, "crc": crc32(packed)}) + packed

    copy = block(4, b"two\nth", b"one\n") + block(10, b"ree\n", b"one\ntwo\nth")
    assert copies.joined(b"one\n", copy)[0] == b"one\ntwo\nthree\n"
    assert copies.joined(b"one\n", copy[:-2] + b"x\n")[0] == b"one\ntwo\n"
    assert copies.joined(b"won\n", copy) is None
