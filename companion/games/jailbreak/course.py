"""Where the cards would take the pair. It reads only what lies open on the map, so a preview can name no tile."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from companion.games.jailbreak.town import Arrow, Cell, Patrol, Rows, ends, is_aboard, stride
from companion.kit import Fixed, Seat

Leg = tuple[Seat, Arrow]


class Step(Fixed, frozen=True):
    """One cell of a seat's move. With no cell, it is the landing that ends the move."""

    seat: Seat
    to: Cell | None


class Find(NamedTuple):
    seat: Seat
    cell: Cell


class Course(NamedTuple):
    places: list[Cell]
    """From where the token stands to where it ends."""
    events: list[Find | Patrol]
    """Tiles landed on and patrols walked into, in order."""
    ambushes: int
    """How many other patrols would then march into the pair."""
    boarder: Seat | None

    @property
    def finds(self) -> list[Find]:
        return [event for event in self.events if isinstance(event, Find)]

    @property
    def patrols_met(self) -> int:
        return len(self.events) - len(self.finds) + self.ambushes

    def ends_like(self, other: "Course") -> bool:
        return (self.places[-1], self.events, self.boarder) == (other.places[-1], other.events, other.boarder)


def steps_of(rows: Rows, token: Cell, legs: Iterable[Leg]) -> list[Step]:
    steps = []
    for seat, arrow in legs:
        if places := stride(rows, token, arrow):
            steps += [*(Step(seat, place) for place in places), Step(seat, None)]
            token = places[-1]
    return steps


@dataclass(frozen=True)
class Chart:
    """The open position, arranged so that many courses can be plotted on it quickly."""

    rows: Rows
    token: Cell
    tiles: Sequence[Cell]
    standing: Mapping[Cell, Sequence[Patrol]]
    coming: Mapping[Cell, Sequence[Patrol]]
    """The patrols whose next march enters each cell."""

    def plot(self, legs: Iterable[Leg]) -> Course:
        places = [self.token]
        events: list[Find | Patrol] = []
        for step in steps_of(self.rows, self.token, legs):
            if step.to:
                places.append(step.to)
                events += [each for end in ends(step.to) for each in self.standing.get(end, ()) if each not in events]
            elif is_aboard(self.rows, places[-1]):
                return Course(places, events, 0, step.seat)
            else:
                taken = [event.cell for event in events if isinstance(event, Find)]
                under = enumerate(ends(places[-1]))
                events += [Find(seat, end) for seat, end in under if end in self.tiles and end not in taken]
        ambushers = {each for end in ends(places[-1]) for each in self.coming.get(end, ()) if each not in events}
        return Course(places, events, len(ambushers), None)
