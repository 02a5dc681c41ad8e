"""Our arguments and our reading of the output, against the real esptool."""

import subprocess

import pytest

from larpbadge.errors import Refusal
from larpbadge.usb.flash import esptool, images
from tests.flash.images import image
from tests.flash.rom import MAC, SIZE, Rom


@pytest.mark.parametrize("chip, offset", [("esp32", 0x1000), ("esp32c3", 0)])
def test_the_chip_is_detected_erased_and_written(chip, offset, tmp_path):
    file = tmp_path / "образ с пробелом.bin"
    file.write_bytes(data := image(chip))
    shares = []
    with Rom(chip) as rom:
        if chip == "esp32c3":
            rom.flash[0x200008:0x200010] = b"littlefs"
        assert esptool.detect(rom.port) == esptool.Found(chip, MAC, has_files=chip == "esp32c3")
        esptool.erase_and_write(rom.port, images.read(file), shares.append)
    assert rom.flash == (b"\xff" * offset + data).ljust(SIZE, b"\xff")
    assert shares == sorted(shares) and shares[0] < shares[-1] == 1


def test_a_cable_that_fails_at_speed_is_tried_slowly(tmp_path):
    (tmp_path / "i.bin").write_bytes(data := image("esp32c3"))
    with Rom("esp32c3", top_speed=115_200) as rom:
        esptool.erase_and_write(rom.port, images.read(tmp_path / "i.bin"), lambda _: None)
    assert rom.flash.startswith(data)


@pytest.mark.soak
def test_the_whole_flash_is_read():
    with Rom("esp32c3") as rom:
        rom.flash[-4:] = b"last"
        assert esptool.read_all(rom.port, "esp32c3", lambda _: None) == rom.flash


def test_a_restart_is_a_command_that_esptool_carries_out():
    with Rom("esp32c3") as rom:
        esptool.restart(rom.port)
    assert rom.connections == 1


def test_a_port_that_will_not_open_is_explained(tmp_path):
    with pytest.raises(Refusal, match="cannot be opened. Check the cable"):
        esptool.detect(str(tmp_path / "ttyUSB9"))


def test_esptool_agrees_that_our_sample_images_are_well_formed(tmp_path):
    (tmp_path / "i.bin").write_bytes(image("esp32c3"))
    told = subprocess.check_output([*esptool.COMMAND, "image-info", tmp_path / "i.bin"], text=True)
    assert "Chip ID: 5 (ESP32-C3)" in told
    assert told.count("(valid)") == 2  # the checksum and the hash
