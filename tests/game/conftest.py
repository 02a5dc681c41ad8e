import pytest

from larpbadge import language
from larpbadge.errors import Refusal
from larpbadge.game.folder import create_game, open_game


@pytest.fixture(autouse=True)
def english(monkeypatch):
    monkeypatch.delenv("LARPBADGE_LANGUAGE", raising=False)
    language.use("en")
    yield
    language.use(None)


@pytest.fixture
def folder(tmp_path):
    return create_game(tmp_path / "Моя игра", "both", "en").path


@pytest.fixture
def load(folder, tmp_path):
    """The cast in a file of this content, under this game.toml."""

    def load(content, toml=None, name="cast.csv"):
        if toml:
            (folder / "game.toml").write_text(toml, encoding="utf-8")
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return open_game(folder).cast(path)

    return load


@pytest.fixture
def refusal(load):
    def refusal(*args, **kwargs):
        with pytest.raises(Refusal) as caught:
            load(*args, **kwargs)
        return str(caught.value)

    return refusal
