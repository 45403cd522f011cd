"""The 78 cards, and what a Match scores."""

from collections import Counter

import pytest
from msgspec.structs import replace

from companion.games.prince import RULEBOOK, wording
from companion.games.prince.cards import FAVOUR, PACK, is_perfect, matches_in, worth
from tests.games.prince.table import CARD, cards, match_of


def kinds(pile):
    return Counter(card.kind for card in pile)


def test_there_are_78_cards_each_with_its_own_name_and_joke():
    everything = [*PACK.cards, *PACK.orders, *PACK.characters]
    assert len({card.name for card in everything}) == len({card.quip for card in everything}) == 78
    assert kinds(PACK.suitors) == {"king": 4, "prince": 4, "knight": 4, "peasant": 4, "frog": 4}
    mix = {"kingdom": 6, "treasure": 7, "heroic": 5, "mighty": 5, "quality": 9, "magic": 4, "curse": 4}
    assert kinds(PACK.enhancements) == mix
    assert kinds(PACK.orders) == {"regular": 7, "suitors": 2, "enhancements": 2, "showing": 1}
    assert len({character.power for character in PACK.characters}) == 6


def test_suitors_score_0_to_8_and_enhancements_1_to_10():
    assert {card.score for card in PACK.suitors} == set(range(9))
    assert {card.score for card in PACK.enhancements} == set(range(1, 11))


def test_a_prince_with_his_perfect_kingdom_and_a_treasure_scores_24():
    match = match_of("adequate duchy spoons")
    assert match.score == 24
    assert wording.sum_text(match) == "Prince Adequate 6 + Tidy Duchy 7×2 + Best Spoons 4 = 24"


def test_the_ceiling_is_53():
    assert matches_in(PACK.cards)[0].score + FAVOUR == 53


@pytest.mark.parametrize(
    ("card", "beside", "users"),
    [
        ("isle", "potion", {"king", "prince"}),
        ("kitten", "potion", {"knight", "peasant"}),
        ("turnip", "potion", {"knight", "peasant"}),
        ("penny", "potion", {"king", "prince", "frog"}),
        ("penny", "kitten", {"king", "prince", "frog", "knight", "peasant"}),
        ("penny", "turnip", {"king", "prince", "frog", "knight", "peasant"}),
        ("kiss", "isle", {"king", "prince", "frog", "knight", "peasant"}),
        ("beast", "isle", {"king", "prince", "frog", "knight", "peasant"}),
    ],
)
def test_who_can_use_what(card, beside, users):
    for suitor in PACK.suitors:
        assert bool(worth(suitor, CARD[card], CARD[beside])) == (suitor.kind in users)


def test_a_quality_is_lost_on_a_suitor_who_lacks_it():
    match = match_of("florian riddles jaw")
    assert match.score == 8 + 0 + 7
    assert "Good at Riddles 0 (he has no wits)" in wording.sum_text(match)


def test_a_hand_with_no_legal_match_scores_its_suitor_alone():
    assert matches_in(cards("croak gerald empire isle dragon sword"))[0].score == 2


def test_all_magic_is_perfect_for_any_frog():
    assert match_of("gerald kiss potion").score == 36


def test_every_perfect_pairing_can_really_be_scored():
    for card in PACK.enhancements:
        for suitor in (suitor for suitor in PACK.suitors if is_perfect(suitor, card)):
            assert worth(suitor, card, CARD["sword"]) == 2 * card.score, card.name
    assert all(any(is_perfect(suitor, card) for card in PACK.enhancements) for suitor in PACK.suitors)


def test_a_pack_with_a_mistake_is_refused():
    with pytest.raises(ValueError, match="nobody"):
        replace(PACK, enhancements=(replace(CARD["kiss"], perfect="nobody"),)).__post_init__()
    with pytest.raises(ValueError, match="same id"):
        replace(PACK, suitors=PACK.suitors * 2).__post_init__()


def test_the_rules_page_names_every_character_and_spell():
    spells = [card for card in PACK.enhancements if card.spell]
    assert {card.kind for card in spells} == {"magic", "curse"}
    assert all(f"| {card.name}" in RULEBOOK.rules for card in [*PACK.characters, *spells])
