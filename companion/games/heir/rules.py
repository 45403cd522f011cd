"""Heir Today, Crown Tomorrow: what is on the table, and what happens to it."""

from companion.games.heir.robbery import Resume, Robbery, Spoils
from companion.games.heir.roles import (
    ATTACK,
    CROWN,
    DEFENSE,
    HEALTH,
    KNIGHT,
    LADY,
    PACK,
    THIEF,
    TREASURE,
    Goal,
    among,
    full_name,
    worth,
)
from companion.games.heir.turn import End, Healing, Mustering, Preparation, Recovery, Resting, Strategy
from companion.kit import Core, Deck, Fixed, Game, Hidden, Seat, leaders, listed
from companion.kit.cards import PlayingCard

FIGHT_CAP = 3
FIT_TO_FIGHT = 2
REST_SECONDS = 3
REIGN = 60
"""The turns that the king has left. It makes whole rounds at every player count."""
LAST_DAYS = 12
"""The table is warned for this many of them."""


class Fight(Fixed, frozen=True):
    attack: int
    defense: int
    dragon_attack: int
    dragon_defense: int

    @property
    def slain(self) -> bool:
        return self.attack >= self.dragon_defense

    @property
    def damage(self) -> int:
        return max(0, self.dragon_attack - self.defense)


class Heir(Game):
    phase: Preparation | Healing | Mustering | Strategy | Recovery | End | Resting | Robbery | Spoils
    goal: Goal
    most_fights: int | None
    hoard: Deck[PlayingCard]
    attack_deck: Deck[PlayingCard]
    defense_deck: Deck[PlayingCard]
    hands: list[Hidden[PlayingCard]]
    """Cards from the Hoard. Only these can be stolen."""
    attacks: list[Hidden[PlayingCard]]
    defenses: list[Hidden[PlayingCard]]
    turn: Seat = 0
    turns_left: int = REIGN
    """Counting this one."""
    health: int = 0
    fights: int = 0
    bare_turns: int = 0
    """Turns begun since the Hoard last held a card."""
    last_fight: Fight | None = None
    """Of this turn."""
    robbed: str = ""
    """How a robbery ended, in a word, until the robber plays on."""
    claims: dict[Seat, list[PlayingCard]] = {}
    """The cards laid down at the end, the best first."""

    @property
    def spent(self) -> bool:
        return self.health < FIT_TO_FIGHT

    def winning_cards(self, seat: Seat) -> list[PlayingCard]:
        return self.goal.met_by(self.hands[seat].items)

    def begin_turn(self, seat: Seat) -> None:
        self._restock_hoard()
        self.turn, self.health, self.fights, self.robbed = seat, 0, 0, ""
        self.last_fight = None
        self.health = worth(*self.health_cards(1))
        self.say(f"{self.name(seat)} sets out with Health {self.health}.")
        self.cue("turn")
        self.carry_on("preparation")

    def end_turn(self) -> None:
        if winning := self.winning_cards(self.turn):
            self._crown(winning)
            return
        self.say(f"{self.name(self.turn)}'s turn ends.")
        self.turns_left -= 1
        if not self.turns_left:
            self._weigh_claims()
            return
        if self.turns_left == LAST_DAYS:
            self.say(f"The king is failing. In {LAST_DAYS} turns the best claim takes the throne.")
            self.cue("warning")
        self.begin_turn(self.left_of(self.turn))

    def _restock_hoard(self) -> None:
        if self.bare_turns == len(self.seats):
            self.say("The Hoard has been empty for a whole round, so everyone puts a random card back.")
            for seat in filter(lambda seat: self.hands[seat], self.seats):
                card = self.take_at_random(seat)
                self.say(f"You put back the {full_name(card)}.", to=[seat])
                self.discard(card)
        if not self.hoard.pile:
            self.bare_turns += 1

    def health_cards(self, count: int) -> list[PlayingCard]:
        """The Health deck is shuffled at every change, and holds all but the card now showing."""
        return self.chance.shuffled(card for card in among(PACK, HEALTH) if worth(card) != self.health)[:count]

    def mend(self, card: PlayingCard) -> None:
        self.say(f"{self.name(self.turn)}'s Health goes from {self.health} to {worth(card)}.")
        self.health = worth(card)
        if self.fights:
            self.phase = Recovery()
        else:
            self.carry_on("preparation")

    def draw_for_fight(self) -> None:
        self.arm(1, 1)
        self.phase = Strategy()

    def arm(self, attacks: int, defenses: int) -> None:
        for held, deck, count in (
            (self.attacks[self.turn], self.attack_deck, attacks),
            (self.defenses[self.turn], self.defense_deck, defenses),
        ):
            held.items = sorted(held.items + deck.draw(count, self.chance), key=worth)

    def combat(self, attack: PlayingCard, defense: PlayingCard) -> None:
        self.attacks[self.turn].items.remove(attack)
        self.defenses[self.turn].items.remove(defense)
        (claws,), (scales,) = self.attack_deck.draw(1, self.chance), self.defense_deck.draw(1, self.chance)
        self.show(attack, defense, claws, scales)
        self.attack_deck.shuffle_in([attack, claws], self.chance)
        self.defense_deck.shuffle_in([defense, scales], self.chance)
        self.last_fight = fight = Fight(worth(attack), worth(defense), worth(claws), worth(scales))
        self.fights, self.robbed = self.fights + 1, ""
        self.health = max(0, self.health - fight.damage)
        deed = "slays the dragon" if fight.slain else "misses the dragon"
        hurt = f"takes {fight.damage} damage" if fight.damage else "is unhurt"
        self.say(
            f"{self.name(self.turn)} {deed} ({fight.attack} against {fight.dragon_defense}) "
            f"and {hurt} ({fight.defense} against {fight.dragon_attack})."
        )
        self.cue("good" if fight.slain else "bad")
        if fight.slain:
            self._plunder()
        if self.fights == self.most_fights or (self.spent and not self.hands[self.turn]):
            self.carry_on("end")
        else:
            self.phase = Recovery()

    def _plunder(self) -> None:
        if not self.hoard.pile:
            self.say("The Hoard is empty, so there is nothing to take.")
        for card in self.hoard.draw(1, self.chance):
            self.gain(self.turn, card)
            advice = " End your turn to win!" if self.winning_cards(self.turn) else ""
            self.say(f"You take the {full_name(card)} from the Hoard.{advice}", to=[self.turn])

    def carry_on(self, phase: Resume) -> None:
        """A phase with nothing to decide takes no tap. Only hand sizes decide that, and they are public."""
        if phase == "preparation" and self.hands[self.turn]:
            self.phase = Preparation()
        elif phase == "preparation":
            self.draw_for_fight()
        elif len(self.hands[self.turn]) >= 2 and any(self.hands[other] for other in self.others(self.turn)):
            self.phase = End()
        else:
            self.phase = Resting(self.after(REST_SECONDS))

    def gain(self, seat: Seat, card: PlayingCard) -> None:
        self.hands[seat].items = sorted([*self.hands[seat].items, card], key=PACK.index)

    def take_at_random(self, seat: Seat) -> PlayingCard:
        hand = self.hands[seat].items
        return hand.pop(self.chance.between(0, len(hand) - 1))

    def spend(self, card: PlayingCard) -> None:
        self.hands[self.turn].items.remove(card)
        self.show(card)
        self.discard(card)
        self.robbed = ""

    def discard(self, *cards: PlayingCard) -> None:
        self.hoard.shuffle_in(cards, self.chance)
        self.bare_turns = 0

    def _crown(self, winning: list[PlayingCard]) -> None:
        self.claims = {self.turn: winning}
        self.show(*winning)
        self.cue("reveal")
        heirs = listed(f"the {full_name(card)}" for card in winning[1:])
        self.finish([self.turn], f"{self.name(self.turn)} crowns {heirs}!", "crowned")

    def _weigh_claims(self) -> None:
        claims = [self.goal.claim_of(hand.items) for hand in self.hands]
        merits = [self.goal.merit(claim) for claim in claims]
        claimants = sorted((seat for seat in self.seats if claims[seat]), key=merits.__getitem__, reverse=True)
        self.claims = {seat: claims[seat] for seat in claimants}
        self.show(*(card for hand in self.hands for card in hand.items))
        self.cue("reveal")
        best = leaders({seat: merits[seat] for seat in claimants})
        verdict = f"The best claim is held by {self.names(best)}" if best else "Nobody has a claim"
        self.finish(best, f"The king dies with no heir crowned. {verdict}.", "best claim")


def set_up(core: Core, fights: str, longer: bool, bloody: bool) -> Heir:
    attack_deck, defense_deck = (Deck.shuffled(among(PACK, role), core.chance) for role in (ATTACK, DEFENSE))
    game = Heir(
        core=core,
        phase=Preparation(),
        goal=Goal(longer, bloody),
        most_fights=None if fights == "any" else int(fights),
        hoard=Deck.shuffled(among(PACK, CROWN, KNIGHT, LADY, THIEF, TREASURE), core.chance),
        attack_deck=attack_deck,
        defense_deck=defense_deck,
        hands=[Hidden.held_by(seat) for seat in core.seats],
        attacks=[Hidden.held_by(seat, attack_deck.draw(1, core.chance)) for seat in core.seats],
        defenses=[Hidden.held_by(seat, defense_deck.draw(1, core.chance)) for seat in core.seats],
    )
    draws = [worth(card) for card in game.health_cards(len(game.seats))]
    game.say(f"The highest draw starts: {listed(f'{game.name(seat)} {draws[seat]}' for seat in game.seats)}.")
    game.begin_turn(draws.index(max(draws)))
    return game
