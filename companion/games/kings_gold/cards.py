"""The places and the three decks, as data.toml lists them."""

from collections.abc import Iterable
from typing import Literal, TypeVar

from companion.kit import Fixed, content

CASTLE = "castle"
WEAKNESS = 2
"""The strength gained by bringing any card of the kind that a monster is weak to."""

Kind = Literal["", "steel", "bow", "magic"]


class Place(Fixed, frozen=True):
    id: str
    name: str
    icon: str
    at: tuple[int, int]
    road: str = ""
    toward: str = ""
    footpath: str = ""


class Printed(Fixed, frozen=True, kw_only=True, omit_defaults=True):
    """What a card of any deck has."""

    name: str
    icon: str
    copies: int = 1

    @property
    def id(self) -> str:
        return self.name.lower().replace(" ", "-").replace("'", "")


class Trouble(Printed, frozen=True):
    """A monster if it has power, and otherwise an event."""

    power: int = 0
    weak_to: Kind = ""
    hoard: int = 0
    steals: int = 0
    overlord: bool = False
    advance: Literal["", "all", "unpriced", "unseen"] = ""
    tax: int = 0
    rob: int = 0
    mire: int = 0
    raze: bool = False


class Work(Printed, frozen=True):
    """A Kingdom card: a decree if it names one, and otherwise a building."""

    cost: int
    income: int = 0
    wage: int = 0
    strength: int = 0
    reach: Literal["here", "road", "realm"] = "here"
    steps: int = 0
    draws: int = 0
    discount: int = 0
    wall: bool = False
    decree: Literal["", "levy", "gift", "repel", "summon", "council"] = ""
    amount: int = 0


class Quest(Printed, frozen=True):
    cost: int
    strength: int
    kind: Kind = ""
    level: int = 0
    needs: str = ""
    use: Literal["", "ride", "purse", "track", "snare", "train", "travel", "fame"] = ""
    amount: int = 0


class Library(Fixed, frozen=True):
    places: tuple[Place, ...]
    troubles: tuple[Trouble, ...]
    kingdom: tuple[Work, ...]
    quests: tuple[Quest, ...]

    def __post_init__(self) -> None:
        ids, works = {place.id for place in self.places}, {work.name for work in self.kingdom}
        links = {link for place in self.places for link in (place.toward, place.footpath) if link}
        needs = {quest.needs for quest in self.quests if quest.needs}
        if unknown := (links - ids) | (needs - works):
            raise ValueError(f"There is no place or building called {min(unknown)}")


LIBRARY = content(__package__, Library)

P = TypeVar("P", bound=Printed)


def deck_of(cards: Iterable[P]) -> list[P]:
    return [card for card in cards for _ in range(card.copies)]
