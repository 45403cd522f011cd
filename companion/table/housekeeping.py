"""The offers that the table itself adds to every match: undo, put aside, rematch and dismiss."""

from collections.abc import Iterator

from companion.table import undo
from companion.table.frames import BOX, OfferFrame
from companion.table.match import Match

IDS = ("undo", "decline-undo", "put-aside", "rematch", "dismiss")
"""No game may give an offer one of these ids."""


def table_offers(match: Match, viewer: str) -> Iterator[OfferFrame]:
    def offer(id: str, label: str, ticket: object = "", detail: str = "") -> OfferFrame:
        return OfferFrame(id, "table", label, f"{match.id}.{id}.{ticket}", (), detail)

    seat, books = match.seat_of(viewer), match.books
    if books.last and undo.can_undo(match, from_box=viewer == BOX) and (seat is not None or viewer == BOX):
        # One ticket for as long as it is the same move that would be undone: several people may agree at once.
        move = books.last.beat
        if viewer == BOX or seat not in books.undo_agreed:
            yield offer("undo", "Agree to undo" if books.undo_agreed else "Undo", move, books.last.name)
        if books.undo_agreed:
            yield offer("decline-undo", "Let it stand", move, books.last.name)
    if match.game.result:
        yield offer("rematch", "Rematch" if match.rulebook.kind == "game" else "Start again")
        yield offer("dismiss", "Clear away")
    else:
        yield offer("put-aside", "Put aside", detail="It can be resumed later.")
