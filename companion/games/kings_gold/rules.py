"""The King's Gold: a King who knows the monsters, a Hero who fights them, and only bounties between the two."""

from collections.abc import Iterator
from functools import partial
from string import ascii_uppercase

from companion.games.kings_gold import effects, wording
from companion.games.kings_gold.cards import LIBRARY, Place, Quest, Trouble, Work, deck_of
from companion.games.kings_gold.court import HAND, HERO, KING, ROUNDS, Court, Hero, King
from companion.games.kings_gold.realm import Monster, Realm
from companion.games.kings_gold.sketches import realm_sketch
from companion.kit import Core, Deck, Hidden, Many, Number, Offer, One, Phase, Seat, counted, listed

Deed = partial(Offer, hushed=True)
"""Every offer is one of these. Asking from a phone to take a move back would be a signal that costs no gold."""


class Turn(Phase):
    """A phase in which one of the two acts, and the other has no button to press."""

    def actor(self) -> Seat:
        raise NotImplementedError

    def deeds(self, game: "KingsGold") -> Iterator[Offer]:
        raise NotImplementedError

    def waiting(self, game: "KingsGold") -> list[Seat]:
        return [self.actor()]

    def offers(self, game: "KingsGold", seat: Seat) -> Iterator[Offer]:
        if seat == self.actor():
            yield from self.deeds(game)


class KingsTurn(Turn):
    def actor(self) -> Seat:
        return KING


class HerosTurn(Turn):
    def actor(self) -> Seat:
        return HERO


class Placing(KingsTurn, tag="placing"):
    """The Trouble is a monster. The King reads it, and chooses where it enters."""

    card: Hidden[Trouble]

    def prompt(self, game: "KingsGold", seat: Seat) -> str:
        return "Where does this monster enter?"

    def deeds(self, game: "KingsGold") -> Iterator[Offer]:
        foe = self.card.item
        entry = game.one_place(game.realm.entries, sketched=False)
        yield Deed(self.place, f"Place {foe.name} ({foe.power})", place=entry)

    def place(self, game: "KingsGold", seat: Seat, place: str) -> None:
        monster = Monster(ascii_uppercase[game.arrivals], place, Hidden.held_by(KING, self.card.take(1)))
        game.arrivals += 1
        game.realm.monsters.append(monster)
        game.say(f"Monster {monster.letter} enters at the {game.realm[place].name}.")
        game.hold_court()


class Ruling(KingsTurn, tag="ruling"):
    """The King must play a card. Then he may play more, and end his turn with a bounty or without."""

    played: bool = False

    def prompt(self, game: "KingsGold", seat: Seat) -> str:
        if not self.played:
            return f"{game.king.gold} gold. You must play a card."
        return f"{game.king.gold} gold left. Play on, or end your turn."

    def deeds(self, game: "KingsGold") -> Iterator[Offer]:
        # Reading the hand comes first, so that the box keeps even "End turn" inside pass and peek.
        playable = game.playable
        if self.played and game.realm.monsters and game.king.gold:
            monster = One(game.realm.threats, lambda each: wording.monster_option(game.realm, each, KING))
            gold = Number(1, game.king.gold, unit="gold")
            yield Deed(
                self.bounty, "Post a bounty", detail="Ends your turn. No undo.", final=True, monster=monster, gold=gold
            )
        if buildings := [card for card in playable if not card.decree]:
            site = game.one_place(game.realm.sites)
            yield Deed(self.build, "Build", card=One(buildings, wording.work_option), place=site)
        if decrees := [card for card in playable if card.decree]:
            yield Deed(self.decree, "Issue a decree", card=One(decrees, wording.work_option))
        if self.played:
            yield Deed(self.end, "End turn", go=True)

    def build(self, game: "KingsGold", seat: Seat, card: Work, place: str) -> None:
        self._pay(game, card)
        old = game.realm.buildings.pop(place, None)
        game.realm.buildings[place] = card
        where = f"at the {game.realm[place].name}{f', in place of the {old.name}' if old else ''}"
        game.say(f"{game.name(KING)} builds the {card.name} {where}. {' '.join(wording.work_lines(card))}")
        self._carry_on(game)

    def decree(self, game: "KingsGold", seat: Seat, card: Work) -> None:
        self._pay(game, card)
        game.say(f"{game.name(KING)} decrees: {card.name}. {' '.join(wording.work_lines(card))}")
        effects.proclaim(game, card)
        self._carry_on(game)

    def bounty(self, game: "KingsGold", seat: Seat, monster: Monster, gold: int) -> None:
        game.king.gold -= gold
        monster.bounty += gold
        total = f", making {monster.bounty}" if monster.bounty > gold else ""
        game.say(f"{game.name(KING)} puts a bounty of {gold} gold on {monster.name}{total}.")
        game.send_for_hero()

    def end(self, game: "KingsGold", seat: Seat) -> None:
        game.say(f"{game.name(KING)} posts no bounty.")
        game.send_for_hero()

    def _pay(self, game: "KingsGold", card: Work) -> None:
        game.king.hand.items.remove(card)
        game.king.gold -= card.cost

    def _carry_on(self, game: "KingsGold") -> None:
        if game.king.gold:
            game.phase = Ruling(played=True)
        else:
            game.send_for_hero()


class Buying(HerosTurn, tag="buying"):
    """The Hero pays to keep what he likes of his draw. He is asked even if he can keep nothing."""

    def prompt(self, game: "KingsGold", seat: Seat) -> str:
        if any(card.cost and game.can_keep(card) for card in game.hero.drawn.items):
            return f"{game.hero.gold} gold. Buy what you like."
        return f"{game.hero.gold} gold. You can buy nothing here."

    def deeds(self, game: "KingsGold") -> Iterator[Offer]:
        keepable = [card for card in game.hero.drawn.items if game.can_keep(card)]
        if priced := [card for card in keepable if card.cost]:
            drawn = One(priced, partial(wording.purchase_option, game), label="Card", secret=True)
            yield Deed(self.buy, "Buy", drawn=drawn)
        free = listed(card.name for card in keepable if not card.cost)
        detail = f"Keep {free} for free, and discard the rest." if free else "Discard the rest."
        yield Deed(self.done, "Done", detail=detail, go=True)

    def buy(self, game: "KingsGold", seat: Seat, drawn: Quest) -> None:
        price = game.price(drawn)
        game.hero.drawn.items.remove(drawn)
        game.hero.hand.items.append(drawn)
        game.hero.gold -= price
        game.show(price)
        game.say(f"{game.name(HERO)} pays {price} gold for a card.")

    def done(self, game: "KingsGold", seat: Seat) -> None:
        hero = game.hero
        for card in hero.drawn.take(len(hero.drawn)):
            (hero.discards if card.cost or game.lacks(card) else hero.hand).items.append(card)
        hero.hand.items.sort(key=lambda card: (card.strength, card.name))
        game.show(len(hero.hand))
        game.say(f"{game.name(HERO)} sets out with {counted(len(hero.hand), 'card')}.")
        game.phase = Travelling()


class Travelling(HerosTurn, tag="travelling"):
    def prompt(self, game: "KingsGold", seat: Seat) -> str:
        return f"Move up to {counted(game.steps, 'step')}. You fight whatever is where you stop."

    def deeds(self, game: "KingsGold") -> Iterator[Offer]:
        here = game.realm[game.hero.place]
        walks = game.realm.walks_from(here.id)
        near = [place for place in game.realm.places if 0 < walks[place.id] <= game.steps]
        yield Deed(self.travel, "Move", place=game.one_place(near))
        yield Deed(self.stay, "Stay and fight" if game.realm.monsters_at(here.id) else "Stay here", detail=here.name)
        if useful := [card for card in game.hero.hand.items if effects.would_help(game, card)]:
            yield Deed(self.use, "Use a card", card=One(useful, wording.use_option))

    def use(self, game: "KingsGold", seat: Seat, card: Quest) -> None:
        game.hero.hand.items.remove(card)
        game.show(card)
        game.say(f"{game.name(HERO)} uses {card.name}. {wording.use_text(card)}")
        effects.employ(game, card)

    def travel(self, game: "KingsGold", seat: Seat, place: str) -> None:
        game.hero.place = place
        game.say(f"{game.name(HERO)} rides to the {game.realm[place].name}.")
        game.face_monsters()

    def stay(self, game: "KingsGold", seat: Seat) -> None:
        game.say(f"{game.name(HERO)} stays at the {game.realm[game.hero.place].name}.")
        game.face_monsters()


class Fighting(HerosTurn, tag="fighting"):
    """The Hero commits his cards before the monster turns over."""

    def prompt(self, game: "KingsGold", seat: Seat) -> str:
        bonus = game.bonus_at(game.hero.place)
        return f"Spend cards. Their total{f' + {bonus}' if bonus else ''} must beat the monster's power."

    def deeds(self, game: "KingsGold") -> Iterator[Offer]:
        foes, hand = game.realm.monsters_at(game.hero.place), game.hero.hand.items
        # Spending nothing is an offer of its own, so that a hasty tap on Fight cannot throw the battle away.
        for number, monster in enumerate(foes if hand else [], start=1):
            clue = f"Power {monster.face.power}" if monster.face else f"Bounty {monster.bounty}"
            cards = Many(hand, wording.quest_option, min=1, label="Cards to spend", secret=True)
            fight = partial(self.fight, monster=monster)
            yield Deed(fight, f"Fight {monster.letter}", id=f"fight-{number}", detail=clue, cards=cards)
        foe = One(foes, lambda each: wording.monster_option(game.realm, each, HERO))
        yield Deed(partial(self.fight, cards=[]), "Spend no card", id="fight-unarmed", monster=foe)

    def fight(self, game: "KingsGold", seat: Seat, monster: Monster, cards: list[Quest]) -> None:
        for card in cards:
            game.hero.hand.items.remove(card)
        game.hero.discards.items += cards
        effects.fight(game, monster, cards)
        if not game.result:
            game.face_monsters()


class KingsGold(Court):
    phase: Placing | Ruling | Buying | Travelling | Fighting

    def one_place(self, places: list[Place], *, sketched: bool = True) -> One:
        """The box's map has no names, so a sketch points each place out. It leaves little room for a title."""
        sketch = partial(realm_sketch, self.realm, self.hero.place) if sketched else None
        return One([place.id for place in places], partial(wording.place_option, self.realm), preview=sketch)

    def begin_round(self) -> None:
        self.round += 1
        self.hero.pace, self.omen = 0, None
        (trouble,) = self.troubles.take(1)
        if trouble.power:
            self.say(f"Round {self.round}. A monster comes.")
            self.phase = Placing(Hidden.held_by(KING, [trouble]))
            return
        self.omen = trouble
        self.events.append(trouble)
        self.say(f"Round {self.round}. {trouble.name}! {' '.join(wording.trouble_lines(trouble))}")
        effects.befall(self, trouble)
        if not self.result:
            self.hold_court()

    def hold_court(self) -> None:
        king = self.king
        king.gold += self.income
        king.hand.items += king.deck.draw(1, self.chance)
        self.phase = Ruling()
        if not self.playable:
            self.show(*king.hand.items)
            summary = (
                f"With {king.gold} gold the King can pay for no card. Chaos takes the realm in round {self.round}."
            )
            self.finish([], summary, "chaos")

    def send_for_hero(self) -> None:
        hero = self.hero
        hero.gold += sum(work.wage for work in self.works)
        hero.drawn.items = hero.pile.take(self.draws)
        if len(hero.drawn) < self.draws:
            hero.pile.items = self.chance.shuffled(hero.discards.take(len(hero.discards)))
            hero.drawn.items += hero.pile.take(self.draws - len(hero.drawn))
        self.phase, self.clash = Buying(), None
        self.cue("turn")

    def face_monsters(self) -> None:
        """The Hero fights on while there is a monster where he stands. Then the round is over."""
        if self.realm.monsters_at(self.hero.place):
            self.phase = Fighting()
        elif self.round == ROUNDS:
            self.finish(self.seats, f"The Castle has stood for {ROUNDS} rounds. The kingdom is saved!", "survived")
        else:
            self.begin_round()


def set_up(core: Core) -> KingsGold:
    chance = core.chance
    kingdom = Deck.shuffled(deck_of(LIBRARY.kingdom), chance)
    quests = Hidden.face_down(chance.shuffled(deck_of(LIBRARY.quests)))
    game = KingsGold(
        core=core,
        phase=Ruling(),
        realm=Realm(LIBRARY.places),
        king=King(Hidden.held_by(KING, kingdom.draw(HAND, chance)), kingdom),
        hero=Hero(Hidden.held_by(HERO, quests.take(HAND)), quests, Hidden.held_by(HERO), Hidden.held_by(HERO)),
        troubles=Hidden.face_down(chance.shuffled(deck_of(LIBRARY.troubles))),
    )
    game.say(f"{game.name(KING)} is the King, and {game.name(HERO)} the Hero. No talk of the game: only bounties.")
    game.begin_round()
    return game
