"""Two worlds: redeal what an observer cannot see, make the same move, and compare what they are sent.

Some steps are meant to tell the observer a secret. Those secrets (`play.learnt`) are left where they are, and
worlds in which the observer is meant to learn different things are not compared. Any other difference is a leak.
"""

from collections import defaultdict
from random import Random

import msgspec

from companion.kit import Chance, Move, Refused, play
from companion.kit.masking import copy_of, secrets_in
from companion.table import framing

NO_BOTS = frozenset()


class Leak(AssertionError):
    pass


def compare_worlds(case, moment, observer):
    """Raises `Leak`. Returns how many pairs of worlds that really differed were compared."""
    before, compared = moment.before, 0
    learnt = _learnt(moment, before, moment.move, observer)
    for attempt in range(3):
        luck = Random(f"{case}/{moment.after.books.beat}/{observer}/{attempt}")
        # Redealing the mover's own hand often makes the move impossible, so later attempts leave it alone.
        witnesses = [observer] if attempt == 0 else [observer, moment.seat]
        other = before.but(game=_redealt(case, before.game, witnesses, learnt, luck))
        try:
            offer, move = _same_move(moment, other, observer, vary=attempt < 2, luck=luck)
            if _learnt(moment, other, move, observer) != learnt:
                continue
        except Refused:
            continue
        if other.game == before.game and move == moment.move:
            continue
        after = other.moved(moment.player, offer, move, moment.now) if move else other.stepped(play.expire(other.game))
        for ours, theirs in ((before, other), (moment.after, after)):
            _require_same(
                _received(ours, observer, moment.now), _received(theirs, observer, moment.now), moment, observer
            )
        compared += 1
    return compared


def _learnt(moment, match, move, observer):
    game = match.game_at(moment.now)
    return play.learnt(game, play.make(game, moment.seat, move) if move else play.expire(game), observer)


def _same_move(moment, world, observer, vary, luck):
    """As the observer would see it: the same offer and open values, and perhaps other secret ones."""
    if moment.move is None:
        return None, None
    offer = play.find_offer(world.game_at(moment.now), moment.seat, moment.move.offer)
    if observer == moment.seat or not vary:
        return offer, moment.move
    fields, values = offer.fields, moment.move.values
    kept = {name: value for name, value in values.items() if not (name in fields and fields[name].secret)}
    return offer, Move(offer.id, offer.at_random(Chance(str(luck.random())), kept).values)


def _by_type(game):
    pools = defaultdict(list)
    for secret in secrets_in(game):
        if secret.items:
            pools[type(secret.items[0])].append(secret)
    return pools.values()


def _redealt(case, game, witnesses, learnt, luck):
    game = copy_of(game)
    for pool in getattr(case.hints, "pools", _by_type)(game):
        places = [
            (secret, place)
            for secret in pool
            if not any(map(secret.shows, witnesses))
            for place, item in enumerate(secret.items)
            if msgspec.json.encode(item) not in learnt
        ]
        items = [secret.items[place] for secret, place in places]
        luck.shuffle(items)
        for (secret, place), item in zip(places, items, strict=True):
            secret.items[place] = item
    return game


def _received(match, observer, now):
    """A spectator also sees the OLED, which is drawn from the box's frame alone."""
    viewer = None if observer is None else match.seats[observer]
    frame = framing.match_frame(match, viewer, NO_BOTS, now, unfolded=True)
    return msgspec.json.encode(frame if viewer else [frame, framing.box_match(match, NO_BOTS, now)])


def _require_same(ours, theirs, moment, observer):
    if ours != theirs:
        at = next((n for n, (a, b) in enumerate(zip(ours, theirs, strict=False)) if a != b), 0)
        around = slice(max(0, at - 120), at + 80)
        raise Leak(
            f"{moment.kind} by seat {moment.seat} tells {'a spectator' if observer is None else f'seat {observer}'}"
            f" a secret. If that is meant, call game.show().\n  {ours[around]}\n  {theirs[around]}"
        )
