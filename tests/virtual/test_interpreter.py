import os

import pytest

from larpbadge.errors import Refusal
from larpbadge.virtual import interpreter


@pytest.fixture
def find(monkeypatch, tmp_path):
    """Looks for MicroPython with an empty cache and PATH, and no way to download it."""
    real = interpreter.micropython()

    async def offline(*_, **__):
        raise OSError("no network")

    monkeypatch.setattr("rattler.solve", offline)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path))
    return real, interpreter.micropython.__wrapped__


def test_the_one_on_path_is_used(find, tmp_path):
    real, micropython = find
    (tmp_path / "micropython").symlink_to(real)
    assert micropython() == tmp_path / "micropython"


def test_another_version_is_passed_over_and_a_failed_download_leaves_nothing(find, tmp_path):
    old = tmp_path / "micropython"
    old.write_text("#!/bin/sh\necho \"(1, 22, 0, '')\"\n", encoding="utf-8")
    old.chmod(0o755)
    with pytest.raises(Refusal, match="internet once"):
        find[1]()
    assert os.listdir(tmp_path / "cache" / "larpbadge") == []


def test_the_cached_one_works_offline(find, tmp_path):
    cached = tmp_path / "cache" / "larpbadge" / "micropython-1.29"
    cached.mkdir(parents=True)
    assert find[1]() == cached / "bin" / "micropython"
