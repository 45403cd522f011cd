"""What a phone must fetch before it shows anything, as the box sends it: gzipped, file by file."""

import pytest

from companion.installed import catalogue
from tests.browser.phone import appears, await_icons
from tests.browser.room import NAMES

BUDGET = 32_000
FETCHED = """() => [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
    .map((file) => [file.name, file.encodedBodySize])"""


def fetched(room, player, path, ready):
    page = room.open(player, path)
    appears(page, ready)
    await_icons(page)
    page.wait_for_function("[...document.images].every((image) => image.complete)")
    files = dict(page.evaluate(FETCHED))
    assert all(name.startswith(room.address) and size for name, size in files.items())
    return files


def test_the_first_load_is_within_budget_with_everything_included(room):
    room.start("raft", room.join("Ana", "Ben"))
    assert sum(fetched(room, None, f"/j/{room.table.code}", ".welcome").values()) <= BUDGET


@pytest.mark.parametrize("game", [each for each in catalogue() if each.kind == "game"], ids=lambda game: game.id)
def test_so_is_a_load_once_any_game_has_started(room, game):
    room.start(game.id, room.join(*NAMES[: max(2, game.players[0])]))
    assert sum(fetched(room, "p1", "/", ".dock").values()) <= BUDGET


def test_so_is_a_watchers(room):
    room.start("raft", room.join("Ana", "Ben"))
    assert sum(fetched(room, None, "/", ".picture").values()) <= BUDGET


def test_no_name_that_the_joined_modules_share_hides_one_of_the_browsers(room):
    page = room.open()
    shared = page.evaluate("import('/static/page/main.js').then(Object.keys)")
    page.goto("about:blank")
    assert "redraw" in shared and page.evaluate("(names) => names.filter((name) => name in window)", shared) == []
