import pytest

from larpbadge import language
from tests.play.camp import Camp


@pytest.fixture
def camp(stage, tmp_path):
    yield Camp(stage, tmp_path / "game")
    language.use(None)
