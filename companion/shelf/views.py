"""A shelf game shows what its pieces show."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from companion.kit import Cards, Glance, Note, Seat, Shared, Widget
from companion.shelf.pieces import Piece
from companion.shelf.rules import Shelved


def view(game: Shelved, viewer: Seat | None) -> Iterator[Widget]:
    """A phone has room for little, so what is pressing comes first. A TV keeps everything in its place."""
    pieces = [piece for piece in game.pieces if _is_worth_showing(piece)]
    if viewer is not None:
        pieces.sort(key=lambda piece: not _is_pressing(game, piece))
    for piece in pieces:
        if not piece.score:
            yield Note(piece.name, "quiet", piece.tool.icon)
        state = piece.within(game)
        for widget in piece.tool.widgets(state, viewer, partial(Shared.drawn, game=state)):
            if not isinstance(widget, Cards):
                yield widget
            elif not _has_only_backs(game, piece):
                # One piece's reveal must not turn over another's cards.
                yield replace(widget, staged=widget.staged and piece is game.pieces[game.latest])


def _is_worth_showing(piece: Piece) -> bool:
    if piece.timer and piece.timer.communal:
        return piece.timer.running or piece.timer.bank.this_turn > 0
    return piece.awake or not (piece.reveal or piece.dice)


def _is_pressing(game: Shelved, piece: Piece) -> bool:
    """Counters and players' clocks are used all the time, and would jump about."""
    if piece.score or (piece.timer and not piece.timer.communal):
        return False
    return piece is game.pieces[game.latest] or _is_under_way(game, piece)


def _is_under_way(game: Shelved, piece: Piece) -> bool:
    return bool(piece.waiting(game) or (piece.timer and piece.timer.running))


def _has_only_backs(game: Shelved, piece: Piece) -> bool:
    """Unturned roles and a half-sealed vote say no more than the row of seats does."""
    return bool(not piece.roles.revealed if piece.roles else piece.reveal and piece.waiting(game))


def glance(game: Shelved) -> Glance:
    piece = next((piece for piece in game.by_recency() if _is_under_way(game, piece)), game.pieces[game.latest])
    shown = piece.tool.glance(piece.within(game))
    if piece.reveal:
        return replace(shown, headline=f"{piece.name}: {shown.headline}")
    if piece.dice or (piece.timer and piece.timer.communal and piece.timer.running):
        return replace(shown, headline="\t".join([piece.name, *shown.headline.split("\t")[1:]]))
    if piece.timer and (first := game.pieces[0]).score:  # players' clocks run all game, and would hide the count
        count = first.tool.glance(first.within(game))
        return replace(shown, lines=[*shown.lines, f"{count.headline}\t{count.big}"]) if count.big else shown
    return shown


def ahead(game: Shelved) -> Sequence[Glance]:
    return [each for piece in game.pieces if piece.tool.ahead for each in piece.tool.ahead(piece.within(game))]


def facts(game: Shelved) -> dict[str, object]:
    return {piece.name: piece.tool.facts(piece.within(game)) for piece in game.pieces}
