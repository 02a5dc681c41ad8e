import json
from random import Random

import pytest

from larpbadge.errors import Refusal
from larpbadge.virtual.device import VirtualBadge
from larpbadge.virtual.parts.flash import BLOCK
from tests.virtual.programs import put, start

SAVE_ON_B = """
pin = Pin(35, Pin.IN)
while pin(): time.sleep_ms(10)
with open("save", "w") as file: file.write("new" * 500)
"""
READ = "result = open('save').read()"


def test_the_power_can_fail_inside_every_operation_of_a_save(blank):
    badge = blank()
    put(badge, "save", b"old" * 500)
    before = start(badge, SAVE_ON_B).snapshot()
    first = badge.flash.operations
    badge.press("b")
    operations = badge.flash.operations - first
    assert operations > 10
    assert badge.evaluate(READ) == "new" * 500
    for cut in range(1, operations + 2):
        badge.restore(before)
        badge.cut(cut)
        badge.press("b")
        assert badge.powered is (cut > operations)
        badge.power(True)
        saved = badge.evaluate(READ)
        assert saved == "old" * 500 or (cut >= operations and saved == "new" * 500)


def test_a_cut_can_be_called_off(blank):
    badge = start(blank(), SAVE_ON_B)
    badge.cut(1)
    badge.cut(0)
    badge.press("b")
    assert badge.powered


def test_torn_operations_are_left_half_done_and_writes_only_clear_bits(blank):
    flash, at = blank(powered=False).flash, 9 * BLOCK
    flash.program(at, bytes(BLOCK), Random(1))
    assert flash.memory[at] == 0
    assert flash.memory[at + BLOCK - 1] == 0xFF
    flash.program(at, b"\x0f" * BLOCK, None)
    assert flash.memory[at] == 0
    flash.erase(9, Random(1))
    assert 0 < flash.memory[at : at + BLOCK].count(0xFF) < BLOCK


def test_a_damaged_file_system_is_not_formatted(blank):
    badge = blank()
    image = bytes(2 * BLOCK) + badge.snapshot()[2 * BLOCK :]
    badge.restore(image)
    assert b"corrupted" in badge.core.console
    assert badge.snapshot() == image


def test_a_folder_keeps_its_flash_id_and_board(tmp_path):
    with VirtualBadge(tmp_path, "devkit-oled", oled="sh1106") as first:
        put(first, "save", b"kept")
        with pytest.raises(Refusal, match="running already"):
            VirtualBadge(tmp_path)
    with pytest.raises(Refusal, match="is a devkit-oled"):
        VirtualBadge(tmp_path, "t-display")
    with VirtualBadge(tmp_path) as again:
        assert again.evaluate(READ) == "kept"
        assert (again.chip_id, again.board) == (first.chip_id, first.board)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("badge.json", json.dumps({"format": 2}), "newer larpbadge"),
        ("badge.json", "[", "damaged"),
        ("flash.bin", "somebody's file", "not a flash image"),
    ],
)
def test_a_folder_that_is_not_ours_is_refused_untouched(tmp_path, name, content, message):
    (tmp_path / name).write_text(content, encoding="utf-8")
    with pytest.raises(Refusal, match=message):
        VirtualBadge(tmp_path)
    assert {f.name: f.read_text(encoding="utf-8") for f in tmp_path.iterdir()} == {name: content}
