"""What a game asks to have printed. Sizes are in millimetres."""

from collections.abc import Sequence
from dataclasses import dataclass

from companion.kit.picture import Picture
from companion.kit.widgets import Card


@dataclass(frozen=True)
class Poster:
    """A board on a page of its own, turned to fit, as large as the page allows unless `width` is given."""

    title: str
    picture: Picture
    note: str = ""
    width: float | None = None


@dataclass(frozen=True)
class Pieces:
    """Cards or tokens of one size, laid out with cut marks. `backs`, one a front, line up in duplex."""

    title: str
    fronts: Sequence[Card | Picture]
    width: float = 63
    height: float = 80
    backs: Sequence[Card | Picture] = ()
    note: str = ""


Printable = Poster | Pieces
