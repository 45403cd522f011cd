"""A careful pirate. It cannot see its partner's hand, so until they lay a card it weighs every card there is."""

from companion.games.jailbreak.course import Chart, Course, Find
from companion.games.jailbreak.pieces import PIECES, MoveCard
from companion.games.jailbreak.rules import Jailbreak
from companion.games.jailbreak.town import HEADINGS, Arrow, apart, steps_to_ship
from companion.kit import Chance, Move, Offers, Seat

# All in steps toward the ship.
DECISIVE = 40
PAYMENT = 2.5
FIND = 2.0
GOAL_FIND = 5.0
"""Added for a tile of its own, while its goal still calls for tiles."""
BOARDING_EMPTY_HANDED = -3.0
"""In place of DECISIVE while there is time to meet its goal, so that a tile on the way is worth a detour."""
PATIENCE = 20
"""The turn from which it only wants to get away."""
CARD_KEPT = 0.6
"""What each cell of eastward movement is worth while it is still in the hand."""


def careful(game: Jailbreak, seat: Seat, offers: Offers, luck: Chance) -> Move:
    if place := offers.get("place"):
        steps = steps_to_ship(game.town.rows)
        ahead = [game.token, *(cell for cell, far in steps.items() if far <= 1)]
        spots = place.things("spot")
        return place.answer(spot=max(spots, key=lambda spot: min(apart(spot.cell, cell) for cell in ahead)))
    if give_up := offers.get("give-up"):
        wanted = game.pirates[seat].goal.item.counts
        return give_up.answer(
            tile=min(give_up.things("tile"), key=lambda tile: (tile.kind == wanted, not tile.parting))
        )
    weigh = _Scales(game, seat)
    if move := offers.get("move"):
        courses = game.courses()
        return move.answer(first=max(game.seats, key=lambda first: weigh.course(courses[first])))
    return offers["lay"].answer(card=max(luck.shuffled(offers["lay"].things("card")), key=weigh.card))


class _Scales:
    def __init__(self, game: Jailbreak, seat: Seat) -> None:
        self.seat = seat
        self.chart: Chart = game.chart()
        self.steps = steps_to_ship(game.town.rows)
        self.payments = sum(len(pirate.payments) for pirate in game.pirates)
        goal = game.pirates[seat].goal.item
        self.wants = goal.counts if game.progress(seat, goal) < goal.needs and game.turn < PATIENCE else None
        laid = game.pirates[1 - seat].laid
        self.partners = [card.arrow for card in ([laid] if laid else PIECES.moves)]

    def card(self, card: MoveCard) -> float:
        """The partner holds three cards and picks the best, so the better pairings count for more."""
        pairings = sorted(self._pairing(card.arrow, theirs) for theirs in self.partners)
        weights = [rank**2 for rank in range(1, len(pairings) + 1)]
        hope = sum(weight * worth for weight, worth in zip(weights, pairings, strict=True)) / sum(weights)
        return hope - CARD_KEPT * _eastward(card.arrow)

    def _pairing(self, mine: Arrow, theirs: Arrow) -> float:
        legs = [(self.seat, mine), (1 - self.seat, theirs)]
        return max(self.course(self.chart.plot(order)) for order in (legs, legs[::-1]))

    def course(self, course: Course) -> float:
        if course.patrols_met > self.payments:
            return -DECISIVE
        if course.boarder is not None and (not self.wants or (self.wants, course.boarder) == ("boarding", self.seat)):
            return DECISIVE
        finds = sum(FIND + GOAL_FIND * self._serves_goal(find) for find in course.finds)
        way = BOARDING_EMPTY_HANDED if course.boarder is not None else -self.steps[course.places[-1]]
        return finds - PAYMENT * course.patrols_met + way

    def _serves_goal(self, find: Find) -> bool:
        """A black heart wants its partner to hold the crew, and so to be the one who pays."""
        if self.wants == "partner-losses":
            return find.seat != self.seat
        return self.wants not in (None, "boarding") and find.seat == self.seat


def _eastward(arrow: Arrow) -> int:
    return HEADINGS[arrow[0]][0] * int(arrow[1])
