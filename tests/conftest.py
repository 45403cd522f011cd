import pytest
from hypothesis import settings

from tests.evening import Evening
from tests.served import Served

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture
def evening(tmp_path):
    evening = Evening(tmp_path / "table.sqlite3")
    yield evening
    evening.journal.close()


@pytest.fixture
def served(tmp_path):
    with Served(tmp_path / "data") as served:
        yield served
