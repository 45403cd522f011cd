"""Taking a move back: when it is free, whose consent it needs, and what the match becomes."""

from contextlib import suppress

from msgspec.structs import replace

from companion.kit import Refused, Seat, play
from companion.table.match import Match

FREE_REFUND_MS = 5000
"""Undo winds a running clock back. More than this would buy thinking time, so it needs consent."""


def can_undo(match: Match, *, from_box: bool) -> bool:
    last = match.books.last
    return last is not None and not last.final and (from_box or not last.hushed)


def yet_to_agree(match: Match, agreed: tuple[Seat, ...], bots: frozenset[str]) -> list[Seat]:
    return [seat for seat, player in enumerate(match.seats) if seat not in agreed and player not in bots]


def is_free(match: Match, earlier: Match, asker: Seat, now: int) -> bool:
    """Your own move, with nothing after it, that used no chance and showed no secret."""
    last = match.books.last
    assert last is not None
    if last.seat != asker or last.bots_since or match.books.step != last.back_to + 1:
        return False
    if earlier.ticking and match.game_at(now).now - last.made_at > FREE_REFUND_MS:
        return False
    return play.is_harmless(play.at(earlier.game, last.made_at), last.seat, last.move)


def asked(match: Match, agreed: tuple[Seat, ...]) -> Match:
    wish = "asks to undo the last move" if len(agreed) == 1 else "agrees to undo it"
    return match.announcing(f"{match.game.name(agreed[-1])} {wish}.", undo_agreed=agreed)


def declined(match: Match, name: str) -> Match:
    return match.announcing(f"{name} lets the move stand.", undo_agreed=())


def lapsed(match: Match) -> Match:
    """Without any open request: the people to whom it was put may no longer be there to answer."""
    return match.announcing("The request to undo has lapsed.", undo_agreed=()) if match.books.undo_agreed else match


def undone(match: Match, earlier: Match, now: int) -> Match:
    """The match as it was just before the last move, clock and all. Only the log goes forward."""
    last, beat = match.books.last, match.books.beat + 1
    assert last is not None
    game = play.at(earlier.game, last.made_at)
    same_decision = match.books.decision == earlier.books.decision
    for key, revision in last.revisions.items():
        seat = int(key.partition("/")[0])
        with suppress(Refused):  # the choice that it changed may be the very move undone
            earlier = earlier.revised(seat, revision, play.make(game, seat, revision))
            game = play.at(earlier.game, last.made_at)
    books = replace(
        earlier.books,
        beat=match.books.beat,
        decision=earlier.books.decision if same_decision else beat,
        answered=_reissued(match.books.answered, earlier.books.answered, beat) if same_decision else {},
        renewed=_reissued(match.books.renewed, earlier.books.renewed, beat) if same_decision else {},
        turn_began=game.now,
        log=match.books.log,
        undo_agreed=(),
    )
    return earlier.with_game(game, books).but(origin=now - game.now).announcing(f"Undone: {last.name}")


def _reissued(beats: dict[str, int], earlier: dict[str, int], now: int) -> dict[str, int]:
    """Whatever is taken back gets new tickets; anyone still making up their mind keeps theirs."""
    return {key: beat if beat == earlier.get(key) else now for key, beat in beats.items()}
