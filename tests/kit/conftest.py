from tests.flash.conftest import asked, served  # noqa: F401
