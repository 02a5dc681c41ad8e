import pytest

from larpbadge import language
from tests.field.ready import Ready
from tests.play.camp import Camp


@pytest.fixture
def camp(stage, tmp_path):
    yield Camp(stage, tmp_path / "game")
    language.use(None)


@pytest.fixture(scope="session")
def ready(_stage, tmp_path_factory):
    made = Ready(_stage, tmp_path_factory.mktemp("storm") / "game")
    _stage.clear()
    return made
