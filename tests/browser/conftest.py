import pytest

from tests.browser.room import Room, chromium


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def room(browser, tmp_path):
    """Any console error or breach of the content security policy fails the test."""
    with Room(browser, tmp_path / "table.sqlite3") as room:
        yield room
