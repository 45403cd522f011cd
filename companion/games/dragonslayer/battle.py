"""A battle, roll by roll."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from companion.games.dragonslayer.cards import Gear
from companion.games.dragonslayer.fighters import REGROWTH, THEFT, Fighter, Hero
from companion.games.dragonslayer.magic import magic_offers
from companion.kit import Fixed, Offer, Part, Phase, Seat, roll_offer

if TYPE_CHECKING:
    from companion.games.dragonslayer.rules import Dragonslayer

MONSTER = ""
"""Its place in the order of striking, among the heroes' names."""


class Blow(Fixed, frozen=True):
    by: str
    roll: int
    damage: int


class Battle(Part):
    lp: int
    """The monster's."""
    harm: int = 0
    order: tuple[str, ...] = ()
    """Who is still to strike in this round."""
    blows_taken: int = 0
    stunned: int = 0
    latest: tuple[Blow, ...] = ()
    """The last roll of each side."""

    def target(self, game: "Dragonslayer") -> Hero:
        heroes = game.company
        return heroes[self.blows_taken % len(heroes)]

    def next_up(self, game: "Dragonslayer") -> Hero | None:
        """The hero who strikes next, or None for the monster."""
        heroes = {hero.card.name: hero for hero in game.company}
        self.order = tuple(name for name in self.order if name in heroes or name == MONSTER)
        if not self.order:
            inits = {name: game.figures(hero).init for name, hero in heroes.items()} | {MONSTER: game.foe.init}
            # The sort is stable and the monster comes last, so heroes win ties.
            self.order = tuple(sorted(inits, key=lambda name: -inits[name]))
        if self.order[0] == MONSTER and self.stunned:
            self.order, self.stunned = self.order[1:], self.stunned - 1
            game.say(f"{game.foe.card.name} sleeps through its strike.")
            return self.next_up(game)
        return heroes.get(self.order[0])

    def roll(self, game: "Dragonslayer", roll: int) -> None:
        """Whoever is next strikes."""
        if hero := self.next_up(game):
            self.hurt_monster(game, self._blow(game, game.figures(hero), game.foe, roll))
            if "regrowing" in game.figures(hero).traits:
                hero.harm = max(0, hero.harm - REGROWTH)
        else:
            target, foe = self.target(game), game.foe
            self.blows_taken += 1
            self._hurt_hero(game, target, self._blow(game, foe, game.figures(target), roll))
            if "regrowing" in foe.traits:
                self.harm = max(0, self.harm - REGROWTH)
        self.order = self.order[1:]

    def _blow(self, game: "Dragonslayer", striker: Fighter, target: Fighter, roll: int) -> int:
        damage, name = striker.damage(roll, target), striker.card.name
        outcome = f"{damage} off {target.card.name}'s DEF" if damage else f"it glances off {target.card.name}"
        game.say(f"{name} rolls {roll}: {outcome}.")
        theirs = [blow for blow in self.latest if (blow.by == game.quarry.name) != (name == game.quarry.name)]
        self.latest = (*theirs, Blow(name, roll, damage))
        return damage

    def hurt_monster(self, game: "Dragonslayer", damage: int) -> None:
        if damage < game.foe.pool:
            self.harm += damage
            return
        self.lp, self.harm = self.lp - 1, 0
        if self.lp:
            game.say(f"{game.quarry.name} is down to {self.lp} LP.")

    def _hurt_hero(self, game: "Dragonslayer", hero: Hero, damage: int) -> None:
        if damage < game.figures(hero).pool:
            hero.harm += damage
            return
        hero.lp, hero.harm = hero.lp - 1, 0
        game.say(f"{hero.card.name} is down to {hero.lp} LP." if hero.lp else f"{hero.card.name} falls.")
        game.cue("bad")
        if "thieving" in game.quarry.traits and (stolen := game.parties[hero.seat].pay(THEFT)):
            game.say(f"{game.quarry.name} steals {stolen} gold.")
        if not hero.lp:
            game.bury(hero)

    def could_kill(self, game: "Dragonslayer") -> bool:
        """Whether the monster's next blow might be a hero's last."""
        if (hero := self.target(game)).lp > 1:
            return False
        return game.foe.damage(6, target := game.figures(hero)) >= target.pool


def carry_on(game: "Dragonslayer") -> None:
    """End the battle if it is over, or else stop at the next roll that someone might act before."""
    battle = game.fray
    if not battle.lp:
        game.claim_kill()
    elif not game.company:
        game.mourn()
    elif hero := battle.next_up(game):
        game.phase = Striking(hero.seat)
    elif game.real_dice or any(party.magic for party in game.parties):
        game.phase = Defending(battle.target(game).seat)
    else:
        battle.roll(game, game.chance.roll())
        carry_on(game)


def retreat_cost(game: "Dragonslayer", hero: Hero) -> Gear | int:
    party = game.parties[hero.seat]
    if "nimble" in game.figures(hero).traits:
        return 0
    return (game.quarry.snatches and party.cheapest_treasure()) or min(party.gold, game.quarry.toll)


def _cost_text(cost: Gear | int) -> str:
    return f"the {cost.name}" if isinstance(cost, Gear) else f"{cost} gold" if cost else "nothing"


class Rolling(Phase):
    """The pause before a roll."""

    seat: Seat

    def waiting(self, game: "Dragonslayer") -> list[Seat]:
        return [self.seat]

    def roll_offers(self, game: "Dragonslayer", id: str, label: str) -> Iterator[Offer]:
        once = roll_offer(self.roll, label, real=game.real_dice, id=id)
        if not game.real_dice:
            once.go = False
            yield Offer(self.fight, "Fight on", detail="Roll until a hero is hurt or in peril", go=True)
        yield once

    def roll(self, game: "Dragonslayer", seat: Seat, roll: int) -> None:
        game.fray.roll(game, roll)
        carry_on(game)

    def fight(self, game: "Dragonslayer", seat: Seat) -> None:
        battle, life = game.fray, game.life
        game.cue("roll")
        battle.roll(game, game.chance.roll())
        while battle.lp and game.life == life and not battle.could_kill(game):
            battle.roll(game, game.chance.roll())
        carry_on(game)


class Striking(Rolling, tag="striking"):
    def hero(self, game: "Dragonslayer") -> Hero:
        return next(hero for hero in game.company if hero.card.name == game.fray.order[0])

    def prompt(self, game: "Dragonslayer", seat: Seat) -> str:
        hero = self.hero(game)
        peril = f" Its next blow could kill {game.fray.target(game).card.name}!" if game.fray.could_kill(game) else ""
        return f"{hero.card.name} strikes at {game.quarry.name}: die+{game.figures(hero).atk}.{peril}"

    def offers(self, game: "Dragonslayer", seat: Seat) -> Iterator[Offer]:
        if seat == self.seat:
            yield from self.roll_offers(game, "strike", "Strike" if game.real_dice else "Strike once")
            cost = "the quest" if game.must_slay else _cost_text(retreat_cost(game, self.hero(game)))
            yield Offer(self.retreat, "Retreat", detail=f"Costs {cost}")
        yield from magic_offers(game, seat)

    def retreat(self, game: "Dragonslayer", seat: Seat) -> None:
        cost = retreat_cost(game, self.hero(game))
        if isinstance(cost, Gear):
            game.parties[seat].lose(cost)
            game.treasures[cost.pile - 1].items.append(cost)
        else:
            game.parties[seat].pay(cost)
        game.report(f"{game.name(seat)} retreats from {game.quarry.name}, losing {_cost_text(cost)}.")
        game.end_turn()


class Defending(Rolling, tag="defending"):
    def prompt(self, game: "Dragonslayer", seat: Seat) -> str:
        return f"{game.quarry.name} strikes at {game.fray.target(game).card.name}: die+{game.foe.atk}."

    def offers(self, game: "Dragonslayer", seat: Seat) -> Iterator[Offer]:
        if seat == self.seat:
            yield from self.roll_offers(game, "defend", "Monster's roll" if game.real_dice else "Take one blow")
        yield from magic_offers(game, seat)
