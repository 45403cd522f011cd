"""Pirate Jailbreak: two pirates, one chain, and a town full of patrols."""

from collections.abc import Iterator
from functools import partial
from itertools import cycle, islice
from typing import Literal

from msgspec.structs import replace

from companion.games.jailbreak import wording
from companion.games.jailbreak.course import steps_of
from companion.games.jailbreak.escape import Escape, Pirate
from companion.games.jailbreak.pieces import COPIES, HAND, PIECES, MoveCard, Tile
from companion.games.jailbreak.sketches import course_sketch, spot_sketch
from companion.games.jailbreak.town import (
    Patrol,
    Start,
    arrow_due,
    ends,
    is_aboard,
    patrol_kind,
)
from companion.kit import Core, Deck, Hidden, Offer, One, Option, Phase, Picture, Seat, Wait

MARCH_PAUSE = 1
"""Seconds between the pair's move and the patrols', so that the two are seen apart."""


class Conferring(Phase, tag="conferring"):
    """They talk, and each lays a card face up."""

    def waiting(self, game: "Jailbreak") -> list[Seat]:
        return [seat for seat, pirate in enumerate(game.pirates) if not pirate.laid]

    def prompt(self, game: "Jailbreak", seat: Seat) -> str:
        if laid := game.pirates[1 - seat].laid:
            return f"{game.name(1 - seat)} has laid {wording.arrow_name(laid.arrow)}. Lay your card."
        return "Talk it over, then lay a card. Both cards will move you."

    def offers(self, game: "Jailbreak", seat: Seat) -> Iterator[Offer]:
        if seat in self.waiting(game):
            hand = One(game.pirates[seat].hand.items, wording.card_option, preview=partial(self._sketch, game, seat))
            yield Offer(self.lay, "Lay a card", card=hand)

    def _sketch(self, game: "Jailbreak", seat: Seat, card: MoveCard) -> Picture:
        chart = game.chart()
        return course_sketch(chart, chart.plot([(seat, card.arrow)]))

    def lay(self, game: "Jailbreak", seat: Seat, card: MoveCard) -> None:
        game.pirates[seat].hand.items.remove(card)
        game.pirates[seat].laid = card
        game.say(f"{game.name(seat)} lays {wording.arrow_name(card.arrow)}.")
        if self.waiting(game):
            return
        one, other = game.courses()
        if one.ends_like(other):
            game.set_off(game.decider)
        else:
            game.phase = Ordering()


class Ordering(Phase, tag="ordering"):
    """It matters whose card moves first. They talk, and this turn's decider has the last word."""

    def waiting(self, game: "Jailbreak") -> list[Seat]:
        return [game.decider]

    def prompt(self, game: "Jailbreak", seat: Seat) -> str:
        return "Which card moves first? Agree if you can: this turn the last word is yours."

    def offers(self, game: "Jailbreak", seat: Seat) -> Iterator[Offer]:
        if seat != game.decider:
            return
        courses, names = game.courses(), [game.name(each) for each in game.seats]

        def option(first: Seat) -> Option:
            label = " then ".join(wording.arrow_sign(arrow) for _, arrow in game.legs(first))
            detail = f"{wording.course_text(courses[first], names)}."
            return Option(game.player_id(first), f"{'AB'[first]}: {label}", detail)

        first = One(game.seats, option, label="Order", preview=lambda each: course_sketch(game.chart(), courses[each]))
        yield Offer(self.move, "Move", first=first)

    def move(self, game: "Jailbreak", seat: Seat, first: Seat) -> None:
        game.set_off(first)


class Paying(Phase, tag="paying"):
    """A patrol has them. Each may give up only their own, so nothing goes without its owner's word."""

    patrol: Patrol

    def waiting(self, game: "Jailbreak") -> list[Seat]:
        return [seat for seat, pirate in enumerate(game.pirates) if pirate.payments]

    def prompt(self, game: "Jailbreak", seat: Seat) -> str:
        who = "Agree who gives up" if len(self.waiting(game)) > 1 else "Give up"
        return f"A {self.patrol.kind} has you! {who} a crew member or an item."

    def offers(self, game: "Jailbreak", seat: Seat) -> Iterator[Offer]:
        if payments := game.pirates[seat].payments:
            tile = One(payments, wording.tile_option, label="Crew or item")
            yield Offer(self.give_up, "Hand over", id="give-up", tile=tile)

    def give_up(self, game: "Jailbreak", seat: Seat, tile: Tile) -> None:
        game.pay(seat, tile, self.patrol)
        game.play_on()


class Marching(Wait, tag="marching"):
    def expire(self, game: "Jailbreak") -> None:
        game.march()
        game.play_on()


class Reinforcing(Phase, tag="reinforcing"):
    """Whoever drew the reinforcement places it."""

    drawer: Seat
    card: MoveCard

    def waiting(self, game: "Jailbreak") -> list[Seat]:
        return [self.drawer]

    def prompt(self, game: "Jailbreak", seat: Seat) -> str:
        arrow = wording.arrow_name(arrow_due(self.card.arrow, game.marches))
        return f"{self.card.name}! Place a new patrol. It will march {arrow}, and then back."

    def offers(self, game: "Jailbreak", seat: Seat) -> Iterator[Offer]:
        if seat != self.drawer:
            return
        spots = game.free_spots

        def option(spot: Start) -> Option:
            detail = f"A {patrol_kind(game.town.rows, spot.cell)}, {wording.bearing(game.token, spot.cell)}"
            return Option(spot.id, f"{spots.index(spot) + 1} {spot.name}", detail)

        where = One(spots, option, preview=lambda spot: spot_sketch(game.chart(), spot.cell))
        yield Offer(self.place, "Place the patrol", spot=where)

    def place(self, game: "Jailbreak", seat: Seat, spot: Start) -> None:
        game.reinforce(spot, self.card)
        game.refill()


class Jailbreak(Escape):
    phase: Conferring | Ordering | Paying | Marching | Reinforcing

    def set_off(self, first: Seat) -> None:
        legs = self.legs(first)
        self.steps, self.trail = steps_of(self.town.rows, self.token, legs), [self.token]
        movers = [step.seat for step in self.steps if step.to]
        boards_at_once = self.chart().plot(legs[:1]).boarder is not None
        made = [wording.leg_text(arrow, movers.count(seat)) for seat, arrow in (legs[:1] if boards_at_once else legs)]
        self.say(f"You go {', then '.join(made)}.")
        self.play_on()

    def play_on(self) -> None:
        """Carry the turn forward until somebody must decide something."""
        while patrol := self._run():
            self.say(f"A {patrol.kind} catches you.")
            self.cue("bad")
            payments = [(seat, tile) for seat in self.seats for tile in self.pirates[seat].payments]
            if not payments:
                self.finish([], f"With no crew or item to give, you are back in jail on turn {self.turn}.", "caught")
                return
            if len(payments) > 1:
                self.phase = Paying(patrol)
                return
            self.pay(*payments[0], patrol)
        if is_aboard(self.town.rows, self.token):
            self._sail()
        elif self.marched:
            self.refill()
        else:
            self.phase = Marching(self.after(MARCH_PAUSE))

    def _run(self) -> Patrol | None:
        """Take steps until there are none left, or a patrol shares a cell with the pair."""
        while not (met := next((each for each in self.patrols if each.cell in ends(self.token)), None)) and self.steps:
            step = self.steps.pop(0)
            if step.to:
                self.token = step.to
                self.trail.append(step.to)
            elif is_aboard(self.town.rows, self.token):
                self.boarder = step.seat
            else:
                self.land()
        return met

    def refill(self) -> None:
        for seat, pirate in enumerate(self.pirates):
            if pirate.laid:
                self.deck.discards.append(pirate.laid)
                pirate.laid = None
            while len(pirate.hand) < HAND:
                (card,) = self.deck.draw(1, self.chance)
                if not card.reinforces:
                    pirate.hand.items.append(card)
                    continue
                self.deck.discards.append(card)
                self.say(f"{self.name(seat)} draws a reinforcement: {card.name.lower()}.")
                self.cue("warning")
                match self.free_spots:
                    case []:
                        self.say("No start spot is empty, so nobody comes.")
                    case [only]:
                        self.reinforce(only, card)
                    case _:
                        self.phase = Reinforcing(seat, card)
                        return
        self.turn += 1
        self.marched, self.phase = False, Conferring()

    def _sail(self) -> None:
        for seat, pirate in enumerate(self.pirates):
            pirate.shown_goal = goal = pirate.goal.take(1)[0]
            if self.progress(seat, goal) >= goal.needs:
                self.supreme.append(seat)
        glory = [
            "Neither met their goal.",
            f"{self.names(self.supreme)} is the supreme winner.",
            "Both are supreme winners.",
        ][len(self.supreme)]
        ending = f"escaped, {len(self.supreme)} supreme"
        self.finish(self.seats, f"You reach the ship on turn {self.turn}! {glory}", ending)


def set_up(core: Core, patrols: Literal["usual", "double"], reinforcements: int) -> Jailbreak:
    spots = tuple(spot for spot in PIECES.town.spots if spot.holds != "extra" or patrols == "double")
    town, chance = replace(PIECES.town, spots=spots), core.chance
    deck, goals = Deck.shuffled(PIECES.moves * COPIES, chance), chance.shuffled(PIECES.goals)
    pirates = [
        Pirate(Hidden.held_by(seat, deck.draw(HAND, chance)), Hidden.held_by(seat, [goals[seat]]))
        for seat in core.seats
    ]
    deck.shuffle_in(islice(cycle(PIECES.reinforcements), reinforcements), chance)
    game = Jailbreak(
        core=core,
        phase=Conferring(),
        town=town,
        pirates=pirates,
        deck=deck,
        token=min(town.cells_holding("pirate")),
        tile_cells=town.cells_holding("tile"),
        tiles=Hidden.face_down(chance.shuffled(PIECES.tiles)),
    )
    for spot in spots:
        if spot.arrow:
            game.post(spot.cell, spot.arrow)
    game.say(f"The cell door is open. {game.name(0)} is end 1 of the chain, and {game.name(1)} is end 2.")
    return game
