import pytest

from scripts.chromium import chromium


@pytest.mark.parametrize(("ci", "outcome"), [("", pytest.skip), ("true", pytest.fail)])
def test_a_missing_browser_skips_a_test_but_fails_it_in_ci(monkeypatch, tmp_path, ci, outcome):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("CI", ci)
    either = pytest.skip.Exception, pytest.fail.Exception
    with pytest.raises(either, match="Chromium is not on PATH") as raised, chromium():
        pass
    assert raised.type is outcome.Exception
