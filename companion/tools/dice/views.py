"""What the page, the OLED and scripts are shown of the dice."""

from collections.abc import Iterator

from companion.kit import Card, Cards, Fold, Glance, Hand, Note, Picture, Seat, Sheet, Widget, die_face
from companion.kit.cards import STANDARD_DECK, card_face, card_name
from companion.kit.picture import Box
from companion.tools.dice.rules import Bag, Dice, Luck

MOST_DICE_SHOWN = 24
"""A larger throw is listed in the log. Part of one would look like a wrong sum."""
DIE, PIP = 26, 4
"""In pixels of the OLED, which has room for two dice by two."""
PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
"""Places in a grid of three by three."""
_PLAYING_CARDS = {card_name(card): card for card in STANDARD_DECK}


def _face(thing: str) -> Card:
    if card := _PLAYING_CARDS.get(thing):
        face = card_face(card)
        return Card(corner=face.corner, icon=face.icon, ink=face.ink, value=thing)
    return Card(thing, icon="swap-bag", ink="brown", value=thing)


def view(game: Dice, viewer: Seat | None) -> Iterator[Widget]:
    if game.last:
        yield from _luck(game, game.last)
    elif game.throw:
        yield Note(game.throw.text, "headline")
        yield Note("Nothing has been rolled yet.", "quiet", "rolling-dices")
    if game.bag and (game.bag.touched or not game.throw):
        yield from _bag(game, game.bag, viewer)


def _luck(game: Dice, luck: Luck) -> Iterator[Widget]:
    match luck.kind:
        case "dice":
            assert game.throw
            yield Note(f"{luck.title}: {luck.answer}", "headline")
            if len(luck.parts) <= MOST_DICE_SHOWN:
                thrown = zip(game.throw.dice, luck.parts, strict=True)
                yield Cards([_die(die.sides, face) for die, face in thrown], staged=True)
        case "coin" | "first":
            icon = "two-coins" if luck.kind == "coin" else "crown"
            yield Cards([Card(luck.answer, icon=icon, ink="gold")], luck.title, staged=True)
        case "draw":
            yield Cards([_face(luck.answer)], luck.title, staged=True)
        case "order" | "teams":
            rows = [[str(number), part] for number, part in enumerate(luck.parts, start=1)]
            yield Sheet(["Team" if luck.kind == "teams" else "Place", "Who"], rows, luck.title)


def _die(sides: int, face: str) -> Card:
    return die_face(int(face)) if sides == 6 else Card(corner=face, ink="purple", caption=f"d{sides}")


def _bag(game: Dice, bag: Bag, viewer: Seat | None) -> Iterator[Widget]:
    if viewer is not None and bag.hands[viewer]:
        yield Hand([_face(thing) for thing in bag.hands[viewer].items], "Only you see these", field="thing")
    held = "".join(f" {game.name(seat)} holds {len(hand)}." for seat, hand in enumerate(bag.hands) if hand)
    yield Note(f"{len(bag.pile)} left to draw.{held}", "quiet", "card-draw")
    if bag.drawn:
        yield Fold(f"{len(bag.drawn)} drawn", [Note(", ".join(reversed(bag.drawn)))])


def glance(game: Dice) -> Glance:
    luck = game.last
    if luck is None and game.throw:
        return Glance("Dice", game.throw.text)
    if luck is None:
        return Glance("To draw", f"{len(game.bag.pile if game.bag else ())} left")
    if luck.kind in ("order", "teams"):
        return Glance(luck.title, lines=[f"{number} {part}" for number, part in enumerate(luck.parts, start=1)])
    if luck.kind == "draw" and game.bag:
        return Glance(f"{luck.title}\t{len(game.bag.pile)} left", luck.answer)
    if game.throw and 0 < len(luck.parts) <= 4 and all(die.sides == 6 for die in game.throw.dice):
        return Glance(luck.title, luck.answer, art=_dice_art([int(face) for face in luck.parts]))
    return Glance(luck.title, luck.answer, [" ".join(luck.parts)] if len(luck.parts) > 1 else [])


def _dice_art(faces: list[int]) -> Picture:
    pitch, shapes = DIE + 2, []
    for place, face in enumerate(faces):
        x, y = place // 2 * pitch, place % 2 * pitch
        shapes.append(Box(x, y, DIE, DIE, "ink", corner=3))
        shapes += [
            Box(x + 4 + 7 * (pip % 3), y + 4 + 7 * (pip // 3), PIP, PIP, "paper") for pip in map(int, PIPS[face])
        ]
    return Picture(pitch * (1 + (len(faces) > 2)), pitch * min(2, len(faces)) - 2, shapes)


def facts(game: Dice) -> dict[str, object]:
    last = game.last and {"kind": game.last.kind, "answer": game.last.answer, "parts": game.last.parts}
    return {"last": last, "left": len(game.bag.pile) if game.bag else 0, "drawn": game.bag.drawn if game.bag else []}
