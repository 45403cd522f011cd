"""The realm on the OLED: the Castle at the left, and a row of places for each road."""

from companion.games.kings_gold.cards import CASTLE
from companion.games.kings_gold.realm import Realm
from companion.kit.picture import Box, Label, Path, Picture, Shape

SIDE = 11
ACROSS, DOWN = 13, 18
KEEP = 7
"""The Castle's width."""


def realm_sketch(realm: Realm, hero: str, chosen: str = "") -> Picture:
    """A place shows its monster's letter, or + for several. A bar under it is the Hero. The chosen one is crossed."""
    roads = [place.road for place in realm.entries]
    height = DOWN * len(roads)
    shapes: list[Shape] = [Path(f"M0 0h2v2h1v-2h1v2h1v-2h2v{height - 6}h-{KEEP}z", "ink")]
    if hero == CASTLE:
        shapes.append(Box(0, height - 5, KEEP, 3, "ink"))
    for place in realm.places:
        if place.id == CASTLE:
            continue
        x, y = KEEP + 2 + ACROSS * (realm.away(place.id) - 1), 1 + DOWN * roads.index(place.road)
        shapes.append(Box(x - 2, y + SIDE // 2, 2, 1, "ink"))
        if place.id == chosen:
            shapes += [
                Box(x, y, SIDE, SIDE, "ink"),
                Path(f"M{x + 2.5} {y + 2.5}l6 6m0-6l-6 6", stroke="paper", weight=2),
            ]
        elif monsters := realm.monsters_at(place.id):
            letter = monsters[0].letter if len(monsters) == 1 else "+"
            shapes += [Box(x, y, SIDE, SIDE, "ink"), Label(x + SIDE / 2, y + SIDE / 2, letter, 10, "paper")]
        else:
            shapes += [Box(x, y, SIDE, SIDE, "ink"), Box(x + 1, y + 1, SIDE - 2, SIDE - 2, "paper")]
            if place.id in realm.buildings:
                shapes.append(Box(x + 4, y + 4, 3, 3, "ink"))
        if place.id == hero:
            shapes.append(Box(x, y + SIDE + 1, SIDE, 3, "ink"))
    return Picture(KEEP + ACROSS * max(realm.away(place.id) for place in realm.entries), height, shapes)
