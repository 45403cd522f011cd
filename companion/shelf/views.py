"""A shelf game shows what its pieces show."""

from collections.abc import Iterator, Sequence

from companion.kit import Glance, Note, Seat, Widget
from companion.shelf.rules import Shelved


def view(game: Shelved, viewer: Seat | None) -> Iterator[Widget]:
    for piece in game.pieces:
        if not piece.score:
            yield Note(piece.name, "quiet", piece.tool.icon)
        if piece.awake or not piece.reveal:
            yield from piece.tool.view(piece.within(game), viewer)


def glance(game: Shelved) -> Glance:
    piece = next((piece for piece in game.by_recency() if piece.waiting(game)), game.pieces[game.latest])
    shown = piece.tool.glance(piece.within(game))
    return Glance(piece.name, shown.big, shown.lines, shown.art) if piece.reveal or piece.dice else shown


def ahead(game: Shelved) -> Sequence[Glance]:
    return [each for piece in game.pieces if piece.tool.ahead for each in piece.tool.ahead(piece.within(game))]


def facts(game: Shelved) -> dict[str, object]:
    return {piece.name: piece.tool.facts(piece.within(game)) for piece in game.pieces}
