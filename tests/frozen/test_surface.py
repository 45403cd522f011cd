import pytest

from tests.frozen import surface

ADVICE = "This is new. If it is meant to be public for ever, run: python -m tests.frozen.surface"


def test_every_route_command_and_field_is_pinned_and_still_there():
    pinned, present = {line for line in surface.pinned() if ": " not in line}, surface.of_the_table()
    assert not pinned - present
    assert not present - pinned, ADVICE


@pytest.mark.parametrize(
    "rulebook", [pytest.param(book, id=book.id, marks=pytest.mark.xdist_group(book.id)) for book in surface.PUBLISHED]
)
def test_every_option_offer_and_fact_is_pinned_and_still_there(rulebook):
    pinned = {line for line in surface.pinned() if line.startswith(f"{rulebook.id}: ")}
    assert not pinned - surface.of_a_game(rulebook)
    assert not surface.of_a_game(rulebook, at_least=3) - pinned, ADVICE
