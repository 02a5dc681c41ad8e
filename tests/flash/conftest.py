import pytest

from tests.flash import images


@pytest.fixture
def served():
    """The files on the stand-in for MicroPython's site."""
    return {}


@pytest.fixture(autouse=True)
def asked(served, tmp_path, monkeypatch):
    """Downloads go to loopback and a fresh cache. The value lists what was asked for."""
    with images.site(served) as (address, names):
        monkeypatch.setenv("LARPBADGE_IMAGES_URL", address)
        monkeypatch.setenv("LARPBADGE_IMAGES", str(tmp_path / "cache"))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield names
