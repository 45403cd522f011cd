"""The page knows no game, so one test plays them all: a bot chooses, and the first seat's moves are clicked."""

import pytest
from playwright.sync_api import expect

from tests.browser.autoplay import Autoplay
from tests.browser.phone import catch_up, make_move, scrolls_sideways
from tests.browser.room import NAMES
from tests.suite.cases import RULEBOOKS

MOST_STEPS = {"game": 5000, "tool": 12}


@pytest.mark.parametrize("rulebook", RULEBOOKS, ids=lambda rulebook: rulebook.id)
def test_it_can_be_played_to_its_end_by_clicking(room, rulebook):
    fewest, most = rulebook.players
    players = room.join(*NAMES[: max(1, fewest, min(most, 2) if rulebook.kind == "tool" else 0)])
    you, autoplay, clicked = players[0], Autoplay(room, rulebook.id, players), 0
    page = room.open(you)
    for _ in range(MOST_STEPS[rulebook.kind]):
        if autoplay.game.result:
            break
        player, move = autoplay.next_move() or (None, None)
        if player == you:
            catch_up(page, room, autoplay.id)
            assert not scrolls_sideways(page)
            sent = make_move(page, room.offers(autoplay.id, you)[move.offer], move.values)
            assert sent["offer"] == move.offer
            assert all(same(value, move.values[name]) for name, value in sent["values"].items())
            clicked += 1
        elif player:
            autoplay.make(player, move)
        elif not autoplay.pass_time():
            break
    catch_up(page, room, autoplay.id)
    assert clicked
    assert not scrolls_sideways(page)
    if rulebook.kind == "game":
        expect(page.locator(".result")).to_contain_text(autoplay.game.result.summary)


def same(sent, meant):
    return sorted(sent) == sorted(meant) if isinstance(sent, list) else sent == meant
