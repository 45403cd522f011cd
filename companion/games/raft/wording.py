"""What the raft's cards, strokes and routes are called."""

from collections.abc import Sequence

from companion.games.raft.course import BACK_PADDLE, HAND, KINDS, PATCH, STEADY, Route, Stroke
from companion.games.raft.river import ROCK, Cell, River
from companion.kit import Card, Option, counted

SIDES = ("left", "right")
ROUTE_INKS = ("gold", "pink", "green", "orange")

_SPECIALS = {
    STEADY: ("anchor", "No sideways move"),
    BACK_PADDLE: ("return-arrow", "1 row less"),
    PATCH: ("bandage-roll", "Mend 1 damage"),
}


def card_name(card: str) -> str:
    return card.capitalize()


def card_face(card: str, caption: str = "", *, marked: bool = False) -> Card:
    if card not in _SPECIALS:
        return Card(corner=card, ink="blue", caption=caption, value=card, marked=marked)
    icon, effect = _SPECIALS[card]
    return Card(card_name(card), "3", icon, [effect], "teal", caption, card, marked)


def card_option(hand: Sequence[str], card: str) -> Option:
    """The box shows one card at a time beside the river, so a number's detail gives the whole hand."""
    held = " ".join(card_name(each)[0] for each in (hand if len(hand) <= HAND else dict.fromkeys(hand)))
    detail = _SPECIALS[card][1] if card in _SPECIALS else f"You hold {held}"
    return Option(card, card_name(card), detail, key=str(KINDS.index(card) + 1))


def stroke_text(stroke: Stroke) -> str:
    if not stroke.across:
        return f"{stroke.down} straight on" if stroke.down else "no move"
    sideways = f"{abs(stroke.across)} {SIDES[stroke.across > 0]}"
    return f"{sideways}, {stroke.down} on" if stroke.down else sideways


def route_text(route: Route) -> str:
    order = "downriver first" if route.first == "down" else "sideways first"
    return f"{order}, sliding {route.slide}" if route.slide else order


def route_letter(ways: Sequence[Route], route: Route) -> str:
    return "ABCD"[ways.index(route)]


def route_option(river: River, ways: Sequence[Route], route: Route) -> Option:
    cost = counted(len(route.rocks), "rock") if route.rocks else "clear"
    home = ", and home" if route.end[1] >= river.length else ""
    return Option(route.id, f"{route_letter(ways, route)}: {cost}{home}", route_text(route).capitalize())


def river_text(river: River, raft: Cell) -> str:
    column, row = raft
    if row >= river.length:
        return "The raft is past the end of the river."
    ahead = []
    for distance, cells in enumerate(river.rows[row : row + 4]):
        rocks = ", ".join(str(place) for place, water in enumerate(cells, start=1) if water == ROCK)
        ahead.append(f"{counted(distance, 'row') + ' on' if distance else 'This row'}: {rocks or 'none'}.")
    return f"The raft is in column {column + 1} of {river.width}. Columns with rocks. {' '.join(ahead)}"
