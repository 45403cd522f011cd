"""What a phone must fetch before it shows anything, as the box sends it: gzipped, file by file."""

import pytest

from tests.browser.phone import appears

BUDGET = 32_000
FETCHED = """() => [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
    .map((file) => [file.name, file.encodedBodySize])"""


def fetched(room, player, path, ready):
    page = room.open(player, path)
    appears(page, ready)
    page.wait_for_function("[...document.images].every((image) => image.complete)")
    files = dict(page.evaluate(FETCHED))
    assert all(name.startswith(room.address) and size for name, size in files.items())
    return files


def test_the_first_load_is_within_budget_with_everything_included(room):
    room.start("raft", room.join("Ana", "Ben"))
    assert sum(fetched(room, None, f"/j/{room.table.code}", ".welcome").values()) <= BUDGET


@pytest.mark.parametrize("player", ["p1", None], ids=["player", "watcher"])
def test_so_is_a_load_in_the_middle_of_a_raft_game(room, player):
    room.start("raft", room.join("Ana", "Ben"))
    assert sum(fetched(room, player, "/", ".picture").values()) <= BUDGET
