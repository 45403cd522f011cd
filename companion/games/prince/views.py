"""What the page, the OLED and scripts are shown of the search for a prince."""

from collections.abc import Iterator

from companion.games.prince import wording
from companion.games.prince.cards import DAYS, FAVOUR, JINX, SUITS, Match, gain_from, matches_in, worth
from companion.games.prince.court import Servant
from companion.games.prince.diary import ORDER_ICONS, proclamation, week
from companion.games.prince.rules import Discarding, Matching, Pondering, Presenting, Prince, Turn
from companion.kit import Card, Cards, Fold, Glance, Hand, Note, Peek, Seat, Sheet, Widget, choice_of

WHO_USES_WHAT = Sheet(
    ["Enhancement", "Who can use it"],
    [
        ["Kingdom", "Kings and Princes"],
        ["Heroic or Mighty Deed", "Knights and Peasants"],
        ["Treasure", "Anyone, but a Knight or Peasant needs a Deed beside it"],
        ["Quality", "Anyone whose card does not rule it out"],
        ["Magic or Curse", "Anyone"],
    ],
)


def view(game: Prince, viewer: Seat | None) -> Iterator[Widget]:
    phase = game.phase
    if isinstance(phase, Presenting | Pondering):
        yield from _audience(game, phase.final)
        if isinstance(phase, Presenting) and viewer is not None and viewer >= len(game.presented):
            yield _pitch(phase.choices[viewer].item)
        return
    if isinstance(phase, Turn):
        yield Cards(list(_piles(game, viewer)), "Suitors, then Enhancements", field="pile")
    if viewer is not None:
        yield from _own_cards(game, viewer)
    yield from _day(game, viewer)
    if any(map(_standing, game.servants)):
        rows = [[game.name(seat), _standing(servant) or "–"] for seat, servant in enumerate(game.servants)]
        yield Sheet(["Servant", "What the court knows"], rows)
    if viewer is not None and (character := game.servants[viewer].character):
        yield Peek("Your Character", [Cards([wording.character_face(character.item)])])
    if viewer is not None:
        yield Fold("Your cards, side by side", lambda: [_side_by_side(game.servants[viewer])])
    yield Fold("Who can use what", [WHO_USES_WHAT])


def _side_by_side(servant: Servant) -> Sheet:
    return Sheet(["Card", "Says"], [[card.label, card.detail] for card in map(wording.card_option, servant.hand)])


def _day(game: Prince, viewer: Seat | None) -> Iterator[Widget]:
    days = tuple(game.days)
    if viewer is None and isinstance(game.phase, Turn):
        yield proclamation(days)
        return
    yield week(days)
    if isinstance(game.phase, Turn):
        yield Note(wording.order_text(game.order), "quiet", ORDER_ICONS[game.order.kind])


def _own_cards(game: Prince, seat: Seat) -> Iterator[Widget]:
    servant = game.servants[seat]
    sealed = choice_of(game.phase.choices, seat) if isinstance(game.phase, Matching) else None
    match, which = sealed or matches_in(servant.hand)[0], "Sealed" if sealed else "Best"
    faces = [
        wording.card_face(card, "Shown" * (card in servant.face_up), value=card.id, marked=card in match.cards)
        for card in servant.hand
    ]
    yield Hand(faces, f"{which} Match: {match.score}", field="card")
    yield Note(f"{which}: {wording.sum_text(match)}", "good")


def _piles(game: Prince, viewer: Seat | None) -> Iterator[Card]:
    for suit in SUITS:
        yield Card(ink=wording.INKS[suit], caption=f"{len(game.decks[suit].pile)} left", value=f"{suit}-pile")
        if top := game.top(suit):
            gain = 0 if viewer is None else gain_from(top, game.servants[viewer].hand)
            yield wording.small_face(top, f"+{gain} for you" if gain else "Discarded", value=f"{suit}-discard")


def _standing(servant: Servant) -> str:
    known = _bonuses(servant)
    if servant.unmasked:
        known.append(f"Was the {servant.unmasked.name}")
    if servant.face_up:
        known.append("Holds " + ", ".join(f"{card.name} {card.score}" for card in servant.face_up))
    return ". ".join(known)


def _bonuses(servant: Servant) -> list[str]:
    return [f"Favour +{FAVOUR}"] * servant.favoured + [f"Cursed -{JINX * servant.jinxes}"] * bool(servant.jinxes)


def _audience(game: Prince, final: bool) -> Iterator[Widget]:
    """The latest Match lies on the table, or the winner's once there is one. The rest are ranked under it."""
    total = game.total if final else lambda seat: game.presented[seat].score
    ranked = sorted(range(len(game.presented)), key=total, reverse=True)
    if ranked:
        seat = ranked[0] if game.result else len(ranked) - 1
        match = game.presented[seat]
        yield Cards(list(_explained(match)), f"{game.name(seat)}: {total(seat)}", staged=not game.result)
        yield from (Note(f"{card.name}: “{card.quip}”", "quiet") for card in match.cards)
        rows = [[game.name(each), _working(game, each, final), str(total(each))] for each in ranked]
        yield Sheet(["Servant", "Match", "Score"], rows, marked=[ranked.index(seat)])
    else:
        yield Note("The wedding morning" if final else "Show me what you got!", "headline", "old-king")
    if to_come := game.seats[len(game.presented) :]:
        yield Cards([Card(ink=wording.INKS["suitor"], caption=game.name(seat)) for seat in to_come], "Still to come")


def _working(game: Prince, seat: Seat, final: bool) -> str:
    match, bonuses = game.presented[seat], _bonuses(game.servants[seat]) if final else []
    return ". ".join([f"{match.suitor.name}, {wording.short_sum(match)}", *bonuses])


def _pitch(match: Match) -> Hand:
    """A Match that is still to be presented, for its owner to work up a speech."""
    return Hand([wording.card_face(card) for card in match.cards], f"Your Match: {match.score}")


def _explained(match: Match) -> Iterator[Card]:
    yield wording.small_face(match.suitor, str(match.suitor.score))
    for card, beside in match.pairs:
        part = wording.part_text(match.suitor, card, beside)
        yield wording.small_face(card, f"+ {part}", marked=worth(match.suitor, card, beside) > card.score)


def glance(game: Prince) -> Glance:
    phase = game.phase
    if isinstance(phase, Turn):
        discards = [f"Or {top.name}\t{top.score}" for suit in game.order.allows if (top := game.top(suit))]
        favoured = [seat for seat in game.seats if game.servants[seat].favoured]
        favour = [f"{game.names(favoured)}\t+{FAVOUR}"] if favoured else []
        day = f"Day {len(game.days)}/{DAYS}"
        if isinstance(phase, Discarding):
            return Glance(day, "Discard", favour)
        return Glance(wording.ORDER_TEXTS[game.order.kind][0], day, [*discards, *favour])
    occasion = "The wedding" if phase.final else "The showing"
    if isinstance(phase, Matching):
        return Glance(occasion, f"{len(phase.locked(game))}/{len(game.seats)}", ["Matches sealed"])
    if not game.presented:
        return Glance(occasion, lines=["Turn them up one by one, and make your pitch."])
    seat = game.result.winners[0] if game.result else len(game.presented) - 1
    match, bonus = game.presented[seat], game.servants[seat].bonus if phase.final else 0
    working = wording.short_sum(match) + (f"{bonus:+}" if bonus else "")
    return Glance(game.name(seat), str(match.score + bonus), [match.suitor.name, working])


def facts(game: Prince) -> dict[str, object]:
    return {
        "day": len(game.days),
        "order": game.order.kind,
        "discards": {suit: top.id if (top := game.top(suit)) else None for suit in SUITS},
        "bonus": game.by_player(servant.bonus for servant in game.servants),
        "scores": game.by_player(map(game.total, game.seats)) if game.result else None,
    }
