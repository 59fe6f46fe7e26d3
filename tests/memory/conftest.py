import pytest

from tests.memory.host import Visitor


@pytest.fixture(autouse=True)
def another_project(settings):
    """None of travel's vocabulary, words, procedures or extractor, and no worker."""
    settings.MEMORY = {
        "VOCABULARY": "tests.memory.host.VOCABULARY",
        "EXTRACTOR": "tests.memory.host.extract",
        "CACHE": settings.MEMORY["CACHE"],
        "WORKER": False,
    }


@pytest.fixture
def me(transactional_db, anna):
    return Visitor(anna)


@pytest.fixture
def other(transactional_db, outsider):
    return Visitor(outsider)
