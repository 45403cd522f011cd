"""Heroes, the parties that they make up, and the figures that anyone fights with."""

from collections.abc import Iterable
from typing import NamedTuple

from companion.games.dragonslayer.cards import Bonus, Breed, Combatant, Gear, HeroCard, Magic, Monster, Slot, Trait
from companion.kit import Hidden, Part, Seat

BRUTAL_EXTRA = 3
STEADY_LEAST = 3
FRENZY = 2
REGROWTH = 2
THEFT = 10


class Hero(Part):
    card: HeroCard
    seat: Seat
    lp: int
    harm: int = 0
    """What has come off DEF since it was last full."""
    gear: tuple[Gear, ...] = ()
    drilled: bool = False

    @property
    def wounds(self) -> int:
        return self.card.lp - self.lp

    def carried(self, slot: Slot) -> Gear | None:
        return next((piece for piece in self.gear if piece.slot == slot), None)

    def drop(self, piece: Gear) -> None:
        self.gear = tuple(each for each in self.gear if each != piece)

    def equip(self, piece: Gear) -> Gear | None:
        """Returns what had to make way: there is room for one weapon, one shield and one armour."""
        if old := self.carried(piece.slot):
            self.drop(old)
        self.gear += (piece,)
        return old


class Party(Part):
    """All that one player has."""

    gold: int
    magic: Hidden[Magic]
    heroes: list[Hero] = []
    charms: tuple[Gear, ...] = ()
    vault: tuple[Monster, ...] = ()

    def pay(self, gold: int) -> int:
        """As much of it as there is."""
        paid = min(gold, self.gold)
        self.gold -= paid
        return paid

    def cheapest_treasure(self) -> Gear | None:
        held = [*self.charms, *(piece for hero in self.heroes for piece in hero.gear if piece.pile)]
        return min(held, key=lambda piece: piece.price, default=None)

    def lose(self, treasure: Gear) -> None:
        self.charms = tuple(charm for charm in self.charms if charm != treasure)
        for hero in self.heroes:
            hero.drop(treasure)


class Fighter(NamedTuple):
    """A hero or monster as it stands now, with everything added up."""

    card: Combatant
    init: int
    atk: int
    defence: int
    pool: int
    """What is left of DEF."""
    lp: int
    traits: tuple[Trait, ...]

    def damage(self, roll: int, target: "Fighter") -> int:
        if "steady" in self.traits:
            roll = max(roll, STEADY_LEAST)
        if roll == 1 and "scaled" in target.traits:
            return 0
        return roll + self.atk + (BRUTAL_EXTRA if roll == 6 and "brutal" in self.traits else 0)


def fighter(
    card: Combatant, lp: int, harm: int, bonuses: Iterable[Bonus | None], traits: tuple[Trait, ...], breed: Breed | None
) -> Fighter:
    init, atk, defence = card.init, card.atk, card.defence
    for bonus in bonuses:
        if bonus and bonus.only in (None, breed):
            init, atk, defence = init + bonus.init, atk + bonus.atk, defence + bonus.defence
    if lp == 1 and "frenzied" in traits:
        atk += FRENZY
    return Fighter(card, init, max(0, atk), max(1, defence), max(1, defence - harm), lp, traits)
