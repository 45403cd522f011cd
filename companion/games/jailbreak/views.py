"""What the page, the OLED and scripts are shown of the jailbreak."""

from collections.abc import Iterator

from companion.games.jailbreak import scenery
from companion.games.jailbreak.rules import Conferring, Jailbreak, Ordering, Paying, Reinforcing
from companion.games.jailbreak.scenery import CELL, middle
from companion.games.jailbreak.sketches import town_sketch
from companion.games.jailbreak.town import SHIP, apart, arrow_due, cells_of
from companion.games.jailbreak.wording import (
    SEAT_INKS,
    arrow_name,
    arrow_sign,
    bearing,
    card_face,
    goal_face,
    tile_face,
)
from companion.kit import Cards, Counter, Counters, Fold, Glance, Hand, Note, Peek, Picture, Seat, Widget
from companion.kit.picture import Group, Shape, Spot

NEAREST = 4
"""How many patrols and tiles the map's description lists."""
KEY = (
    "Red discs are soldiers, and green diamonds are lookouts. Each arrow is that patrol's next march.",
    "A gold ? is a face-down tile. It goes to whoever's end lands on it.",
    "Houses, huts, palms and the sea stop you. The ship is the black hull at the east end.",
)


def view(game: Jailbreak, viewer: Seat | None) -> Iterator[Widget]:
    if viewer is not None and not game.result and not isinstance(game.phase, Ordering | Paying | Reinforcing):
        faces = [card_face(card) for card in game.pirates[viewer].hand.items]
        yield Hand(faces, f"You are end {viewer + 1}", field="card")
    if game.boarder is not None:
        yield _goals(game)
    yield _map(game)
    laid = [card_face(pirate.laid, game.name(seat)) for seat, pirate in enumerate(game.pirates) if pirate.laid]
    if laid and not game.result and isinstance(game.phase, Conferring | Ordering):
        yield Cards(laid, "Laid this turn")
    if not game.result:
        yield _turn_note(game)
    yield from (_holdings(game, seat) for seat in game.seats)
    if payments := [tile_face(tile, game.name(seat)) for seat in game.seats for tile in game.pirates[seat].payments]:
        yield Cards(payments, "Crew and items to give up")
    if viewer is not None and game.boarder is None:
        goal = game.pirates[viewer].goal.item
        so_far = f"So far: {max(0, game.progress(viewer, goal))} of {goal.needs}"
        yield Peek("Your secret goal", [Cards([goal_face(goal, so_far)])])
    yield Fold("Key to the map", [Note(line, "quiet") for line in KEY])


def _turn_note(game: Jailbreak) -> Note:
    turn = f"Turn {game.turn}. {_next_march(game)}"
    if any(pirate.payments for pirate in game.pirates):
        return Note(turn, "quiet")
    return Note(f"{turn} Meeting one would end it.", "warning", "handcuffs")


def _next_march(game: Jailbreak) -> str:
    return "Patrols miss their next march." if game.decoyed else f"Patrols follow arrow {game.marches % 2 + 1} next."


def _goals(game: Jailbreak) -> Cards:
    faces = [
        goal_face(goal, game.name(seat), met=seat in game.supreme)
        for seat, pirate in enumerate(game.pirates)
        if (goal := pirate.shown_goal)
    ]
    return Cards(faces, "The secret goals")


def _holdings(game: Jailbreak, seat: Seat) -> Counters:
    pirate = game.pirates[seat]
    counters = [
        Counter("Crew", pirate.count("crew"), icon="pirate-hook"),
        Counter("Items", pirate.count("item"), icon="crossed-pistols"),
        Counter("Loot", pirate.count("treasure"), icon="open-treasure-chest"),
        Counter("Worth", pirate.doubloons, icon="two-coins"),
    ]
    awaited = not game.result and seat in game.phase.waiting(game)
    return Counters(counters, f"End {seat + 1}: {game.name(seat)}", awaited, SEAT_INKS[seat])


def _map(game: Jailbreak) -> Picture:
    rows = game.town.rows
    shapes: list[Shape] = [
        *scenery.backdrop(rows),
        *scenery.trail_shapes(rows, () if isinstance(game.phase, Ordering) else game.trail),
        *(Group(*middle(rows, cell), scenery.TILE_BACK) for cell in game.tile_cells),
        Group(*scenery.token_middle(rows, game.token), scenery.TOKEN, id="pair"),
        *scenery.patrol_shapes(rows, {patrol: game.next_beat(patrol) for patrol in game.patrols}),
    ]
    spots = []
    if isinstance(game.phase, Ordering) and not game.result:
        courses = game.courses()
        for first in game.seats:
            drawn, (x, y) = scenery.route_shapes(rows, courses, first)
            shapes += drawn
            spots.append(Spot("first", game.player_id(first), x - CELL / 2, y - CELL / 2, CELL, CELL))
    elif isinstance(game.phase, Reinforcing):
        for number, spot in enumerate(game.free_spots, start=1):
            x, y = middle(rows, spot.cell)
            shapes += scenery.marker((x, y), str(number), "white")
            spots.append(Spot("spot", spot.id, x - CELL / 2, y - CELL / 2, CELL, CELL))
    return Picture(len(rows[0]) * CELL, len(rows) * CELL, shapes, _in_words(game), spots, zoom=True)


def _in_words(game: Jailbreak) -> str:
    token = game.token
    ship = min(cells_of(game.town.rows, SHIP), key=lambda cell: apart(cell, token))
    sentences = [f"From end 1, the ship is {bearing(token, ship)}.", _next_march(game)]
    for patrol in sorted(game.patrols, key=lambda patrol: apart(patrol.cell, token))[:NEAREST]:
        cells = game.next_beat(patrol)
        going = f"goes {arrow_name(f'{arrow_due(patrol.arrow, game.marches)[0]}{len(cells)}')}" if cells else "stays"
        sentences.append(f"A {patrol.kind}, {bearing(token, patrol.cell)}, {going}.")
    if tiles := sorted(game.tile_cells, key=lambda cell: apart(cell, token))[:NEAREST]:
        sentences.append(f"Tiles: {'; '.join(bearing(token, cell) for cell in tiles)}.")
    return " ".join(sentences)


def glance(game: Jailbreak) -> Glance:
    def both(kind: str) -> str:
        return "+".join(str(pirate.count(kind)) for pirate in game.pirates)

    cards = "\t".join(arrow_sign(pirate.laid.arrow) if pirate.laid else "--" for pirate in game.pirates)
    lines = [cards, f"Crew\t{both('crew')}", f"Item\t{both('item')}", f"Loot\t{both('treasure')}"]
    return Glance(f"Turn {game.turn}", lines=lines, art=town_sketch(game.chart()))


def facts(game: Jailbreak) -> dict[str, object]:
    return {
        "turn": game.turn,
        "token": list(game.token),
        "patrols": [list(patrol.cell) for patrol in game.patrols],
        "tiles": game.by_player([tile.name for tile in pirate.tiles] for pirate in game.pirates),
        "supreme": [game.player_id(seat) for seat in game.supreme],
    }
