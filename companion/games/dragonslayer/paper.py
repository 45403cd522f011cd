"""All 101 cards, for a game away from the box."""

from collections.abc import Iterator

from companion.games.dragonslayer.cards import PACK
from companion.games.dragonslayer.wording import PILES, card_face, kind_of
from companion.kit import Pieces, Printable


def printables() -> Iterator[Printable]:
    yield Pieces("The Adventure pile", [card_face(card) for card in (*PACK.adventure, PACK.year)])
    treasures = [
        card_face(card, f"Treasure {PILES[card.pile]} · {kind_of(card)} · {card.price} gold") for card in PACK.treasures
    ]
    gear = [card_face(card, f"Blacksmith · {kind_of(card)} · {card.price} gold") for card in PACK.blacksmith]
    others = [card_face(card) for card in (*PACK.magic, *PACK.heroes)]
    yield Pieces("Treasure, gear, magic and heroes", [*treasures, *gear, *others])
