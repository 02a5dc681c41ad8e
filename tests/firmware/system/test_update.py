"""A badge of version 1.0, whose firmware has another shape, while it is updated and after."""

import lzma

import pytest

from larpbadge.build import firmware
from larpbadge.usb import install
from scripts.make_fixture import FIXTURES
from tests.firmware.faults.hands import read, written
from tests.play.player import Player, mount


@pytest.fixture
def player(stage):
    badge = stage.badge()
    badge.restore(lzma.decompress((FIXTURES / "format-1" / "flash.bin.xz").read_bytes()))
    return Player(badge)


def damage_the_firmware(player):
    image = player.badge.snapshot()
    player.badge.restore(written(image, {"fw/pack": read(image, "fw/pack")[:-1]}))


def test_the_new_loader_runs_the_old_firmware_and_its_safe_screen(player):
    player.badge.restore(written(player.badge.snapshot(), firmware.build().loader))
    assert player.sees("Heavy in")
    damage_the_firmware(player)
    assert player.sees("Badge fault.", "Идите к мастеру.")


def test_an_update_renews_the_safe_screen(player):
    install.prepare(player.badge.direct_port)
    assert "core.mpy" not in mount(player.badge.snapshot()).listdir("/spare/badge")
    damage_the_firmware(player)
    assert player.sees("Badge fault.", "Идите к мастеру.")
