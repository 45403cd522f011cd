"""Pocket Dragonslayer: meet a monster each turn, and fight it, go shopping or walk on."""

from collections.abc import Iterable, Iterator
from typing import Literal

from companion.games.dragonslayer import adventure, shops, spoils
from companion.games.dragonslayer.battle import Battle, Defending, Striking, carry_on
from companion.games.dragonslayer.cards import (
    PACK,
    Adventure,
    Bonus,
    Event,
    Gear,
    HeroCard,
    Location,
    Magic,
    Monster,
    School,
    Terrain,
)
from companion.games.dragonslayer.fighters import Fighter, Hero, Party, fighter
from companion.games.dragonslayer.magic import magic_offers
from companion.games.dragonslayer.shops import Visiting
from companion.games.dragonslayer.spoils import Looting
from companion.games.dragonslayer.wording import bonus_text, card_option, spoils_text
from companion.kit import Core, Game, Hidden, Offer, One, Phase, Refused, Seat, counted

STARTING_GOLD = 50
DRILL = Bonus(atk=1)
CO_OP_LIVES = 2
"""How many times its printed LP a monster has against two players together."""
CO_OP_BONUS = Bonus(atk=2)


class Mustering(Phase, tag="mustering"):
    """Each player in turn chooses a hero."""

    def waiting(self, game: "Dragonslayer") -> list[Seat]:
        return [game.turn]

    def prompt(self, game: "Dragonslayer", seat: Seat) -> str:
        return "Choose your hero."

    def offers(self, game: "Dragonslayer", seat: Seat) -> Iterator[Offer]:
        if seat == game.turn:
            yield Offer(self.choose, "Choose a hero", hero=One(game.tavern, card_option))

    def choose(self, game: "Dragonslayer", seat: Seat, hero: HeroCard) -> None:
        game.enlist(seat, hero)
        game.say(f"{game.name(seat)} sets out as {hero.name} the {hero.calling}.")
        game.turn = game.left_of(seat)
        if game.party.heroes:
            game.begin_turn()
        else:
            game.phase = Mustering()


class Facing(Phase, tag="facing"):
    """A monster shows. Attack it, or visit one Location, or do neither."""

    def waiting(self, game: "Dragonslayer") -> list[Seat]:
        return [game.turn]

    def prompt(self, game: "Dragonslayer", seat: Seat) -> str:
        if game.must_slay:
            return f"This is your last year. If {game.quarry.name} gets away, the quest is lost."
        if game.last_chance:
            return f"{game.quarry.name} is this year's last monster. Attack it, or the quest ends."
        return f"Attack {game.quarry.name}{', visit a Location' if game.locations else ''} or walk on."

    def offers(self, game: "Dragonslayer", seat: Seat) -> Iterator[Offer]:
        if seat == game.turn:
            traits = "".join(f"{trait.capitalize()}. " for trait in game.quarry.traits)
            yield Offer(self.attack, "Attack", detail=traits + spoils_text(game.quarry), go=True)
            warning = "The quest will end" if game.last_chance or game.must_slay else ""
            if game.locations:
                yield Offer(self.visit, "Visit", detail=warning, location=One(game.locations, card_option))
            yield Offer(self.walk_on, "Walk on", id="pass", detail=warning or "It returns next year")
        yield from magic_offers(game, seat)

    def attack(self, game: "Dragonslayer", seat: Seat) -> None:
        game.say(f"{game.name(seat)} attacks {game.quarry.name}.")
        game.battle, game.attacked_this_year, game.tidings = Battle(game.foe.lp), True, ""
        carry_on(game)

    def visit(self, game: "Dragonslayer", seat: Seat, location: Location) -> None:
        game.tidings = ""
        shops.enter(game, location)

    def walk_on(self, game: "Dragonslayer", seat: Seat) -> None:
        game.report(f"{game.name(seat)} leaves {game.quarry.name} alone.")
        game.end_turn()


class Dragonslayer(Game):
    phase: Mustering | Facing | Striking | Defending | Looting | Visiting
    mode: Literal["solo", "co-op", "competitive"]
    real_dice: bool
    turn: Seat
    parties: list[Party]
    adventure: Hidden[Adventure]
    """The Change of the Year lies under these."""
    treasures: list[Hidden[Gear]]
    stock: dict[School, Hidden[Magic]]
    smithy: tuple[Gear, ...]
    tavern: tuple[HeroCard, ...]
    monsters: int
    years: int | None
    """The time limit, if there is one. Rivals have none: they hurry each other."""
    terrains: tuple[Terrain, ...] = ()
    discards: tuple[Adventure, ...] = ()
    gone: tuple[Gear, ...] = ()
    fallen: tuple[HeroCard, ...] = ()
    year: int = 1
    attacked_this_year: bool = False
    tidings: str = ""
    """How the last turn came out."""

    # These last for one turn.
    monster: Monster | None = None
    locations: tuple[Location, ...] = ()
    events: tuple[Event, ...] = ()
    hero_bonuses: tuple[Bonus, ...] = ()
    monster_bonuses: tuple[Bonus, ...] = ()
    battle: Battle | None = None

    @property
    def party(self) -> Party:
        return self.parties[self.turn]

    def side(self, seat: Seat) -> list[Seat]:
        return list(self.seats) if self.mode == "co-op" else [seat]

    def heroes_of(self, seat: Seat) -> list[Hero]:
        """Those who fight beside this player."""
        return [hero for ally in self.side(seat) for hero in self.parties[ally].heroes]

    @property
    def company(self) -> list[Hero]:
        return self.heroes_of(self.turn)

    @property
    def life(self) -> int:
        return sum(hero.lp for hero in self.company)

    @property
    def quarry(self) -> Monster:
        assert self.monster
        return self.monster

    @property
    def fray(self) -> Battle:
        assert self.battle
        return self.battle

    @property
    def in_reach(self) -> bool:
        """Whether there is a monster that can still be fought this turn."""
        return isinstance(self.phase, Facing | Striking | Defending)

    @property
    def slain(self) -> int:
        return sum(len(party.vault) for party in self.parties)

    @property
    def last_chance(self) -> bool:
        if self.attacked_this_year:
            return False
        return self.slain + sum(isinstance(card, Monster) for card in self.discards) + 1 == self.monsters

    @property
    def calendar(self) -> str:
        return f"{self.year}/{self.years}" if self.years else str(self.year)

    @property
    def must_slay(self) -> bool:
        """Whether a monster that gets away now would make the quest hopeless."""
        return self.year == self.years

    @property
    def foe(self) -> Fighter:
        card, together = self.quarry, self.mode == "co-op"
        lp, harm = (self.battle.lp, self.battle.harm) if self.battle else (self.full_lp, 0)
        bonuses = [*self.monster_bonuses, CO_OP_BONUS if together else None]
        bonuses += [terrain.monster for terrain in self.terrains[-1:]]
        return fighter(card, lp, harm, bonuses, card.traits, card.breed)

    @property
    def full_lp(self) -> int:
        return self.quarry.lp * (CO_OP_LIVES if self.mode == "co-op" else 1)

    def figures(self, hero: Hero) -> Fighter:
        bonuses, traits = [hero.card.knack, DRILL if hero.drilled else None], hero.card.traits
        for piece in hero.gear + self.parties[hero.seat].charms:
            bonuses += piece.bonuses
            traits += piece.traits
        bonuses += [terrain.heroes for terrain in self.terrains[-1:]]
        if hero.seat in self.side(self.turn):
            bonuses += self.hero_bonuses
        return fighter(hero.card, hero.lp, hero.harm, bonuses, traits, self.monster.breed if self.monster else None)

    def price(self, listed: int) -> int:
        return listed * (100 - max((event.percent_off for event in self.events), default=0)) // 100

    def report(self, text: str) -> None:
        self.tidings = text
        self.say(text)

    def sway(self, heroes: Bonus | None, monster: Bonus | None) -> None:
        """Until the turn ends."""
        self.hero_bonuses += (heroes,) if heroes else ()
        self.monster_bonuses += (monster,) if monster else ()

    def heal(self, seat: Seat, lp: int) -> None:
        """Each point goes to the wounded hero who has fewest."""
        healed = {}
        for _ in range(lp):
            if wounded := [hero for hero in self.heroes_of(seat) if hero.wounds]:
                hero = min(wounded, key=lambda hero: hero.lp)
                hero.lp += 1
                healed[hero.card.name] = hero.lp
        for name, now in healed.items():
            self.say(f"{name} is back to {now} LP.")

    def pocket(self, seat: Seat, card: Magic) -> None:
        self.parties[seat].magic.items.append(card)
        self.show(card, to=self.side(seat))
        self.say(f"The {card.school} is {card.name}.", to=self.side(seat))

    def restock(self, cards: Iterable[Magic]) -> None:
        for card in cards:
            pile = self.stock[card.school]
            pile.items = self.chance.shuffled([*pile.items, card])

    def enlist(self, seat: Seat, card: HeroCard) -> None:
        self.tavern = tuple(each for each in self.tavern if each != card)
        self.parties[seat].heroes.append(Hero(card, seat, card.lp))

    def bury(self, hero: Hero) -> None:
        self.parties[hero.seat].heroes.remove(hero)
        self.smithy += hero.gear
        self.fallen += (hero.card,)

    def begin_turn(self) -> None:
        self.phase = Facing()
        adventure.reveal(self)

    def resume_battle(self) -> None:
        carry_on(self)

    def claim_kill(self) -> None:
        find = spoils.reward(self)
        self.monster = None
        self._stand_down()
        if self.slain == self.monsters:
            self.gone += (find,) if find else ()
            self._clear_the_realm()
        elif find:
            self.phase = Looting(find)
        else:
            self.end_turn()

    def _stand_down(self) -> None:
        self.battle, self.hero_bonuses, self.monster_bonuses = None, (), ()
        for hero in self.company:
            hero.harm = 0

    def end_turn(self) -> None:
        self._stand_down()
        if self.monster and self.must_slay:
            self.give_up(f"{self.monster.name} outlives your last year.", "out of time")
            return
        self.discards += (*self.locations, self.monster) if self.monster else self.locations
        self.monster, self.locations, self.events = None, (), ()
        self.turn = self.left_of(self.turn)
        self.begin_turn()

    def mourn(self) -> None:
        killer = self.quarry.name
        if self.mode == "competitive":
            rival = self.left_of(self.turn)
            self.finish([rival], f"{killer} ends {self.name(self.turn)}'s quest. {self.name(rival)} wins.", "death")
        else:
            self.finish([], f"{killer} ends the quest, with {self.slain} of {self.monsters} monsters slain.", "death")

    def _clear_the_realm(self) -> None:
        if self.mode == "competitive":
            self._count_vaults("The last monster is dead.", "all slain")
        else:
            self.finish(self.seats, f"All {self.monsters} monsters are slain, in year {self.year}!", "all slain")

    def give_up(self, why: str, ending: str) -> None:
        if self.mode == "competitive":
            self._count_vaults(why, ending)
        else:
            self.finish([], f"{why} The realm is left to {counted(self.monsters - self.slain, 'monster')}.", ending)

    def _count_vaults(self, why: str, ending: str) -> None:
        kills = [len(party.vault) for party in self.parties]
        if min(kills) == max(kills):
            self.finish([], f"{why} It is a draw, at {kills[0]} each.", ending, cue="good")
        else:
            winner = kills.index(max(kills))
            self.finish([winner], f"{why} {self.name(winner)} wins by {max(kills)} kills to {min(kills)}.", ending)


def set_up(core: Core, mode: Literal["co-op", "competitive"], dice: str, years: str) -> Dragonslayer:
    alone, shuffled = len(core.players) == 1, core.chance.shuffled
    if alone and mode == "competitive":
        raise Refused("A competitive game needs two players. Add one, or choose solo.")
    schools: tuple[School, ...] = ("potion", "sorcery")
    game = Dragonslayer(
        core=core,
        phase=Mustering(),
        mode="solo" if alone else mode,
        real_dice=dice == "real",
        turn=core.chance.pick(core.seats) if mode == "competitive" else 0,
        parties=[],
        adventure=Hidden.face_down(shuffled(PACK.adventure)),
        treasures=[Hidden.face_down(shuffled(t for t in PACK.treasures if t.pile == pile)) for pile in (1, 2, 3)],
        stock={each: Hidden.face_down(shuffled(c for c in PACK.magic if c.school == each)) for each in schools},
        smithy=PACK.blacksmith,
        tavern=PACK.heroes,
        monsters=len(PACK.monsters),
        years=None if mode == "competitive" or years == "none" else int(years),
    )
    game.parties = [Party(STARTING_GOLD, Hidden([], game.side(seat))) for seat in game.seats]
    limit = f" You have {years} years." if game.years else ""
    game.say(f"{game.monsters} monsters plague the realm.{limit} {game.name(game.turn)} starts.")
    if game.mode == "co-op":
        game.say(f"House rule: against two, a monster has LP ×{CO_OP_LIVES} and {bonus_text(CO_OP_BONUS)}.")
    return game
