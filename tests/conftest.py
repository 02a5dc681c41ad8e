import pytest

from tests.play.stage import Stage


@pytest.fixture(scope="session")
def _stage(tmp_path_factory):
    return Stage(tmp_path_factory.mktemp("stage"))


@pytest.fixture
def stage(_stage):
    yield _stage
    _stage.clear()
