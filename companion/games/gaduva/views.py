"""What the page, the OLED and scripts are shown of the ride."""

from collections.abc import Iterator

from companion.games.gaduva.equipment import TEAMS, WAGON_STEPS, partner_of, team_of
from companion.games.gaduva.rules import TRACK, AtChest, Gaduva, Giving, Knight, Riding, RollOff, Taking, slot_value
from companion.games.gaduva.scenery import board
from companion.kit import Cards, Counter, Counters, Glance, Hand, Note, Seat, Widget, die_face, listed
from companion.kit.dice import die_icon
from companion.kit.picture import Box, Icon, Label, Picture, Shape, Spot
from companion.kit.words import shortened

BACK = 46
"""The side of the square in which one face-down card is drawn and tapped."""


def view(game: Gaduva, viewer: Seat | None) -> Iterator[Widget]:
    if viewer is not None and not game.result:
        yield _hand(game, viewer)
    if game.opening and not game.turns and isinstance(game.phase, RollOff | Riding):
        yield Cards([die_face(roll.pips, game.name(roll.seat)) for roll in game.opening], "The highest roll starts")
    if isinstance(game.phase, Taking) and viewer == game.turn:
        yield _backs(game)
    if isinstance(game.phase, Giving) and viewer == game.turn:
        yield Cards([game.phase.taken.item.face()], f"Taken from {game.name(game.phase.owner)}")
    whereabouts = " ".join(f"{game.name(seat)}: {_progress(game.knights[seat])}." for seat in game.seats)
    turn = None if isinstance(game.phase, RollOff) else game.turn
    yield board(game.knights, _initials(game), turn, game.last_roll, whereabouts)
    for first, team in enumerate(TEAMS):
        seats = (first, partner_of(first))
        standing = [_standing(game, seat) for seat in seats]
        yield Counters(standing, f"{team.capitalize()} team", active=turn in seats, ink=team)
    yield Note(
        f"Keys spent: {game.keys_spent}. Get both of your team home with treasure. Never name your cards.", "quiet"
    )


def _hand(game: Gaduva, seat: Seat) -> Hand:
    cards = [card.face() for card in game.hands[seat].items]
    return Hand(cards, f"You ride for {team_of(seat)}, with {game.name(partner_of(seat))}", field="card")


def _backs(game: Gaduva) -> Picture:
    """The other hands, face down, small enough to leave the board in sight."""
    shapes: list[Shape] = []
    spots = []
    for row, owner in enumerate(game.others(game.turn)):
        top, ink = row * BACK, team_of(owner)
        shapes.append(Label(2, top + 15, shortened(game.name(owner), 10), 14, ink, "start", bold=True))
        shapes.append(Label(2, top + 33, _progress(game.knights[owner]), 12, "soft", "start"))
        for slot in range(len(game.hands[owner])):
            left = 105 + slot * BACK
            shapes += [Box(left + 5, top + 2, 36, 42, "panel", ink, 2, 5), Icon(left + 23, top + 23, "castle", 22, ink)]
            spots.append(Spot("slot", slot_value(game, owner, slot), left, top, BACK, BACK))
    sizes = listed(f"{game.name(owner)} holds {len(game.hands[owner])}" for owner in game.others(game.turn))
    return Picture(340, 3 * BACK, shapes, f"Cards, face down: {sizes}.", spots)


def _initials(game: Gaduva) -> list[str]:
    """Partners share a colour, so where they share a letter too their pawns get seat numbers."""
    letters = [game.name(seat)[0].upper() for seat in game.seats]
    return [letter + str(seat + 1) * (letter == letters[partner_of(seat)]) for seat, letter in enumerate(letters)]


def _standing(game: Gaduva, seat: Seat) -> Counter:
    knight = game.knights[seat]
    icon = "castle" if knight.home else "two-coins" if knight.treasure else "mounted-knight"
    if knight.locked_out:
        icon = "locked-chest"
    return Counter(game.name(seat), _progress(knight), icon=icon, tone="good" if knight.home else "plain")


def _progress(knight: Knight) -> str:
    if knight.treasure:
        return f"Back {knight.step}" if knight.step else "Home"
    return "At chest" if knight.locked_out else f"Out {knight.step}/{TRACK}"


def glance(game: Gaduva) -> Glance:
    if isinstance(game.phase, RollOff):
        rolls = {roll.seat: str(roll.pips) for roll in game.opening} | dict.fromkeys(game.phase.to_roll, "?")
        return Glance("High roll starts", lines=[f"{game.name(seat)}\t{rolls[seat]}" for seat in sorted(rolls)])
    lines = [f"{game.name(seat)}\t{_progress(game.knights[seat]).partition('/')[0]}" for seat in game.seats]
    if not (roll := game.last_roll):
        return Glance(_doing(game), lines=lines)
    die: list[Shape] = [Icon(12, 16, die_icon(roll.pips), 24)]
    if roll.wagon:
        die.append(Label(12, 36, f"+{WAGON_STEPS}", 12, bold=True))
    return Glance(_doing(game), lines=lines, art=Picture(25, 44, die))


def _doing(game: Gaduva) -> str:
    if game.result:
        return f"{team_of(game.turn).capitalize()} team wins"
    return {Riding: "Roll", AtChest: "At the chest", Taking: "Take a card", Giving: "Give a card"}[type(game.phase)]


def facts(game: Gaduva) -> dict[str, object]:
    return {
        "turn": None if isinstance(game.phase, RollOff) else game.player_id(game.turn),
        "steps": game.by_player(knight.step for knight in game.knights),
        "treasure": game.by_player(knight.treasure for knight in game.knights),
        "keys_spent": game.keys_spent,
    }
