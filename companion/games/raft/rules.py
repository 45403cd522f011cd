"""The raft game: two paddlers, one raft, and no talking."""

from collections.abc import Iterator
from functools import partial
from typing import Literal

from companion.games.raft import wording
from companion.games.raft.course import DECK, HAND, KINDS, PATCH, Route, Stroke, routes, stroke_of
from companion.games.raft.river import ATLAS, Cell, River, read_river
from companion.games.raft.sketches import river_sketch, route_sketch
from companion.games.raft.survey import new_river
from companion.kit import (
    Core,
    Countdown,
    Game,
    Hidden,
    Offer,
    One,
    Phase,
    Sealing,
    Seat,
    counted,
    envelopes,
    opened,
)

LEFT, RIGHT = 0, 1
GENERATED = "uncharted"


class Paddling(Sealing[str], tag="paddling"):
    """Each chooses a card in secret. It stays in the hand until the reveal."""

    def prompt(self, game: "Raft", seat: Seat) -> str:
        verb = "Name the card you laid" if game.cards == "real" else "Choose a card"
        return f"{verb}. A higher one than your partner's pulls {wording.SIDES[seat]}."

    def offers(self, game: "Raft", seat: Seat) -> Iterator[Offer]:
        hand = game.hands[seat].items
        # The same river beside every card: where one leads depends on the partner's.
        option = partial(wording.card_option, hand if game.cards == "dealt" else ())
        card = One(hand, option, preview=lambda _: river_sketch(game.river, game.raft))
        yield self.sealed_offer(seat, self.paddle, "Paddle", card=card)

    def paddle(self, game: "Raft", seat: Seat, card: str) -> None:
        if self.seal(game, seat, card):
            game.phase = Counting(game.after(game.countdown), self.choices)


class Counting(Countdown, tag="counting"):
    choices: list[Hidden[str]]

    def expire(self, game: "Raft") -> None:
        left, right = opened(game, self.choices)
        for seat, card in enumerate((left, right)):
            game.hands[seat].items.remove(card)
            game.played[seat].append(card)
        stroke = stroke_of(game.water, left, right)
        cards = f"{game.name(LEFT)} plays {wording.card_name(left)}, {game.name(RIGHT)} {wording.card_name(right)}"
        game.say(f"{cards}: {wording.stroke_text(stroke)}.")
        if mended := min(game.damage, (left, right).count(PATCH)):
            game.damage -= mended
            game.say(f"The patch mends {mended} damage.")
        ways = routes(game.river, game.raft, stroke)
        if len(ways) == 1:
            game.follow(ways[0])
        else:
            game.phase = Steering(stroke)


class Steering(Phase, tag="steering"):
    """The cards allow more than one outcome. Either paddler may say which."""

    stroke: Stroke

    def ways(self, game: "Raft") -> tuple[Route, ...]:
        return routes(game.river, game.raft, self.stroke)

    def waiting(self, game: "Raft") -> range:
        return game.seats

    def prompt(self, game: "Raft", seat: Seat) -> str:
        return "Which way? Talk it over: either of you can choose."

    def offers(self, game: "Raft", seat: Seat) -> Iterator[Offer]:
        ways = self.ways(game)
        route = One(
            ways,
            lambda way: wording.route_option(game.river, ways, way),
            label="Way",
            default=min(ways, key=lambda way: len(way.rocks)).id,
            preview=lambda way: route_sketch(game.river, way),
        )
        yield Offer(self.steer, "Steer", joint=True, route=route)

    def steer(self, game: "Raft", seat: Seat, route: Route) -> None:
        game.say(f"The raft goes {wording.route_text(route)}.")
        game.follow(route)


class Raft(Game):
    phase: Paddling | Counting | Steering
    river: River
    cards: Literal["dealt", "real"]
    markers: int
    countdown: int
    hands: list[Hidden[str]]
    """With real cards, a hand is every card that the seat has not yet played."""
    decks: list[Hidden[str]]
    played: list[list[str]]
    raft: Cell
    damage: int = 0
    turn: int = 0
    wake: Route | None = None

    @property
    def water(self) -> str:
        return self.river.at(self.raft)

    @property
    def marked(self) -> int:
        """The damage that there are markers for. One move can do more."""
        return min(self.damage, self.markers)

    @property
    def rows_to_go(self) -> int:
        return self.river.length - self.raft[1]

    def follow(self, route: Route) -> None:
        self.raft, self.wake = route.end, route
        self.damage += len(route.rocks)
        self.turn += 1
        if route.rocks:
            self.say(f"The raft hits {counted(len(route.rocks), 'rock')}: {self.marked} of {self.markers} damage.")
            self.cue("bad")
        if self.rows_to_go <= 0:
            state = f"with {self.damage} damage" if self.damage else "without a scratch"
            self.finish(self.seats, f"You ran the river in {counted(self.turn, 'turn')}, {state}!", "home")
        elif self.damage >= self.markers:
            self.finish([], f"The raft breaks up, {counted(self.rows_to_go, 'row')} from the end.", "sunk")
        elif self.turn == len(DECK):
            self.finish([], f"The cards run out, {counted(self.rows_to_go, 'row')} from the end.", "out of cards")
        else:
            self.draw()
            self.phase = Paddling(envelopes(self.seats))

    def draw(self) -> None:
        for hand, deck in zip(self.hands, self.decks, strict=True):
            if not hand:
                hand.items = sorted(deck.take(len(DECK) if self.cards == "real" else HAND), key=KINDS.index)


def set_up(
    core: Core, cards: Literal["dealt", "real"], river: str, custom_river: str, markers: int, countdown: int
) -> Raft:
    decks = [core.chance.shuffled(DECK) for _ in core.seats]
    if custom_river:
        chosen = read_river("Your river", custom_river)
    elif river == GENERATED:
        chosen = new_river(core.chance, decks, markers)
    else:
        chosen = next(each.river() for each in ATLAS.rivers if each.id == river)
    game = Raft(
        core=core,
        phase=Paddling(envelopes(core.seats)),
        river=chosen,
        cards=cards,
        markers=markers,
        countdown=countdown,
        hands=[Hidden.held_by(seat) for seat in core.seats],
        decks=[Hidden.face_down(deck) for deck in decks],
        played=[[], []],
        raft=chosen.start,
    )
    game.draw()
    game.say(f"{chosen.name}: {game.name(LEFT)} paddles on the left, {game.name(RIGHT)} on the right.")
    return game
