"""Anyone who can be in a fight."""

from companion.games.miniquest.books import Creature, Trait
from companion.games.miniquest.characters import Character
from companion.kit import Part, Seat

HP_PERCENT_A_LEVEL = 13
LEVELS_A_HIT = 3


class Fighter(Part, omit_defaults=True):
    name: str
    """Empty for a hero, who goes by the player's name."""
    icon: str
    hp: int
    full: int
    speed: int
    armour: int
    seat: Seat | None = None
    hit: int = 0
    strikes: int = 1
    traits: tuple[Trait, ...] = ()
    is_foe: bool = False
    kills: int = 0

    # These last until a fight ends.
    shield: int = 0
    might: int = 0
    burn: int = 0
    stun: int = 0
    weaken: int = 0
    sunder: int = 0

    def blow(self, force: int, target: "Fighter") -> int:
        armour = 0 if "pierces" in self.traits else max(0, target.armour - target.sunder)
        return max(1, force + self.might - self.weaken - armour)

    def suffer(self, damage: int) -> None:
        absorbed = min(self.shield, damage)
        self.shield -= absorbed
        self.hp = max(0, self.hp - (damage - absorbed))

    def mend(self, hp: int) -> None:
        self.hp = min(self.full, self.hp + hp)

    def rest(self) -> None:
        """The fight is over, and the fallen get up."""
        self.shield = self.might = self.burn = self.stun = self.weaken = self.sunder = 0
        self.hp = max(1, self.hp)


def hero_of(seat: Seat, sheet: Character) -> Fighter:
    return Fighter("", sheet.calling.icon, sheet.hp, sheet.hp, sheet.ability("speed"), sheet.ability("defense"), seat)


def enemy_of(creature: Creature, level: int, heroes: int = 1) -> Fighter:
    """A match for that many heroes of that level."""
    hp = creature.hp * heroes * (100 + HP_PERCENT_A_LEVEL * (level - 1)) // 100
    return Fighter(
        creature.name,
        creature.icon,
        hp,
        hp,
        creature.speed,
        creature.armour,
        hit=creature.hit + (level - 1) // LEVELS_A_HIT,
        strikes=max(1, heroes - 1),
        traits=creature.traits,
    )
