"""The printed cards. The rules never see them: knowing a vault would spoil the bluff."""

from companion.kit import Fixed, content


class Emblem(Fixed, frozen=True):
    name: str
    icon: str


class Colour(Fixed, frozen=True):
    ink: str
    corners: int
    creature: Emblem


class TwoSided(Fixed, frozen=True):
    colour: Colour
    face: Emblem
    item: Emblem


class Pack(Fixed, frozen=True):
    copies: int
    sword: str
    colours: tuple[Colour, ...]
    items: tuple[Emblem, ...]
    tokens: tuple[str, ...]

    def faces(self, colour: Colour) -> tuple[Emblem, Emblem]:
        return colour.creature, Emblem("Sword", self.sword)

    @property
    def cards(self) -> list[TwoSided]:
        faces = [(colour, face) for colour in self.colours for face in self.faces(colour)]
        return [TwoSided(*face, item) for face in faces for item in self.items for _ in range(self.copies)]


PACK = content(__package__, Pack)
