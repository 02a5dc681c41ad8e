import sys

import pytest

from larpbadge.errors import Refusal
from larpbadge.usb.flash import images
from tests.flash.images import image, program

ESP32 = "ESP32_GENERIC-20260824-v1.29.0.bin"
GOOD = image("esp32")


def test_an_image_is_downloaded_once(served, asked):
    served[ESP32] = GOOD
    assert images.official("esp32", print).path.read_bytes() == GOOD
    served.clear()
    assert images.official("esp32", print).version == "1.29.0"
    assert asked == [ESP32]


def test_a_damaged_copy_is_downloaded_again(served, asked):
    served[ESP32] = GOOD
    images.official("esp32", print).path.write_bytes(GOOD[:-1])
    assert images.official("esp32", print).path.read_bytes() == GOOD


@pytest.mark.parametrize(
    "answer", [None, b"<html>Log in to the hotel's Wi-Fi</html>", GOOD[:70_000], image("esp32c3")],
    ids=["missing", "portal", "cut", "other chip"],
)  # fmt: skip
def test_a_bad_download_is_explained_and_not_kept(answer, served, tmp_path):
    if answer:
        served[ESP32] = answer
    with pytest.raises(Refusal, match=f"could not be downloaded.*{ESP32}.*--image FILE"):
        images.official("esp32", print)
    assert not list(tmp_path.rglob("*.bin"))


def test_a_kits_image_is_found_by_its_header(tmp_path, monkeypatch, asked):
    (tmp_path / "micropython").mkdir()
    (tmp_path / "micropython/a.bin").write_bytes(image("esp32c3"))
    (tmp_path / "micropython/b (1).bin").write_bytes(GOOD)
    monkeypatch.setattr(sys, "prefix", str(tmp_path / "program"))
    assert images.official("esp32", print).path.name == "b (1).bin"
    assert asked == []


@pytest.mark.parametrize(
    "data, cause",
    [
        pytest.param(b"", "not a firmware image", id="empty"),
        pytest.param(b"UF2\n" * 99, "not a firmware image", id="uf2"),
        pytest.param(image("esp32s3"), r"another chip \(ESP32-S3\)", id="s3"),
        pytest.param(GOOD[:-40], "damaged", id="cut"),
        pytest.param(GOOD[:-99] + b"!" + GOOD[-98:], "damaged", id="flipped"),
        pytest.param(program("esp32", b"MicroPython"), "only a part", id="app-bin"),
        pytest.param(image("esp32", banner=b"Arduino"), "not MicroPython", id="arduino"),
    ],
)
def test_what_is_not_a_whole_micropython_is_refused(data, cause, tmp_path):
    (tmp_path / ESP32).write_bytes(data)
    with pytest.raises(Refusal, match=cause):
        images.read(tmp_path / ESP32)


def test_another_version_draws_a_warning(tmp_path):
    (tmp_path / "i.bin").write_bytes(image("esp32", b"MicroPython v1.22.2 on 2024-02-22"))
    assert "is MicroPython 1.22.2" in images.version_warning(images.read(tmp_path / "i.bin"))
