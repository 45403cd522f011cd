"""MAP: the one procedure that the designer gave in full."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import Literal

from companion.kit import Fixed
from companion.kit.cards import RANKS, PlayingCard, rank_of, suit_ink

ENTRANCE = "e"
FACES = ("J", "Q", "K")


class Place(Fixed, frozen=True, omit_defaults=True):
    id: str
    """Its parent's id and one more digit, so that it tells nothing of the rest of the map."""
    kind: Literal["room", "tunnel", "fork", "dead end"]
    flips: tuple[PlayingCard, ...] = ()
    onward: tuple[str, ...] = ()
    metres: tuple[int, int] = (0, 0)

    @property
    def encounters(self) -> list[PlayingCard]:
        return [card for card in self.flips if rank_of(card) in FACES]


class Map(Fixed, frozen=True):
    places: tuple[Place, ...]
    """In the order that they were drawn."""

    def at(self, id: str) -> Place:
        return next(place for place in self.places if place.id == id)

    @property
    def last_room(self) -> Place:
        return next(place for place in reversed(self.places) if place.kind == "room")


def room_number(known: Iterable[Place], place: Place) -> int:
    """Rooms are numbered as they are found. Any other place goes by the room that leads to it."""
    rooms = [each.id for each in known if each.kind == "room"]
    return max(number for number, id in enumerate(rooms, start=1) if place.id.startswith(id))


def draw_map(deck: Iterable[PlayingCard]) -> Map:
    """Breadth first, with each exit's rooms straight after its card, until the deck runs out."""
    cards = iter(deck)
    places = [_room(ENTRANCE, cards)]
    exits = deque(places[0].onward)
    while exits:
        places.append(tunnel := _tunnel(exits.popleft(), cards))
        for id in tunnel.onward:
            places.append(room := _room(id, cards))
            exits.extend(room.onward)
    return Map(tuple(places))


def _room(id: str, cards: Iterator[PlayingCard]) -> Place:
    flips, numbers = _flip(cards, 2)
    if len(numbers) < 2:
        return Place(id, "dead end", flips)
    width, length = (RANKS.index(rank_of(card)) + 1 for card in numbers)
    return Place(id, "room", flips, _onward(id, numbers[1]), (width, length))


def _tunnel(id: str, cards: Iterator[PlayingCard]) -> Place:
    flips, numbers = _flip(cards, 1)
    if not numbers:
        return Place(id, "dead end", flips)
    onward = _onward(id, numbers[0])
    return Place(id, "tunnel" if len(onward) == 1 else "fork", flips, onward)


def _onward(id: str, card: PlayingCard) -> tuple[str, ...]:
    return (f"{id}1",) if suit_ink(card) == "red" else (f"{id}1", f"{id}2")


def _flip(cards: Iterator[PlayingCard], wanted: int) -> tuple[tuple[PlayingCard, ...], list[PlayingCard]]:
    """Every card turned, and the number cards among them: a face card is replaced."""
    flips: list[PlayingCard] = []
    numbers: list[PlayingCard] = []
    while len(numbers) < wanted and (card := next(cards, None)):
        flips.append(card)
        if rank_of(card) not in FACES:
            numbers.append(card)
    return tuple(flips), numbers
