import csv
import io
import itertools

import pytest

from larpbadge import language
from larpbadge.game.folder import create_game, open_game


@pytest.fixture(autouse=True)
def english(monkeypatch):
    monkeypatch.delenv("LARPBADGE_LANGUAGE", raising=False)
    language.use("en")
    yield
    language.use(None)


@pytest.fixture
def own_game(tmp_path):
    """A game with this rules.toml, whose one character is Anna."""
    numbers = itertools.count()

    def own_game(text, rules="own", spoken="en", **cells):
        path = create_game(tmp_path / f"game-{next(numbers)}", rules, spoken).path
        (path / "rules.toml").write_text(text, encoding="utf-8")
        roster = io.StringIO()
        csv.writer(roster).writerows([["name", *cells], ["Anna", *cells.values()]])
        (path / "roster.csv").write_text(roster.getvalue(), encoding="utf-8")
        return open_game(path)

    return own_game
