"""A careful knight. It hoards Keys and Wagons, picks the rivals' pockets, and slips its partner what they lack."""

from companion.games.gaduva.equipment import Equipment, partner_of
from companion.games.gaduva.rules import TRACK, Gaduva, Giving, Taking
from companion.kit import Chance, Move, Offers, Seat

NEAR = 6
"""Steps from the chest at which a partner may be about to need a Key."""


def careful(game: Gaduva, seat: Seat, offers: Offers, luck: Chance) -> Move:
    if isinstance(game.phase, Taking):
        return offers[f"take-{_mark(game, seat, luck) + 1}"].answer()
    if isinstance(game.phase, Giving):
        gifts = _gifts(game, seat, game.phase.taken.item) if game.phase.owner == partner_of(seat) else []
        cheapest = min(game.hands[seat].items, key=lambda card: _worth(card, seat))
        return offers["give"].answer(card=gifts[0] if gifts else cheapest)
    return (offers.get("unlock") or next(iter(offers.values()))).answer()


def _mark(game: Gaduva, seat: Seat, luck: Chance) -> Seat:
    """Whom to trade with."""
    if _gifts(game, seat):
        return partner_of(seat)

    def promise(rival: Seat) -> float:
        knight = game.knights[rival]
        return knight.wagon_shown + (0 if knight.treasure or knight.locked_out else knight.step / TRACK)

    return max(luck.shuffled(rival for rival in game.others(seat) if rival != partner_of(seat)), key=promise)


def _gifts(game: Gaduva, seat: Seat, *just_taken: Equipment) -> list[Equipment]:
    """Cards that the partner needs more, the most pressing first."""
    me, partner, hand = game.knights[seat], game.knights[partner_of(seat)], game.hands[seat].items
    keys, wagons = game.keys_of(seat), [card for card in hand if card.kind == "wagon"]
    gifts = []
    spare_key = me.treasure or len(keys) + sum(card.opens_for(seat) for card in just_taken) > 1
    if spare_key and not partner.treasure and partner.step >= TRACK - NEAR:
        gifts += keys
    if (me.home or len(wagons) > 1) and not (partner.home or partner.wagon_shown):
        gifts += wagons
    return gifts


def _worth(card: Equipment, seat: Seat) -> int:
    return 3 if card.opens_for(seat) else {"key": 2, "wagon": 1, "junk": 0}[card.kind]
