"""Makes frames. All state leaves the table through `_seen`, which masks it for the viewer first."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec.structs import replace

from companion.kit import TABLE, Game, Glance, Note, Offer, Seat, play
from companion.kit.hidden import SecretError
from companion.kit.masking import masked
from companion.table import undo
from companion.table.frames import (
    BOX,
    BoxFrame,
    BoxMatch,
    Frame,
    LogFrame,
    MatchFrame,
    OfferFrame,
    PlayerFrame,
    ResultFrame,
    Turn,
)
from companion.table.housekeeping import table_offers
from companion.table.match import Match
from companion.table.writer import Scene, report

T = TypeVar("T")

BROKEN = "The box cannot show this match because of a fault in its program. Undo, or put it aside."


def frame_for(scene: Scene, viewer: str | None, now: int) -> Frame:
    return Frame(
        you=viewer,
        code=scene.roster.code if viewer else None,
        players=_players(scene),
        claims=list(scene.claims),
        matches=[match_frame(match, viewer, scene.roster.bots, now) for match in scene.matches],
        aside=scene.aside,
    )


def box_frame(scene: Scene, now: int) -> BoxFrame:
    matches = [box_match(match, scene.roster.bots, now) for match in scene.matches]
    return BoxFrame(scene.roster.code, _players(scene), list(scene.claims), matches, scene.aside)


def match_frame(
    match: Match, viewer: str | None, bots: frozenset[str], now: int, *, previews: bool = False
) -> MatchFrame:
    """`previews` adds the pictures that the box shows beside options."""

    def make() -> MatchFrame:
        seat = match.seat_of(viewer)
        side = None if seat == TABLE else seat  # everyone with no seat sees the same widgets
        frame = _bare(match, viewer, bots)
        try:
            game = _seen(match, side, now)
            frame = _with_status(frame, match, game, viewer, now, previews)
            widgets = _remembered(match, ("widgets", side), lambda: list(match.rulebook.view(game, side)))
            return replace(frame, widgets=widgets)
        except Exception as fault:
            report(fault)
            return replace(frame, widgets=[Note(BROKEN, "bad")])

    return make() if match.heading.turn_limit else _remembered(match, (viewer, previews), make)


def box_match(match: Match, bots: frozenset[str], now: int) -> BoxMatch:
    def make() -> BoxMatch:
        frame = _bare(match, BOX, bots)
        try:
            game = _seen(match, None, now)
            by_bots = frozenset() if game.phase.needs_hands else bots
            turns = [_turn(match, game, seat) for seat, player in enumerate(match.seats) if player not in by_bots]
            status = _with_status(frame, match, game, BOX, now, previews=True)
            return BoxMatch(status, match.rulebook.glance(game), turns)
        except Exception as fault:
            report(fault)
            return BoxMatch(frame, Glance(match.heading.title, lines=["Program fault.", "Undo or put aside."]), [])

    return make() if match.heading.turn_limit else _remembered(match, BOX, make)


def glances_ahead(match: Match, now: int) -> Sequence[Glance]:
    ahead = match.rulebook.ahead
    if ahead is None or match.game.result:
        return ()
    return _remembered(match, "ahead", lambda: ahead(_seen(match, None, now)))


def _seen(match: Match, seat: Seat | None, now: int) -> Game:
    return _remembered(
        match, ("state", seat), lambda: masked(match.game_at(now) if match.ticking else match.game, seat)
    )


def _remembered(match: Match, key: object, make: Callable[[], T]) -> T:
    if match.ticking:
        return make()
    if key not in match.drawn:
        match.drawn[key] = make()
    frame: T = match.drawn[key]
    return frame


def _players(scene: Scene) -> list[PlayerFrame]:
    return [PlayerFrame(each.id, each.name, each.bot, bool(each.token_digest)) for each in scene.roster.present]


def _bare(match: Match, viewer: str | None, bots: frozenset[str]) -> MatchFrame:
    """The part that comes from the table's own books, and so survives a fault in the game."""
    seat, books, seats, result = match.seat_of(viewer), match.books, match.seats, match.game.result
    return MatchFrame(
        id=match.id,
        game=match.heading.game,
        title=match.heading.title,
        kind=match.rulebook.kind,
        icon=match.rulebook.icon,
        seats=seats,
        names=[player.name for player in match.game.core.players],
        waiting_for=(),
        locked=(),
        prompt="",
        beat=books.beat,
        cues=books.cues,
        countdown_ms=None,
        turn_ms=None,
        undo_asked=_undo_asked(match, bots),
        facts={},
        result=ResultFrame([seats[winner] for winner in result.winners], result.summary) if result else None,
        offers=list(table_offers(match, viewer)) if viewer else [],
        widgets=(),
        log=[
            LogFrame(entry.text, entry.beat, entry.to is not None)
            for entry in books.log
            if entry.to is None or seat in entry.to
        ],
    )


def _with_status(
    frame: MatchFrame, match: Match, game: Game, viewer: str | None, now: int, previews: bool
) -> MatchFrame:
    seat, waiting = match.seat_of(viewer), play.awaited(game)
    offers = play.offers_to(game, seat) if seat is not None else ()
    count_ends = None if game.result else game.phase.count_ends(game)
    turn_ends = match.origin + match.books.turn_began + 1000 * match.heading.turn_limit
    return replace(
        frame,
        waiting_for=[frame.seats[each] for each in waiting],
        locked=[] if game.result else [frame.seats[each] for each in game.phase.locked(game)],
        prompt=_prompt(game, seat, waiting),
        countdown_ms=None if count_ends is None else max(0, count_ends - game.now),
        turn_ms=max(0, turn_ends - now) if waiting and match.heading.turn_limit else None,
        facts=match.rulebook.facts(game),
        offers=[
            *(_offer(match, viewer, offer, previews) for offer in offers if viewer),
            *frame.offers,
        ],
    )


def _prompt(game: Game, seat: Seat | None, waiting: list[Seat]) -> str:
    if seat is not None and seat in waiting:
        return game.phase.prompt(game, seat)
    return f"Waiting for {game.names(waiting)}." if waiting else ""


def _undo_asked(match: Match, bots: frozenset[str]) -> str | None:
    agreed = match.books.undo_agreed
    if not agreed:
        return None
    undecided = undo.yet_to_agree(match, agreed, bots)
    asking = f"{match.game.name(agreed[0])} asks to undo."
    return f"{asking} Waiting for {match.game.names(undecided)}." if undecided else asking


def _offer(match: Match, player: str, offer: Offer, previews: bool) -> OfferFrame:
    forms = [field.form(name, previews=previews) for name, field in offer.fields.items()]
    ticket = match.ticket(player, offer)
    return OfferFrame(
        offer.id,
        offer.kind,
        offer.label,
        ticket,
        forms,
        offer.detail,
        offer.go,
        offer.repeats,
        offer.group,
        offer.joint,
    )


def _turn(match: Match, public: Game, seat: Seat) -> Turn:
    """A seat's offers are worked out from what a spectator sees: those that this allows are safe to show."""
    offers, secret = [], False
    try:
        for offer in play.offers_to(public, seat):
            if offer.secret:
                secret = True
            else:
                offers.append(_offer(match, match.seats[seat], offer, previews=True))
    except SecretError:
        secret = True
    return Turn(public.player_id(seat), public.name(seat), offers, secret)
