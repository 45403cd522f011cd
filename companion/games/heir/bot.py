"""A careful hero: it fights while there is loot, and spends only the cards that it cannot win with."""

from companion.games.heir.robbery import Robbery, Spoils
from companion.games.heir.roles import CROWN, role_of, worth
from companion.games.heir.rules import Heir
from companion.kit import Chance, Move, Offer, Offers, Seat
from companion.kit.cards import PlayingCard, suit_of

PATIENCE = 15
"""Fights in one turn. With some deals a hero can neither kill nor be hurt, and would go on for ever."""
RICH_HOARD = 4
"""Spending cards on a smaller Hoard only wins them back, and puts off the round that restocks it."""
LIKELY_BRIBE = 6


def careful(game: Heir, seat: Seat, offers: Offers, luck: Chance) -> Move:
    phase = game.phase
    if isinstance(phase, Robbery):
        return _reply(game, phase, offers)
    if isinstance(phase, Spoils):
        return offers["keep_knight" if game.goal.counts(phase.knight) else "take_payment"].answer()
    if healing := offers.get("keep_health"):
        return healing.answer(health=max(healing.things("health"), key=worth))
    if arms := offers.get("keep") or offers.get("fight"):
        # Damage in the last fight of a turn costs nothing, so the better Defense can be saved.
        guard = min if arms.id == "fight" and game.fights + 1 == game.most_fights else max
        return arms.answer(
            attack=max(arms.things("attack"), key=worth), defense=guard(arms.things("defense"), key=worth)
        )
    return _press_on(game, seat, offers, luck)


def _press_on(game: Heir, seat: Seat, offers: Offers, luck: Chance) -> Move:
    if game.winning_cards(seat):
        return (offers.get("end_turn") or offers["seek"]).answer()
    worth_fighting = not game.fights or (bool(game.hoard.pile) and game.fights < PATIENCE)
    rich = len(game.hoard.pile) >= RICH_HOARD
    if worth_fighting and rich and game.spent and (ladies := _spare(game, seat, offers.get("heal"))):
        return offers["heal"].answer(card=ladies[0])
    if worth_fighting and "seek" in offers:
        useless = [knight for knight in _spare(game, seat, offers.get("ride")) if not game.goal.counts(knight)]
        return offers["ride"].answer(card=useless[0]) if rich and len(useless) > 1 else offers["seek"].answer()
    if payments := _spare(game, seat, offers.get("rob"), "payment"):
        rob = offers["rob"]
        victim = max(luck.shuffled(rob.things("victim")), key=lambda other: len(game.hands[other]))
        return rob.answer(card=rob.things("card")[0], payment=max(payments, key=worth), victim=victim)
    return offers["end_turn"].answer()


def _reply(game: Heir, robbery: Robbery, offers: Offers) -> Move:
    seat, defend = robbery.victim, offers.get("defend")
    for knight in defend.things("card") if defend else ():
        if suit_of(knight) == suit_of(robbery.thief):
            return offers["defend"].answer(card=knight)
    if any(_precious(game, seat, card) for card in game.hands[seat].items):
        if knights := _spare(game, seat, defend):
            return offers["defend"].answer(card=knights[0])
        if bribes := [card for card in _spare(game, seat, offers.get("bribe")) if worth(card) >= LIKELY_BRIBE]:
            return offers["bribe"].answer(card=max(bribes, key=worth))
    return offers["give_in"].answer()


def _spare(game: Heir, seat: Seat, offer: Offer | None, field: str = "card") -> list[PlayingCard]:
    return [card for card in offer.things(field) if not _precious(game, seat, card)] if offer else []


def _precious(game: Heir, seat: Seat, card: PlayingCard) -> bool:
    """A lone heir in the standard game is worth less than the fights that she or he can buy."""
    if not game.goal.counts(card):
        return False
    family = [held for held in game.hands[seat].items if game.goal.counts(held) and suit_of(held) == suit_of(card)]
    return game.goal.bloody or role_of(card) == CROWN or (game.goal.longer and len(family) > 1)
