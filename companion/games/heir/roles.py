"""What each card of a standard deck stands for, and which of them win."""

from collections.abc import Iterable

from companion.kit import Card, Fixed, Option
from companion.kit.cards import STANDARD_DECK, SUITS, PlayingCard, card_name, rank_of, suit_ink, suit_of

CROWN, KNIGHT, LADY, THIEF = "Crown", "Knight", "Lady", "Thief"
TREASURE, ATTACK, DEFENSE, HEALTH = "Treasure", "Attack", "Defense", "Health"

_BY_RANK = {"A": CROWN, "K": KNIGHT, "Q": LADY, "J": THIEF}
_BY_SUIT = {"D": TREASURE, "C": ATTACK, "S": DEFENSE, "H": HEALTH}
ICONS = {
    CROWN: "crown",
    KNIGHT: "black-knight-helm",
    LADY: "tiara",
    THIEF: "robber",
    TREASURE: "two-coins",
    ATTACK: "broadsword",
    DEFENSE: "shield",
    HEALTH: "hearts",
}

FROM_HAND = "Play"
"""The heading over the offers that spend a card, which are never the obvious move."""

PACK = tuple(card for card in STANDARD_DECK if rank_of(card) != "10")


def role_of(card: PlayingCard) -> str:
    return _BY_RANK.get(rank_of(card)) or _BY_SUIT[suit_of(card)]


def among(cards: Iterable[PlayingCard], *roles: str) -> list[PlayingCard]:
    return [card for card in cards if role_of(card) in roles]


def treasures(cards: Iterable[PlayingCard]) -> list[PlayingCard]:
    return among(cards, TREASURE, CROWN)


def worth(card: PlayingCard) -> int:
    """The value of a Crown or a number card."""
    if role_of(card) == CROWN:
        return 11 if suit_of(card) == "D" else 10
    return int(rank_of(card))


def extra_draws(knight: PlayingCard) -> tuple[int, int]:
    """The Attack and Defense cards that a Knight brings."""
    return {"C": (2, 1), "S": (1, 2)}.get(suit_of(knight), (1, 1))


class Goal(Fixed, frozen=True):
    longer: bool
    bloody: bool

    def counts(self, card: PlayingCard) -> bool:
        """Whether a card could be part of a winning hand."""
        return role_of(card) in (CROWN, KNIGHT, LADY) and (suit_of(card) == "H" or not self.bloody)

    def met_by(self, hand: list[PlayingCard]) -> list[PlayingCard]:
        """The cards that win, Crown first, or none."""
        for crown in filter(self.counts, among(hand, CROWN)):
            heirs = [card for card in among(hand, KNIGHT, LADY) if suit_of(card) == suit_of(crown)]
            if len(heirs) >= (2 if self.longer else 1):
                return [crown, *heirs]
        return []

    def claim_of(self, hand: list[PlayingCard]) -> list[PlayingCard]:
        """The cards of one suit that come nearest to winning."""
        families = ([card for card in hand if suit_of(card) == suit and self.counts(card)] for suit in SUITS)
        return max(families, key=self.merit)

    def merit(self, claim: list[PlayingCard]) -> tuple[int, bool]:
        return len(claim), bool(among(claim, CROWN))

    @property
    def text(self) -> str:
        heirs = "both the Knight and the Lady" if self.longer else "the Knight or Lady"
        crown, suit = ("the Crown of hearts", "hearts") if self.bloody else ("a Crown", "its suit")
        return f"To win, end your turn holding {crown} and {heirs} of {suit}."


def full_name(card: PlayingCard) -> str:
    """ "Lady of hearts", "Treasure 7"."""
    role = role_of(card)
    return f"{role} of {SUITS[suit_of(card)]}" if rank_of(card) in _BY_RANK else f"{role} {worth(card)}"


def face(card: PlayingCard, caption: str = "", *, marked: bool = False) -> Card:
    role = role_of(card)
    return Card(role, card_name(card), ICONS[role], ink=suit_ink(card), caption=caption, value=card, marked=marked)


def option(card: PlayingCard) -> Option:
    detail = f"Worth {worth(card)}" if role_of(card) == CROWN else ""
    return Option(card, full_name(card), detail, face=face(card))
